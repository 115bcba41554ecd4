"""Imports invoices one by one. Nothing is wrong with it but a limit too small for the work."""

from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph


class Batch(TypedDict):
    queue: list[str]
    current: str
    imported: int


def parse_invoice(state: Batch) -> dict[str, Any]:
    return {"current": state["queue"][0]}


def post_to_ledger(state: Batch) -> dict[str, Any]:
    return {"queue": state["queue"][1:], "imported": state.get("imported", 0) + 1}


builder = StateGraph(Batch)
builder.add_sequence([parse_invoice, post_to_ledger])
builder.add_edge(START, "parse_invoice")
builder.add_conditional_edges("post_to_ledger", lambda s: "parse_invoice" if s["queue"] else END)
graph = builder.compile()
