import asyncio
from datetime import UTC, datetime
from typing import TypedDict

from cloud import Backups
from langgraph.graph import END, START, StateGraph


class Restore(TypedDict, total=False):
    snapshot: str
    size_gb: int
    job: dict
    checked_at: str
    attached: bool


class Restorer:
    def __init__(self, client):
        self.client = client

    async def describe(self, state: Restore):
        job = await self.client.describe(state["snapshot"], state["size_gb"])
        return {"job": job, "checked_at": datetime.now(UTC).isoformat()}

    async def wait(self, state: Restore):
        await asyncio.sleep(0.001)

    async def attach(self, state: Restore):
        return {"attached": True}

    def route(self, state: Restore):
        return {"AVAILABLE": "attach", "FAILED": END}.get(state["job"]["state"], "wait")


r = Restorer(Backups())
g = StateGraph(Restore).add_node("describe", r.describe).add_node("wait", r.wait)
g.add_node("attach", r.attach).add_edge(START, "describe").add_edge("wait", "describe")
graph = g.add_conditional_edges("describe", r.route).compile()
