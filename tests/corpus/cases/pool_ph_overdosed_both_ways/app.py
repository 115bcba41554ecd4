import operator
from typing import Annotated, Literal

from langgraph.graph import START, StateGraph
from pydantic import BaseModel

BAND = (7.2, 7.6)


class Water(BaseModel):
    ph: float
    chlorine_ppm: float = 1.5
    strips_used: int = 0


class Visit(BaseModel):
    site: str
    volume_m3: int
    water: Water
    grams_dosed: int = 0
    sheet: Annotated[list[str], operator.add] = []
    reopened: bool = False


async def test_water(v: Visit):
    return {
        "water": v.water.model_copy(update={"strips_used": v.water.strips_used + 1}),
        "sheet": [f"pH {v.water.ph}"],
    }


async def dose(v: Visit):
    shift = 16 / v.volume_m3 * (-1 if v.water.ph > BAND[1] else 1)
    return {
        "water": v.water.model_copy(update={"ph": round(v.water.ph + shift, 2)}),
        "grams_dosed": v.grams_dosed + 400,
    }


async def reopen(v: Visit):
    return {"reopened": True}


def balanced(v: Visit) -> Literal["reopen", "dose"]:
    low, high = BAND
    return "reopen" if low <= v.water.ph <= high else "dose"


b = StateGraph(Visit)
b.add_node(test_water).add_node(dose).add_node(reopen)
b.add_edge(START, "test_water").add_edge("dose", "test_water")
b.add_conditional_edges("test_water", balanced)
graph = b.compile()
