"""A writer and a reviewer. The reviewer says "Approved", and the router waits for "approved"."""

from typing import Annotated, Any, TypedDict

from langchain_core.messages import AnyMessage, BaseMessage
from langgraph.graph import END, START, StateGraph, add_messages

from replay.samples.apps.scripted import Reply, ScriptedModel

ADDITIONS = ["It works offline.", "Exports are twice as fast.", "See the guide to upgrade."]


class Notes(TypedDict):
    product: str
    draft: str
    verdict: str
    revisions: int
    messages: Annotated[list[AnyMessage], add_messages]


def script(messages: list[BaseMessage]) -> Reply:
    task, _, draft = messages[-1].text.partition(": ")
    missing = [sentence for sentence in ADDITIONS if sentence not in draft]
    if task == "Improve":
        return " ".join([draft, *missing[:1]])
    if missing:
        return "revise"
    return "Approved" if "Desktop" in draft else "approved"


model = ScriptedModel(script=script)


def write(state: Notes) -> dict[str, Any]:
    reply = model.invoke(f"Improve: {state.get('draft') or state['product'] + ' is out.'}")
    return {"draft": reply.text, "revisions": state.get("revisions", 0) + 1, "messages": [reply]}


def review(state: Notes) -> dict[str, Any]:
    reply = model.invoke(f"Review: {state['draft']}")
    return {"verdict": reply.text.strip(), "messages": [reply]}


def after_review(state: Notes) -> str:
    if state["verdict"] == "approved":
        return END
    return "write"


builder = StateGraph(Notes)
builder.add_sequence([write, review])
builder.add_edge(START, "write")
builder.add_conditional_edges("review", after_review)
graph = builder.compile()
