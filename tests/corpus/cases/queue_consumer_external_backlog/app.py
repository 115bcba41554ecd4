from typing import TypedDict

import broker
from langgraph.graph import END, START, StateGraph


class Consumer(TypedDict, total=False):
    queue: str
    event: dict | None
    empty: bool
    result: str


def receive(s: Consumer):
    event = broker.peek(s["queue"])
    return {"event": event, "empty": event is None}


def handle(s: Consumer):
    return {"result": f"shipped {s['event']['order']}"}


def acknowledge(s: Consumer):
    broker.ack(s["queue"])
    return {"event": None}


g = StateGraph(Consumer).add_node(receive).add_sequence([handle, acknowledge])
g.add_edge(START, "receive").add_edge("acknowledge", "receive")
graph = g.add_conditional_edges("receive", lambda s: END if s["empty"] else "handle").compile()
