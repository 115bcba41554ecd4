import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph

BOILING_POINT = {"nitrogen": 77, "helium": 4}
WORKING_KELVIN = 20


class Rig(TypedDict, total=False):
    sample: str
    coolant: str
    chamber: dict
    vacuum_mbar: float
    litres_used: Annotated[int, operator.add]


def pump(rig: Rig):
    c = rig["chamber"]
    kelvin = max(c["kelvin"] - 75, BOILING_POINT[rig["coolant"]])
    return {"chamber": c | {"kelvin": kelvin, "strokes": c["strokes"] + 1}, "litres_used": 2}


def log_sensors(rig: Rig):
    return {"vacuum_mbar": (10 + rig["chamber"]["strokes"] * 7 % 13) / 1e5}


def cold_enough(rig: Rig):
    chamber = rig["chamber"]
    return "pump" if chamber["kelvin"] > WORKING_KELVIN else END


loop = StateGraph(Rig).add_sequence([pump, log_sensors]).add_edge(START, "pump")
cooldown = loop.add_conditional_edges("log_sensors", cold_enough, ["pump", END]).compile()
