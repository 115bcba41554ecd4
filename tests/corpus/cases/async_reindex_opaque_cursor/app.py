import operator
from typing import Annotated, TypedDict

import shelf
from langgraph.graph import END, START, StateGraph


class Reindex(TypedDict, total=False):
    source: str
    alias: str
    scroll_id: str | None
    docs: list[str]
    written: Annotated[int, operator.add]
    cluster_health: str


async def scroll(job: Reindex):
    docs, scroll_id = await shelf.scroll(job["source"], job.get("scroll_id"))
    return {"docs": docs, "scroll_id": scroll_id}


async def write_batch(job: Reindex):
    return {"written": len(job["docs"]), "cluster_health": "green"}


async def exhausted(job: Reindex):
    return END if job["scroll_id"] is None else "scroll"


g = StateGraph(Reindex).add_sequence([scroll, write_batch]).add_edge(START, "scroll")
graph = g.add_conditional_edges("write_batch", exhausted).compile()
