from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Purge(TypedDict, total=False):
    tenant: str
    estimated_rows: int
    batch_size: int
    deleted: int
    total_deleted: int
    replica_lag_ms: int
    legal_hold: bool


TABLES = {}


def count_rows(s):
    TABLES[s["tenant"]] = s["estimated_rows"]
    return {"total_deleted": 0, "legal_hold": False, "batch_size": 500}


def delete_batch(s):
    deleted = min(s["batch_size"], TABLES[s["tenant"]])
    TABLES[s["tenant"]] -= deleted
    return {"deleted": deleted, "total_deleted": s["total_deleted"] + deleted}


def throttle(s):
    return {"replica_lag_ms": 20 + s["total_deleted"] // 500 * 7 % 13}


def more(s):
    return "delete_batch" if s["deleted"] == s["batch_size"] and not s["legal_hold"] else END


b = StateGraph(Purge).add_sequence([count_rows, delete_batch, throttle])
graph = b.add_edge(START, "count_rows").add_conditional_edges("throttle", more).compile()
