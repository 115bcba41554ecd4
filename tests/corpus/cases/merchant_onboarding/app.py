from datetime import UTC, date, datetime
from typing import Literal
from uuid import uuid4

from langgraph.graph import START, StateGraph
from langgraph.types import interrupt
from pydantic import BaseModel

TODAY = date(2026, 11, 20)


class Check(BaseModel):
    status: str = "new"
    reference: str = ""
    checked_at: str = ""


class Merchant(BaseModel):
    merchant_id: str
    country: str
    risk_tier: str = "standard"
    upload: dict = {}
    check: Check = Check()
    emails_sent: int = 0
    live: bool = False


def issued_on(text):
    return datetime.strptime(text, "%m/%d/%Y").date()


def request_proof(m: Merchant):
    upload = interrupt("Please upload a utility bill from the last 90 days.")
    return {"upload": upload, "emails_sent": m.emails_sent + 1}


def verify(m: Merchant):
    fresh = (TODAY - issued_on(m.upload["dated"])).days <= 90
    status = "verified" if fresh else "needs_document"
    return {
        "check": Check(
            status=status, reference=uuid4().hex[:8], checked_at=datetime.now(UTC).isoformat()
        )
    }


def activate(m: Merchant):
    return {"live": True}


def route(m: Merchant) -> Literal["activate", "request_proof"]:
    return "activate" if m.check.status == "verified" else "request_proof"


graph = (
    StateGraph(Merchant)
    .add_sequence([request_proof, verify])
    .add_node(activate)
    .add_edge(START, "request_proof")
    .add_conditional_edges("verify", route)
    .compile()
)
