import json
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Night(TypedDict, total=False):
    target: str
    dome: str
    exposure_s: int
    mount: dict
    reads: int
    humidity: float
    frame: str


def telemetry(dome, tick):
    moving = tick < 2
    return {"slewing": json.dumps(moving) if dome == "west" else moving, "lst": 51200 + 5 * tick}


def read_mount(state: Night):
    return {"mount": telemetry(state["dome"], state["reads"]), "reads": state["reads"] + 1}


def dwell(state: Night):
    return {"humidity": 41 + state["reads"] * 7 % 5 / 10}


def settled(state: Night):
    return "dwell" if state["mount"]["slewing"] else END


b = StateGraph(Night)
b.add_node(read_mount).add_node(dwell)
b.add_edge(START, "read_mount").add_edge("dwell", "read_mount")
b.add_conditional_edges("read_mount", settled, ["dwell", END])
pointing = b.compile()
