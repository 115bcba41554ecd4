import operator
from enum import StrEnum
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class Status(StrEnum):
    OUTDATED = "outdated"
    UPGRADED = "upgraded"


class Repo(TypedDict, total=False):
    packages: Annotated[dict, operator.or_]
    package: str
    branch: str
    tests: dict


def outdated(s):
    return [p for p, status in s["packages"].items() if status == Status.OUTDATED]


def choose(s):
    return {"package": outdated(s)[0], "branch": "deps/weekly"}


def bump(s):
    return {"packages": {s["package"]: Status.UPGRADED.value}}


def run_suite(s):
    return {"tests": {"passed": 412, "failed": 0}}


def route(s):
    return END if s["tests"]["failed"] or not outdated(s) else "choose"


b = StateGraph(Repo).add_sequence([choose, bump, run_suite])
graph = b.add_edge(START, "choose").add_conditional_edges("run_suite", route).compile()
