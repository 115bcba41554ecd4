import random
import time
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class Rota(TypedDict, total=False):
    ward: str
    nurses: list[str]
    needed: int
    nights: list[str]
    audit: dict
    moves: Annotated[int, lambda old, new: max(old, new)]
    seed: int


def shuffled(r):
    rng = random.Random(r["seed"])
    return {
        "nights": rng.sample(r["nurses"], len(r["nurses"])),
        "seed": rng.randrange(10**6),
        "moves": r["moves"] + 1,
    }


def audit(r):
    ok = len(r["nights"]) >= r["needed"]
    return {"audit": {"feasible": ok, "rule": "" if ok else "night cover", "at": time.time()}}


def choose_repair(r):
    if r["audit"]["feasible"]:
        return END
    return "swap_shifts" if r["seed"] % 2 else "move_leave"


s = StateGraph(Rota)
s.add_node(audit)
for repair in ("swap_shifts", "move_leave", "rebalance"):
    s.add_node(repair, shuffled)
s.add_edge(START, "audit")
s.add_conditional_edges("audit", choose_repair, ["swap_shifts", "move_leave", END])
s.add_edge("swap_shifts", "audit")
s.add_edge("move_leave", "rebalance")
s.add_edge("rebalance", "audit")
solver = s.compile()
