from dataclasses import dataclass

from langgraph.graph import END, START, StateGraph


@dataclass
class Borehole:
    site: str
    bedrock_m: float
    depth_m: float = 0.0
    stratum: str = "firn"
    bit: str = "sharp"


def drill(b: Borehole):
    return {"depth_m": round(b.depth_m + 1.1, 1), "bit": "sharp"}


def log_core(b: Borehole):
    if b.depth_m >= b.bedrock_m:
        return {"stratum": "rock"}
    return {"stratum": "ice" if b.depth_m > 3 else "firn"}


def hit_rock(b: Borehole):
    return END if b.stratum == "rock" else "drill"


builder = StateGraph(Borehole)
builder.add_sequence([drill, log_core])
builder.add_edge(START, "drill")
builder.add_conditional_edges("log_core", hit_rock, ["drill", END])
graph = builder.compile()
