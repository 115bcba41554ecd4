import operator
from datetime import UTC, datetime
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


def merge(old: dict, new: dict) -> dict:
    return {**old, **new}


class File(TypedDict, total=False):
    borrower: str
    employment: str
    principal: int
    checks: Annotated[dict, merge]
    documents: Annotated[list[str], operator.add]
    touched: str
    offer_apr: float


def open_file(state):
    return {"checks": {"identity": {"passed": True}, "income": {"passed": False, "basis": None}}}


def requester(kinds):
    def request_document(state):
        number = len(state.get("documents", [])) + 1
        return {"documents": [f"{kinds[state['employment']]}-{number}.pdf"]}

    return request_document


def verifier(needed):
    def verify_income(state):
        stamp = {"touched": datetime.now(UTC).isoformat()}
        enough = len(state["documents"]) >= needed
        if state["employment"] == "self":
            return {**stamp, "checks": {"passed": enough, "basis": "tax returns"}}
        return {**stamp, "checks": {"income": {"passed": enough, "basis": "payslips"}}}

    return verify_income


def price(state):
    return {"offer_apr": 5.9 if state["principal"] > 10000 else 7.4}


b = StateGraph(File)
b.add_node("open", open_file)
b.add_node("request", requester({"salaried": "payslip", "self": "tax-return"}))
b.add_node("verify", verifier(3))
b.add_node("price", price)
b.add_edge(START, "open")
b.add_edge("open", "request")
b.add_edge("request", "verify")
b.add_conditional_edges(
    "verify",
    lambda s: "price" if s["checks"]["income"]["passed"] else "request",
    ["price", "request"],
)
b.add_edge("price", END)
graph = b.compile()
