import math
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Slide(TypedDict, total=False):
    barcode: str
    objective: str
    plane_um: int
    tile_path: str


class Focus(Slide, total=False):
    stage_um: int
    defocus_um: int
    frames: int
    lamp_c: float


STRIDE_UM = {"10x": 4, "40x": 10}
DEPTH_OF_FIELD_UM = 2


class Autofocus:
    def expose(self, s: Focus):
        frames = s.get("frames", 0) + 1
        return {
            "defocus_um": s["plane_um"] - s.get("stage_um", 0),
            "frames": frames,
            "lamp_c": 31 + frames * 0.25,
        }

    def nudge(self, s: Focus):
        move = int(math.copysign(STRIDE_UM[s["objective"]], s["defocus_um"]))
        return {"stage_um": s.get("stage_um", 0) + move}

    @staticmethod
    def sharp(s: Focus):
        return END if abs(s["defocus_um"]) <= DEPTH_OF_FIELD_UM else "nudge"


af = Autofocus()
inner = StateGraph(Focus)
inner.add_node("expose", af.expose)
inner.add_node("nudge", af.nudge)
inner.add_edge(START, "expose")
inner.add_conditional_edges("expose", af.sharp, ["nudge", END])
inner.add_edge("nudge", "expose")
focus_graph = inner.compile()


def focus(s: Slide):
    return {"plane_um": focus_graph.invoke(s).get("stage_um", 0)}


def capture(s: Slide):
    return {"tile_path": f"tiles/{s['barcode']}.tiff"}


outer = StateGraph(Slide)
outer.add_sequence([focus, capture])
outer.add_edge(START, "focus")
graph = outer.compile()
