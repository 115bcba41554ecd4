import uuid
from typing import TypedDict

from langgraph.graph import START, StateGraph

MAX_PRESENTMENTS = 4


class Renewal(TypedDict, total=False):
    member: str
    card: str
    amount: str
    presentments: int
    response: str
    idempotency_key: str
    waited_h: int
    membership: str


def acquirer(card, n):
    if card.endswith("51"):
        return "do_not_honour" if n < 2 else "try_later"
    return "do_not_honour" if n <= int(card[-1]) else "approved"


def charge(r: Renewal):
    n = r.get("presentments", 0) + 1
    return {
        "presentments": n,
        "response": acquirer(r["card"], n),
        "idempotency_key": str(uuid.uuid4()),
    }


def cool_off(r: Renewal):
    return {"waited_h": r.get("waited_h", 0) + 6}


def after_charge(r: Renewal):
    match r["response"]:
        case "approved":
            return "renew"
        case "try_later":
            return "cool_off"
        case _ if r["presentments"] >= MAX_PRESENTMENTS:
            return "lapse"
    return "cool_off"


b = StateGraph(Renewal)
b.add_node(charge).add_node(cool_off)
b.add_node("renew", lambda r: {"membership": "active"}).add_node(
    "lapse", lambda r: {"membership": "lapsed"}
)
b.add_edge(START, "charge").add_edge("cool_off", "charge")
b.add_conditional_edges("charge", after_charge, ["renew", "lapse", "cool_off"])
graph = b.compile()
