import operator
from datetime import date, timedelta
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class Backfill(TypedDict, total=False):
    dataset: str
    window_start: str
    until: str
    last_rows: int
    rows_loaded: Annotated[int, operator.add]
    partitions: int
    status: str


class Loader:
    def __init__(self, days: int):
        self.step = timedelta(days=days)

    def load_window(self, state: Backfill):
        start = date.fromisoformat(state["window_start"])
        rows = 900 + 13 * start.day if start < date(2026, 4, 1) else 0
        return {
            "last_rows": rows,
            "rows_loaded": rows,
            "partitions": state.get("partitions", 0) + 1,
        }

    def advance(self, state: Backfill):
        return {"window_start": (date.fromisoformat(state["window_start"]) + self.step).isoformat()}


def close(state: Backfill):
    return {"status": "complete"}


def unfinished(state: Backfill):
    return "load_window" if state["window_start"] != state["until"] else "close"


loader = Loader(days=7)
g = StateGraph(Backfill)
g.add_node("load_window", loader.load_window)
g.add_node("advance", loader.advance)
g.add_node("close", close)
g.add_edge(START, "load_window")
g.add_edge("load_window", "advance")
g.add_conditional_edges("advance", unfinished)
g.add_edge("close", END)
graph = g.compile()
