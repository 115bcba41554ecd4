from typing import TypedDict

from cooling import Rig, cooldown
from langgraph.graph import START, StateGraph


class Experiment(TypedDict, total=False):
    sample: str
    coolant: str
    proposal: str
    spectrum: str


def mount(rig: Rig):
    return {"chamber": {"kelvin": 290, "strokes": 0, "sealed": True}}


prepare = StateGraph(Rig).add_sequence([mount, ("cooldown", cooldown)]).add_edge(START, "mount")


def book_beam(e: Experiment):
    return {"proposal": f"P-{e['sample']}"}


def acquire(e: Experiment):
    return {"spectrum": f"{e['proposal']}.h5"}


flow = StateGraph(Experiment).add_sequence([book_beam, ("prepare", prepare.compile()), acquire])
graph = flow.add_edge(START, "book_beam").compile()
