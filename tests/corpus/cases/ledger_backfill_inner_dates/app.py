from datetime import date, timedelta
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Books(TypedDict, total=False):
    entity: str
    through: date
    until: date
    throttled: bool
    entries: int
    locked: bool


def pull(b):
    if not b.get("throttled"):
        return {"throttled": True}
    return {"throttled": False, "entries": 0}


def post(b):
    return {"through": b["through"] + timedelta(days=1)}


backfill = StateGraph(Books)
backfill.add_node(pull)
backfill.add_node(post)
backfill.add_edge(START, "pull")
backfill.add_conditional_edges("pull", lambda b: "pull" if b["throttled"] else "post")
backfill.add_conditional_edges("post", lambda b: END if b["through"] >= b["until"] else "pull")
builder = StateGraph(Books)
builder.add_sequence([("backfill", backfill.compile()), ("lock", lambda b: {"locked": True})])
builder.add_edge(START, "backfill")
graph = builder.compile()
