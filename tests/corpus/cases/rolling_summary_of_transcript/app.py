import re
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Notes(TypedDict, total=False):
    transcript: str
    chunk_chars: int
    offset: int
    chunk: str
    summary: str
    within_budget: bool


def take_chunk(s):
    start = s.get("offset", 0)
    end = start + s["chunk_chars"]
    return {"chunk": s["transcript"][start:end], "offset": end}


def refine(s):
    summary = s.get("summary", "") + "".join(re.findall(r"DECIDED \w+\. ", s["chunk"]))
    return {"summary": summary, "within_budget": len(summary) < 2000}


def route(s):
    return "take_chunk" if s["within_budget"] and s["transcript"][s["offset"] :] else END


b = StateGraph(Notes).add_sequence([take_chunk, refine])
graph = b.add_edge(START, "take_chunk").add_conditional_edges("refine", route).compile()
