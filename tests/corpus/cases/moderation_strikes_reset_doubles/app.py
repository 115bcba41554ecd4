import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import START, StateGraph


class Room(TypedDict, total=False):
    channel: str
    moderator: str
    posts: list[str]
    open_flags: Annotated[int, operator.add]
    removed: Annotated[list[str], operator.add]
    slow_mode: bool
    sweeps: Annotated[int, operator.add]
    all_clear: bool


def sweep(room: Room):
    spam = [p for p in room["posts"] if "free coins" in p]
    result = {"posts": [p for p in room["posts"] if p not in spam], "sweeps": 1}
    if spam:
        result.update(open_flags=len(spam), removed=spam)
    return result


def cool_off(room: Room):
    handled = room["open_flags"]
    return {"open_flags": handled, "slow_mode": True}


def lift_limits(room: Room):
    return {"slow_mode": False, "all_clear": True}


def quiet(room: Room) -> Literal["lift_limits", "cool_off"]:
    return "lift_limits" if room["open_flags"] <= 0 else "cool_off"


flow = StateGraph(Room).add_node(sweep).add_node(cool_off).add_node(lift_limits)
flow.add_edge(START, "sweep").add_edge("cool_off", "sweep").add_conditional_edges("sweep", quiet)
graph = flow.compile()
