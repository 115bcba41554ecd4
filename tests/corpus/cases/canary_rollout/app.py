import operator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Annotated

from langgraph.graph import END, START, StateGraph


@dataclass
class Rollout:
    service: str
    step: int
    version: str = "2026.12.1"
    old_share: int = 100
    latency: str = ""
    errors: str = ""
    decision: str = ""
    audit: Annotated[list[str], operator.add] = field(default_factory=list)


def shift_traffic(r: Rollout):
    return {"old_share": max(0, r.old_share - r.step)}


def probe(name):
    return lambda r: {name: "green", "audit": [f"{datetime.now(UTC):%T} {name} probe green"]}


def gate(r: Rollout):
    return {"decision": "proceed" if r.latency == r.errors == "green" else "halt"}


def onward(r: Rollout):
    return "shift_traffic" if r.decision == "proceed" and r.old_share else END


g = StateGraph(Rollout)
g.add_node(shift_traffic)
g.add_node(gate)
for signal in ("latency", "errors"):
    g.add_node(f"probe_{signal}", probe(signal))
    g.add_edge("shift_traffic", f"probe_{signal}")
g.add_edge(START, "shift_traffic")
g.add_edge(["probe_latency", "probe_errors"], "gate")
g.add_conditional_edges("gate", onward)
graph = g.compile()
