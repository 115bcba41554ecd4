from typing import TypedDict

import vault
from langgraph.graph import START, StateGraph


class Restore(TypedDict, total=False):
    cartridge: str
    resume_from: str
    more: bool
    block_kb: int
    drive: str
    phase: str


def read_block(state):
    token, more = vault.read(state["cartridge"], state.get("resume_from", ""))
    return {"resume_from": token, "more": more, "block_kb": 256}


def write_out(state):
    vault.append(state["cartridge"], state["resume_from"])
    return {"phase": "restoring", "drive": "lto-2"}


builder = StateGraph(Restore)
builder.add_sequence([read_block, write_out])
builder.add_node("eject", lambda state: {"phase": "done"})
builder.add_edge(START, "read_block")
builder.add_conditional_edges("write_out", lambda s: "read_block" if s["more"] else "eject")
graph = builder.compile()
