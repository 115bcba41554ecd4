from typing import Literal

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Bisect(BaseModel):
    repo: str
    good: int = 0
    bad: int
    regression_at: int
    candidate: int | None = None
    result: Literal["pass", "fail", ""] = ""
    culprit: int | None = None


def checkout(b: Bisect):
    return {"candidate": (b.good + b.bad) // 2}


def run_benchmark(b: Bisect):
    return {"result": "fail" if b.candidate >= b.regression_at else "pass"}


def mark_good(b: Bisect):
    return {"good": b.candidate}


def mark_bad(b: Bisect):
    return {"bad": b.candidate}


def blame(b: Bisect):
    return {"culprit": b.bad}


def narrowed(b: Bisect) -> Literal["blame", "checkout"]:
    return "blame" if b.bad - b.good == 1 else "checkout"


g = StateGraph(Bisect)
g.add_sequence([checkout, run_benchmark])
g.add_node(blame)
for mark in (mark_good, mark_bad):
    g.add_node(mark)
    g.add_conditional_edges(mark.__name__, narrowed)
g.add_edge(START, "checkout")
g.add_conditional_edges(
    "run_benchmark", lambda b: b.result, {"pass": "mark_good", "fail": "mark_bad"}
)
graph = g.compile()
