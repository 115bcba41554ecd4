import operator
import uuid
from collections import Counter
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Stay(TypedDict, total=False):
    room: str
    guest: str
    checkout: str
    pin: str
    nudges: int
    lock_ack: bool
    frame_id: str
    radio_log: Annotated[list[str], operator.add]
    notice: str


class Hub:
    flat_battery = ("412",)

    def __init__(self):
        self.sent = Counter()

    def write_pin(self, room, pin):
        self.sent[room] += 1
        return room not in self.flat_battery and self.sent[room] > int(room) % 3


hub = Hub()


def issue_pin(stay: Stay):
    return {"pin": f"{int(stay['room']) * 7919 % 10000:04}", "nudges": 0}


def push_pin(stay: Stay):
    if hub.write_pin(stay["room"], stay["pin"]):
        return {"lock_ack": True, "frame_id": uuid.uuid4().hex[:8]}
    return {"frame_id": uuid.uuid4().hex[:8]}


def let_radio_settle(stay: Stay):
    return {"radio_log": [f"frame {stay['frame_id']} sent"]}


def next_move(stay: Stay) -> str:
    if stay.get("lock_ack"):
        return "text_guest"
    stay["nudges"] += 1
    return "cut_keycard" if stay["nudges"] > 4 else "let_radio_settle"


g = StateGraph(Stay)
g.add_sequence([issue_pin, push_pin])
g.add_node(let_radio_settle)
g.add_node("text_guest", lambda s: {"notice": f"Your door code is {s['pin']}"})
g.add_node("cut_keycard", lambda s: {"notice": "Collect a card at reception"})
g.add_edge(START, "issue_pin")
g.add_conditional_edges("push_pin", next_move, ["text_guest", "cut_keycard", "let_radio_settle"])
g.add_edge("let_radio_settle", "push_pin")
graph = g.compile()
