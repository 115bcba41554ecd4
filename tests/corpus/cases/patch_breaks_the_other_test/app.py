import operator
import time
import uuid
from dataclasses import dataclass, field
from typing import Annotated

from langgraph.graph import END, START, StateGraph

SUITES = {
    "billing": {
        "test_round_invoice": ("rounding", "half_up"),
        "test_round_ledger": ("rounding", "half_even"),
    },
    "dates": {"test_utc": ("tz", "utc"), "test_iso": ("format", "iso")},
    "slugs": {"test_lower": ("case", "lower")},
    "csv": {"test_sep": ("sep", ";"), "test_quote": ("quote", "all"), "test_bom": ("bom", "no")},
}


@dataclass
class Workspace:
    package: str
    issue: int
    branch: str = "agent/fix"
    settings: dict = field(default_factory=dict)
    failing: list = field(default_factory=list)
    commits: Annotated[list, operator.add] = field(default_factory=list)
    test_seconds: float = 0.0
    pull_request: str = ""


def run_tests(ws: Workspace):
    suite = SUITES[ws.package]
    failing = [name for name, (key, want) in suite.items() if ws.settings.get(key) != want]
    return {"failing": failing, "test_seconds": round(3 + time.time() % 1, 3)}


def write_patch(ws: Workspace):
    key, want = SUITES[ws.package][ws.failing[0]]
    return {
        "settings": {**ws.settings, key: want},
        "commits": [f"{uuid.uuid4().hex[:7]} fix {ws.failing[0]}"],
    }


def open_pr(ws: Workspace):
    return {"pull_request": f"Fixes #{ws.issue}"}


graph = (
    StateGraph(Workspace)
    .add_node(run_tests)
    .add_node(write_patch)
    .add_node(open_pr)
    .add_edge(START, "run_tests")
    .add_conditional_edges(
        "run_tests", lambda ws: bool(ws.failing), {True: "write_patch", False: "open_pr"}
    )
    .add_edge("write_patch", "run_tests")
    .add_edge("open_pr", END)
    .compile()
)
