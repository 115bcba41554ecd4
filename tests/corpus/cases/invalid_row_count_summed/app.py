import operator
import re
from datetime import UTC, datetime
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph

TOLERANCE = 2


class Cleanse(TypedDict, total=False):
    file: str
    owner: str
    rows: list[str]
    invalid_count: Annotated[int, operator.add]
    checks_run: Annotated[int, operator.add]
    checked_at: str
    published: str


def make_validator(pattern):
    rule = re.compile(pattern)

    def validate(state: Cleanse):
        bad = [row for row in state["rows"] if not rule.fullmatch(row)]
        return {
            "invalid_count": len(bad),
            "checks_run": 1,
            "checked_at": datetime.now(UTC).isoformat(),
        }

    return validate


def normalise(state: Cleanse):
    return {"rows": [row.replace(" ", "").replace("-", "") for row in state["rows"]]}


def publish(state: Cleanse):
    return {"published": f"clean/{state['file']}"}


def make_gate(tolerance):
    def gate(state: Cleanse):
        return "publish" if state["invalid_count"] <= tolerance else "normalise"

    return gate


p = StateGraph(Cleanse)
p.add_node("validate", make_validator(r"\+\d{11}"))
p.add_node(normalise)
p.add_node(publish)
p.add_edge(START, "validate")
p.add_conditional_edges("validate", make_gate(TOLERANCE), ["publish", "normalise"])
p.add_edge("normalise", "validate")
graph = p.compile()
