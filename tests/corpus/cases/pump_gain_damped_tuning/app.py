from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Loop(TypedDict, total=False):
    setpoint: float
    valve: float
    tolerance: float
    error: float
    direction: str
    interlock: bool


def measure(s: Loop):
    error = round(s["setpoint"] - s["valve"], 4)
    return {"error": error, "direction": "open" if error > 0 else "close", "interlock": False}


def adjust(s: Loop):
    return {"valve": s["valve"] + 1.8 * s["error"]}


def settled(s: Loop):
    return END if s["interlock"] or abs(s["error"]) <= s["tolerance"] else "adjust"


g = StateGraph(Loop).add_node(measure).add_node(adjust).add_edge(START, "measure")
graph = g.add_conditional_edges("measure", settled).add_edge("adjust", "measure").compile()
