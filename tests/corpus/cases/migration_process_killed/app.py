import operator
from typing import Annotated

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Migrate(BaseModel):
    database: str
    version: int
    head: int
    lock_held: bool = False
    smoke: str = ""
    log: Annotated[list[str], operator.add] = []


def lock(s: Migrate):
    return {"lock_held": True}


def apply_next(s: Migrate):
    return {"version": s.version + 1, "log": ["migration applied"]}


def smoke_test(s: Migrate):
    return {"smoke": "ok"}


def unlock(s: Migrate):
    return {"lock_held": False}


def pending(s: Migrate):
    return "unlock" if s.smoke != "ok" or s.version == s.head else "apply_next"


g = StateGraph(Migrate)
g.add_sequence([lock, apply_next, smoke_test])
g.add_node(unlock)
g.add_edge(START, "lock")
g.add_conditional_edges("smoke_test", pending, ["unlock", "apply_next"])
graph = g.compile()
