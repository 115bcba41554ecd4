import operator
from functools import partial
from typing import Annotated, TypedDict

from langchain_core.messages import HumanMessage, SystemMessage
from langgraph.graph import END, StateGraph
from llm import model

MEMBERS = ["chef", "sommelier"]
BRIEF = f"You manage {MEMBERS}. Who acts next? Say FINISH when menu and wine are settled."


class AgentState(TypedDict):
    messages: Annotated[list, operator.add]
    next: str
    event_id: str
    covers: int
    cost_usd: float


def agent_node(state, name):
    result = model.invoke([SystemMessage(f"You are the {name}."), *state["messages"]])
    return {
        "messages": [HumanMessage(content=result.text, name=name)],
        "cost_usd": state.get("cost_usd", 0) + result.usage_metadata["total_tokens"] * 2e-6,
    }


def supervisor(state):
    return {"next": model.invoke([SystemMessage(BRIEF), *state["messages"]]).text}


workflow = StateGraph(AgentState)
workflow.add_node("supervisor", supervisor)
for member in MEMBERS:
    workflow.add_node(member, partial(agent_node, name=member))
    workflow.add_edge(member, "supervisor")
workflow.add_conditional_edges(
    "supervisor", lambda x: x["next"], {"chef": "chef", "sommelier": "sommelier", "FINISH": END}
)
workflow.set_entry_point("supervisor")
graph = workflow.compile()
