import operator
from typing import Annotated, TypedDict

from brain import chat
from langgraph.graph import START, StateGraph

WORDS_PER_SECOND = {"alloy": 2.5, "verse": 2.2}


class Episode(TypedDict, total=False):
    theme: str
    narrator: str
    slot_s: int
    runtime_s: float
    segments: Annotated[list[str], operator.add]
    clips: list[str]
    master: str


def cold_open(e: Episode):
    return {"runtime_s": 0.0, "clips": []}


def write_segment(e: Episode):
    return {"segments": [chat.invoke(f"Segment {len(e['clips'])} on {e['theme']}").text]}


def voice(e: Episode):
    result = {"clips": [*e["clips"], f"{e['narrator']}-{len(e['clips']):02}.wav"]}
    for name, rate in WORDS_PER_SECOND.items():
        if name == e["narrator"]:
            result["runtime_s"] = e["runtime_s"] + len(e["segments"][-1].split()) / rate
    return result


def mix(e: Episode):
    return {"master": f"{e['theme']}.mp3"}


def slot_filled(e: Episode) -> bool:
    remaining = e["slot_s"] - e["runtime_s"]
    return remaining <= 0


flow = StateGraph(Episode).add_sequence([cold_open, write_segment, voice]).add_node(mix)
flow.add_edge(START, "cold_open")
flow.add_conditional_edges("voice", slot_filled, {True: "mix", False: "write_segment"})
graph = flow.compile()
