import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


def api(version, params):
    page = int(params.get("after" if version == 1 else "cursor") or 0)
    return {"items": [f"ev{page}{k}" for k in "ab"], "next": str(page + 1) if page < 3 else None}


class Feed(TypedDict, total=False):
    calendar: str
    version: int
    cursor: str | None
    items: list[str]
    saved: Annotated[int, operator.add]


def list_events(state: Feed):
    page = api(state["version"], {"cursor": state.get("cursor")})
    return {"items": page["items"], "cursor": page["next"]}


def save(state: Feed):
    return {"saved": len(state["items"])}


def more(state: Feed):
    return "list_events" if state["cursor"] else END


workflow = StateGraph(Feed)
workflow.add_node("list_events", list_events)
workflow.add_node("save", save)
workflow.add_edge(START, "list_events")
workflow.add_edge("list_events", "save")
workflow.add_conditional_edges("save", more, ["list_events", END])
graph = workflow.compile()
