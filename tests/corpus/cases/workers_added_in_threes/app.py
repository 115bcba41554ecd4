from dataclasses import dataclass
from datetime import UTC, datetime

from langgraph.graph import END, START, StateGraph

ZONES = ("a", "b", "c")


@dataclass
class Pool:
    pool: str
    workers: int
    wanted: int
    machine: str = "c7.large"
    hourly_cost: float = 0.0
    registered_at: str = ""
    ready: bool = False


def add_workers(state: Pool):
    workers = state.workers + len(ZONES)
    return {"workers": workers, "hourly_cost": round(workers * 0.09, 2)}


def register(state: Pool):
    return {"registered_at": datetime.now(UTC).isoformat()}


def open_pool(state: Pool):
    return {"ready": True}


def at_size(state: Pool) -> str:
    return "open_pool" if state.workers == state.wanted else "add_workers"


flow = StateGraph(Pool)
flow.add_node("add_workers", add_workers)
flow.add_node("register", register)
flow.add_node("open_pool", open_pool)
flow.add_edge(START, "add_workers")
flow.add_edge("add_workers", "register")
flow.add_conditional_edges("register", at_size)
flow.add_edge("open_pool", END)
graph = flow.compile()
