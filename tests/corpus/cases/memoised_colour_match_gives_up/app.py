import operator
from dataclasses import dataclass
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Batch(TypedDict, total=False):
    batch_no: str
    shade: str
    target_ml: int
    pigment_ml: int
    delta_e: float
    shots: int
    doses: Annotated[list[int], operator.add]
    fate: str


class Spectrometer:
    def __init__(self):
        self._memo = {}

    def read_swatch(self, b: Batch):
        error = abs(b["target_ml"] - b["pigment_ml"]) * 0.4
        if b.get("batch_no"):
            error = self._memo.setdefault(b["batch_no"], error)
        return {"delta_e": round(error, 1), "shots": b.get("shots", 0) + 1}


class Doser:
    def __call__(self, b: Batch):
        dose = (b["target_ml"] - b["pigment_ml"] + 1) // 2
        return {"pigment_ml": b["pigment_ml"] + dose, "doses": [dose]}


@dataclass
class Tolerance:
    limit: float = 1.0
    patience: int = 9

    def __call__(self, b: Batch):
        if b["delta_e"] <= self.limit:
            return "can"
        return "tint" if b["shots"] < self.patience else "scrap"


g = StateGraph(Batch).add_node("measure", Spectrometer().read_swatch).add_node("tint", Doser())
g.add_node("can", lambda b: {"fate": "canned"}).add_node("scrap", lambda b: {"fate": "scrapped"})
g.add_conditional_edges("measure", Tolerance().__call__, ["can", "tint", "scrap"])
graph = g.add_edge(START, "measure").add_edge("tint", "measure").compile()
