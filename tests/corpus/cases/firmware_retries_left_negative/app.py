from dataclasses import dataclass

from langgraph.graph import START, StateGraph


@dataclass
class Board:
    serial: str
    fault: str
    image: str = "v2.4.1"
    flashes_left: int = 3
    reply: str = ""
    bytes_written: int = 0
    relay_clicks: int = 0
    bin: str = ""


def flash(b: Board):
    return {"flashes_left": b.flashes_left - 1, "bytes_written": b.bytes_written + 524288}


def verify(b: Board):
    return {"reply": b.fault or "ok"}


def power_cycle(b: Board):
    return {"relay_clicks": b.relay_clicks + 2}


def sort_board(b: Board):
    return {"bin": "pass" if b.reply == "ok" else "rework"}


def after_verify(b: Board):
    if b.reply == "silent":
        return "power_cycle"
    return "flash" if b.reply == "crc" and b.flashes_left > 0 else "sort_board"


builder = StateGraph(Board)
builder.add_sequence([flash, verify])
builder.add_node(power_cycle)
builder.add_node(sort_board)
builder.add_edge(START, "flash")
builder.add_edge("power_cycle", "flash")
builder.add_conditional_edges("verify", after_verify, ["power_cycle", "flash", "sort_board"])
graph = builder.compile()
