from dataclasses import dataclass

from langgraph.graph import END, START, StateGraph


@dataclass
class Sim:
    horizon: int
    day: int = 0
    stock: int = 30
    revenue: float = 0.0
    reorder: bool = False


def sell(state: Sim):
    return {
        "day": state.day + 1,
        "stock": state.stock - 10,
        "revenue": state.revenue + 45.0,
        "reorder": state.stock <= 10,
    }


def restock(state: Sim):
    return {"stock": 30, "reorder": False}


def step(state: Sim):
    if state.day >= state.horizon:
        return END
    return "restock" if state.reorder else "sell"


workflow = StateGraph(Sim)
workflow.add_node(sell)
workflow.add_node(restock)
workflow.add_edge(START, "sell")
workflow.add_conditional_edges("sell", step, ["sell", "restock", END])
workflow.add_edge("restock", "sell")
graph = workflow.compile()
