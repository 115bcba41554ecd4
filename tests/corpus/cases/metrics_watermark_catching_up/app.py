from datetime import datetime, timedelta
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Sync(TypedDict, total=False):
    source: str
    watermark: datetime
    until: datetime
    rows: list
    caught_up: bool


def read_window(state: Sync):
    return {"rows": [{"clicks": 4}] if state["watermark"].day == 2 else []}


def commit(state: Sync):
    mark = state["watermark"] + timedelta(days=1)
    return {"watermark": mark, "caught_up": mark >= state["until"]}


g = StateGraph(Sync)
g.add_sequence([read_window, commit])
g.add_edge(START, "read_window")
g.add_conditional_edges(
    "commit", lambda s: END if s["caught_up"] else "read_window", ["read_window", END]
)
graph = g.compile()
