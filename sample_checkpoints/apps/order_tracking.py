"""Polls a carrier until a parcel is delivered. A cache hit forgets to return the status."""

import operator
from typing import Annotated, Any, TypedDict

from langgraph.graph import END, START, StateGraph

STAGES = ["picked", "packed", "shipped", "delivered"]


class Order(TypedDict):
    order_id: int
    customer_email: str
    warehouse: str
    status: str
    polls: int
    notes: Annotated[list[str], operator.add]


def look_up_order(state: Order) -> dict[str, Any]:
    return {"status": "queued", "polls": 0}


def poll_carrier(state: Order) -> dict[str, Any]:
    polls = state["polls"] + 1
    if state["warehouse"] == "leeds" and polls > 2:  # rate limited, so the cache answers
        return {"polls": polls, "notes": ["served from cache"]}
    status = STAGES[polls - 1]
    return {"polls": polls, "status": status, "notes": [f"carrier says {status}"]}


def wait(state: Order) -> dict[str, Any]:
    return {}


def after_poll(state: Order) -> str:
    return END if state["status"] == "delivered" else "wait"


builder = StateGraph(Order)
builder.add_node(look_up_order)
builder.add_node(poll_carrier)
builder.add_node(wait)
builder.add_edge(START, "look_up_order")
builder.add_edge("look_up_order", "poll_carrier")
builder.add_conditional_edges("poll_carrier", after_poll)
builder.add_edge("wait", "poll_carrier")
graph = builder.compile()
