import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph

CHORES = ("linen", "bathroom", "vacuum")


class Room(TypedDict, total=False):
    number: int
    grade: str
    attendant: str
    chores_done: list[str]
    condition: str
    visits: Annotated[int, operator.add]
    minibar: int
    key_issued: bool


def housekeep(room: Room):
    return {"chores_done": list(CHORES[: len(room["chores_done"]) + 1]), "visits": 1}


def inspect(room: Room):
    return {"condition": "ready" if len(room["chores_done"]) == len(CHORES) else "dirty"}


def restock(room: Room):
    if room["grade"] != "suite":
        return {"minibar": 6}
    return {"minibar": 14, "condition": "stocked"}


def issue_key(room: Room):
    return {"key_issued": True}


def lettable(room: Room):
    return "housekeep" if room["condition"] != "ready" else "issue_key"


flow = StateGraph(Room).add_sequence([housekeep, inspect, restock]).add_node(issue_key)
flow.add_edge(START, "housekeep").add_conditional_edges("restock", lettable)
graph = flow.compile()
