import operator
import uuid
from dataclasses import dataclass, field
from typing import Annotated

from langgraph.graph import START, StateGraph
from rules import FIXES, first_violation


@dataclass
class Patch:
    path: str
    line: str
    repo: str = "billing"
    violation: str | None = None
    lint_ms: int = 0
    commits: Annotated[list[str], operator.add] = field(default_factory=list)
    pull_request: str = ""


def run_linter(p: Patch):
    return {"violation": first_violation(p.line), "lint_ms": 310 + len(p.commits) * 29 % 83}


def autofix(p: Patch):
    return {"line": FIXES[p.violation](p.line), "commits": [uuid.uuid4().hex[:7]]}


def open_pr(p: Patch):
    return {"pull_request": f"{p.repo}: tidy {p.path}"}


def clean(p: Patch):
    return "open_pr" if p.violation is None else "autofix"


b = StateGraph(Patch)
b.add_node(run_linter).add_node(autofix).add_node(open_pr)
b.add_edge(START, "run_linter").add_edge("autofix", "run_linter")
b.add_conditional_edges("run_linter", clean, ["open_pr", "autofix"])
graph = b.compile()
