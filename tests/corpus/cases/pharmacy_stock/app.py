import time
from typing import Annotated, TypedDict

from langchain_core.messages import ToolMessage
from langgraph.graph import END, START, StateGraph, add_messages
from langgraph.prebuilt import tools_condition
from llm import model


class Till(TypedDict, total=False):
    messages: Annotated[list, add_messages]
    store: str
    dispatched_at: float
    steps: int


def stock_level(product: str):
    """Packs on the shelf."""
    return f"{len(product) * 3} packs of {product}"


def wholesaler_eta(product: str):
    """When the next delivery is due."""
    return f"{product} is due on Tuesday"


HANDLERS = {"stock_level": stock_level}
llm = model.bind_tools([stock_level, wholesaler_eta])


def assistant(state):
    return {"messages": [llm.invoke(state["messages"])], "steps": state.get("steps", 0) + 1}


def dispatch(state):
    replies = []
    for call in state["messages"][-1].tool_calls:
        if handler := HANDLERS.get(call["name"]):
            replies.append(ToolMessage(handler(**call["args"]), tool_call_id=call["id"]))
    return {"messages": replies, "dispatched_at": time.time()}


g = StateGraph(Till)
g.add_node(assistant)
g.add_node(dispatch)
g.add_edge(START, "assistant")
g.add_conditional_edges("assistant", tools_condition, {"tools": "dispatch", END: END})
g.add_edge("dispatch", "assistant")
graph = g.compile()
