import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class Review(TypedDict, total=False):
    topic: str
    corpus_size: int
    frontier: list[int]
    read: Annotated[list[int], operator.add]
    source: str
    bibliography: str


def cited_by(paper, size):
    return [p for p in (2 * paper, 2 * paper + 1) if p <= size]


def expand_paper(r: Review) -> Command[Literal["expand_paper", "compile_list"]]:
    paper, *frontier = r["frontier"]
    frontier += [p for p in cited_by(paper, r["corpus_size"]) if p not in r["read"]]
    return Command(
        update={"frontier": frontier, "read": [paper], "source": "crossref"},
        goto="expand_paper" if frontier else "compile_list",
    )


def compile_list(r: Review):
    return {"bibliography": f"{len(r['read'])} works on {r['topic']}"}


graph = (
    StateGraph(Review)
    .add_node(expand_paper)
    .add_node(compile_list)
    .add_edge(START, "expand_paper")
    .compile()
)
