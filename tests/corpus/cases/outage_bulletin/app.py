import operator
from typing import Annotated, TypedDict
from uuid import uuid4

from langgraph.graph import END, START, StateGraph


class Bulletin(TypedDict, total=False):
    district: str
    homes_off: int
    crew: str
    headline: str
    posts: Annotated[list[dict], operator.add]
    archived: bool


def read_grid(b):
    return {"homes_off": max(0, b["homes_off"] - 400)}


def post(template):
    def publish(b):
        headline = template.format(**b)
        return {"headline": headline, "posts": [{"id": uuid4().hex[:8], "text": headline}]}

    return publish


def build():
    g = StateGraph(Bulletin)
    g.add_node(read_grid)
    g.add_node("post_update", post("{homes_off} homes in {district} are without power"))
    g.add_node("post_all_clear", post("Power is back in {district}"))
    g.add_node("archive", lambda b: {"archived": True})
    g.add_conditional_edges(START, lambda b: "read_grid" if b["homes_off"] else "archive")
    g.add_conditional_edges(
        "read_grid", lambda b: b["homes_off"] > 0, {True: "post_update", False: "post_all_clear"}
    )
    g.add_edge("post_update", "read_grid")
    g.add_edge("post_all_clear", "read_grid")
    g.add_edge("archive", END)
    return g.compile()


graph = build()
