import operator
from dataclasses import dataclass, field
from typing import Annotated

import lab
from langgraph.graph import START, StateGraph
from langgraph.types import Send

LIMIT_NTU = 4.0


@dataclass
class Zone:
    district: str
    hydrants: list[str]
    crew: str = "night"
    flushes: int = 0
    readings: Annotated[list[float], operator.add] = field(default_factory=list)
    lab_fees: Annotated[int, operator.add] = 0
    notice: str = ""
    reopened: bool = False


def flush_main(z: Zone):
    return {"flushes": z.flushes + 1}


def sample_all(z: Zone):
    return [Send("assay", {"hydrant": h, "flush": z.flushes}) for h in z.hydrants]


def assay(bottle: dict):
    return {"readings": [lab.turbidity(bottle["hydrant"], bottle["flush"])], "lab_fees": 18}


def bulletin(z: Zone):
    return {"notice": f"Worst today: {max(z.readings[-len(z.hydrants) :])} NTU"}


def reopen(z: Zone):
    return {"reopened": True}


def potable(z: Zone):
    return "flush_main" if max(z.readings) > LIMIT_NTU else "reopen"


flow = StateGraph(Zone).add_node(flush_main).add_sequence([assay, bulletin]).add_node(reopen)
flow.add_edge(START, "flush_main")
flow.add_conditional_edges("flush_main", sample_all, ["assay"])
flow.add_conditional_edges("bulletin", potable, ["flush_main", "reopen"])
graph = flow.compile()
