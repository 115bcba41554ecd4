from functools import partial
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Eval(TypedDict, total=False):
    examples: int
    example_id: str
    facts: str
    tone: str
    totals: dict
    abort: bool


def load_example(s):
    return {"example_id": f"ex-{s['totals']['scored']:03}"}


def judge(aspect, s):
    return {aspect: "pass"}


def tally(s):
    failed = s["totals"]["failed"] + ("fail" in (s["facts"], s["tone"]))
    return {"totals": {"scored": s["totals"]["scored"] + 1, "failed": failed}, "abort": failed > 5}


def route(s):
    return END if s["abort"] or s["totals"]["scored"] == s["examples"] else "load_example"


b = StateGraph(Eval).add_node(load_example).add_node(tally)
for aspect in ("facts", "tone"):
    b.add_node(f"judge_{aspect}", partial(judge, aspect))
    b.add_edge("load_example", f"judge_{aspect}")
b.add_edge(START, "load_example").add_edge(["judge_facts", "judge_tone"], "tally")
graph = b.add_conditional_edges("tally", route).compile()
