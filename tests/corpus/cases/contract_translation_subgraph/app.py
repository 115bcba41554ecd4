from typing import TypedDict

from langgraph.graph import START, StateGraph
from translator import translator


class Job(TypedDict, total=False):
    document: str
    target: str
    clauses: list[str]
    translated: list[str]
    output: str


def split(job: Job):
    return {"clauses": job["document"].split("; "), "translated": []}


def assemble(job: Job):
    return {"output": "; ".join(job["translated"])}


g = StateGraph(Job).add_sequence([split, ("translate", translator), assemble])
graph = g.add_edge(START, "split").compile()
