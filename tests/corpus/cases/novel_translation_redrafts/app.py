import operator
from dataclasses import dataclass, field
from typing import Annotated

from langgraph.graph import END, START, StateGraph


@dataclass
class Book:
    title: str
    chapters: int
    finished: Annotated[list, operator.add] = field(default_factory=list)
    take: int = 0
    draft: str = ""
    opinion: str = ""


def translate(b: Book):
    return {"take": b.take + 1, "draft": f"chapter {len(b.finished) + 1}, take {b.take + 1}"}


def critique(b: Book):
    return {"opinion": "fluent" if b.take >= 3 else "stilted"}


def keep(b: Book):
    return {"finished": [b.draft], "take": 0}


def after_critique(b: Book):
    return "keep" if b.opinion == "fluent" else "translate"


builder = StateGraph(Book)
builder.add_sequence([translate, critique])
builder.add_node(keep)
builder.add_edge(START, "translate")
builder.add_conditional_edges("critique", after_critique, ["keep", "translate"])
builder.add_conditional_edges(
    "keep", lambda b: END if len(b.finished) == b.chapters else "translate"
)
graph = builder.compile()
