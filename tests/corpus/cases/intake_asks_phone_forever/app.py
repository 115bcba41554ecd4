import operator
import re
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import interrupt

PATTERNS = {"name": r".+", "email": r"\S+@\S+", "phone": r"\d{7,}"}


class Intake(TypedDict, total=False):
    clinic: str
    profile: dict
    missing: list[str]
    reply: str
    transcript: Annotated[list[str], operator.add]
    consent: bool


def greet(state: Intake):
    return {"profile": {}, "missing": list(PATTERNS), "consent": True}


def ask(state: Intake):
    reply = interrupt(f"What is your {state['missing'][0]}?")
    return {"reply": reply, "transcript": [reply]}


def parse_answer(state: Intake):
    slot, profile = state["missing"][0], dict(state["profile"])
    if re.fullmatch(PATTERNS[slot], state["reply"]):
        profile[slot] = state["reply"]
    return {"profile": profile, "missing": [k for k in PATTERNS if k not in profile]}


def complete(state: Intake):
    return "ask" if state["missing"] else END


g = StateGraph(Intake)
g.add_sequence([greet, ask, parse_answer])
g.add_edge(START, "greet")
g.add_conditional_edges("parse_answer", complete, ["ask", END])
graph = g.compile()
