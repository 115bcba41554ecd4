import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class Cover(TypedDict, total=False):
    repo: str
    test_dir: str
    tests: Annotated[list[str], operator.add]
    coverage: float
    goal: float
    duration_s: float


def add_test(state: Cover):
    return {"tests": [f"{state['test_dir']}/test_{len(state['tests'])}.py"]}


def measure(state: Cover):
    found = sum(t.startswith("tests/") for t in state["tests"])
    return {"coverage": 71.5 + 4 * found, "duration_s": 3 + len(state["tests"]) * 7 % 5 / 10}


def enough(state: Cover):
    return END if state["coverage"] >= state["goal"] else "add_test"


flow = StateGraph(Cover)
flow.add_node(add_test)
flow.add_node(measure)
flow.add_edge(START, "add_test")
flow.add_edge("add_test", "measure")
flow.add_conditional_edges("measure", enough, ["add_test", END])
graph = flow.compile()
