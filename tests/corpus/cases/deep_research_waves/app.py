import operator
import zlib
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Send

ANGLES = [
    "cost",
    "noise",
    "subsidy",
    "supply",
    "lifespan",
    "grid",
    "retrofit",
    "safety",
    "labour",
    "resale",
    "climate",
]


class Research(TypedDict, total=False):
    topic: str
    breadth: int
    max_loops: int
    loops: int
    queries: list[str]
    sources: Annotated[list[dict], operator.add]
    is_sufficient: bool
    gap: str
    report: str


def write_queries(state: Research):
    gap = state.get("gap", ANGLES[0])
    return {"queries": [f"{state['topic']} {gap} {kind}" for kind in ("study", "statistics")]}


def web_research(task: dict):
    return {"sources": [{"query": task["query"], "doc": zlib.crc32(task["query"].encode())}]}


def reflect(state: Research):
    covered = " ".join(s["query"] for s in state["sources"])
    gaps = [a for a in ANGLES[: state["breadth"]] if a not in covered]
    return {
        "is_sufficient": not gaps,
        "gap": gaps[0] if gaps else "",
        "loops": state.get("loops", 0) + 1,
    }


def finalise(state: Research):
    return {"report": f"{state['topic']}: {len(state['sources'])} sources"}


def evaluate(state: Research):
    if state["is_sufficient"] or state["loops"] >= state["max_loops"]:
        return "finalise"
    return "write_queries"


g = StateGraph(Research)
for node in (write_queries, web_research, reflect, finalise):
    g.add_node(node)
g.add_edge(START, "write_queries").add_edge("web_research", "reflect")
g.add_conditional_edges(
    "write_queries", lambda s: [Send("web_research", {"query": q}) for q in s["queries"]]
)
graph = g.add_conditional_edges("reflect", evaluate).compile()
