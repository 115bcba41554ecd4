import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Scrape(TypedDict, total=False):
    shop: str
    next_url: str | None
    html: dict
    items: Annotated[list[str], operator.add]
    requests: int
    budget: int
    summary: str


def download(state: Scrape):
    page = int(state["next_url"].split("=")[1])
    link = (
        f"/list?page={page + 1}"
        if page < 4
        else state["next_url"]
        if state["shop"] == "outlet"
        else None
    )
    return {
        "html": {
            "products": [f"shoe-{page}a", f"shoe-{page}b"],
            "next": link,
            "disabled": page == 4,
        },
        "requests": state["requests"] + 1,
    }


def parse(state: Scrape):
    return {"items": state["html"]["products"], "next_url": state["html"]["next"]}


def wrap_up(state: Scrape):
    return {"summary": f"{len(state['items'])} products"}


def follow(state: Scrape):
    return "download" if state["next_url"] and state["requests"] < state["budget"] else "wrap_up"


g = StateGraph(Scrape)
g.add_sequence([download, parse])
g.add_node(wrap_up)
g.add_edge(START, "download")
g.add_conditional_edges("parse", follow, ["download", "wrap_up"])
graph = g.compile()
