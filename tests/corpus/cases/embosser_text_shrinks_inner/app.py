from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


class Job(TypedDict, total=False):
    order: str
    manuscript: str
    paper: str
    jammed: bool
    bound: bool


CELLS = 40


def feed(job):
    return {"paper": "loaded", "jammed": False}


def emboss(job) -> Command[Literal["feed", "__end__"]]:
    rest = job["manuscript"][CELLS:]
    return Command(
        goto="feed" if rest and not job["jammed"] else END,
        update={"manuscript": rest, "paper": "out"},
    )


press = StateGraph(Job)
press.add_sequence([feed, emboss])
press.add_edge(START, "feed")
builder = StateGraph(Job)
builder.add_sequence([("press", press.compile()), ("bind", lambda job: {"bound": True})])
builder.add_edge(START, "press")
graph = builder.compile()
