import time
from functools import partial

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Reading(BaseModel):
    error_c: int = 0
    probe: str = "K-type"
    taken: float = 0.0


class Firing(BaseModel):
    batch: str
    setpoint_c: int
    valve: int = 50
    reading: Reading = Reading()
    gas_m3: float = 0.0
    trims: int = 0
    holding: bool = False


def sample(f: Firing):
    reading = Reading(error_c=20 * f.valve - f.setpoint_c, taken=time.time())
    return {"reading": reading, "gas_m3": round(f.gas_m3 + f.valve / 100, 2)}


def trim_burner(f: Firing):
    if f.trims >= 12:
        raise RuntimeError(f"watchdog: batch {f.batch} did not settle")
    return {"valve": f.valve + (-2 if f.reading.error_c > 0 else 2), "trims": f.trims + 1}


def in_band(f: Firing, tolerance: int):
    return "hold" if abs(f.reading.error_c) <= tolerance else "trim_burner"


b = StateGraph(Firing)
b.add_node(sample).add_node(trim_burner).add_node("hold", lambda f: {"holding": True})
b.add_edge(START, "sample").add_edge("trim_burner", "sample")
b.add_conditional_edges("sample", partial(in_band, tolerance=10), ["hold", "trim_burner"])
graph = b.compile()
