from typing import TypedDict

from langgraph.graph import START, StateGraph
from review import quick_check, review_team


class Article(TypedDict, total=False):
    slug: str
    desk: str
    house_style: str
    draft: str
    revision: int
    feedback: str
    approved: bool
    url: str


def write(state: Article):
    n = state.get("revision", 0) + 1
    sourced = " (source: company filing)" if n > 1 else ""
    return {"draft": f"{state['slug']} v{n}{sourced}", "revision": n}


def intake(state: Article):
    return {"approved": False, "house_style": "2026"}


def publish(state: Article):
    return {"url": f"/{state['desk']}/{state['slug']}"}


def pick_review(state: Article):
    return "review_team" if state["desk"] == "investigations" else "quick_check"


def gate(state: Article):
    return "publish" if state.get("approved") else "write"


newsroom = StateGraph(Article)
newsroom.add_sequence([intake, write])
newsroom.add_node("review_team", review_team)
newsroom.add_node(quick_check)
newsroom.add_node(publish)
newsroom.add_edge(START, "intake")
newsroom.add_conditional_edges("write", pick_review, ["review_team", "quick_check"])
for reviewer in ("review_team", "quick_check"):
    newsroom.add_conditional_edges(reviewer, gate, ["publish", "write"])
graph = newsroom.compile()
