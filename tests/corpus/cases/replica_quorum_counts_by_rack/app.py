import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Send


class Change(TypedDict, total=False):
    change_id: str
    voters: list[str]
    quorum: int
    term: int
    ballots: Annotated[dict, operator.or_]
    yes_votes: int
    rpc_count: Annotated[int, operator.add]
    committed: bool


async def propose(state: Change):
    return {"term": state.get("term", 0) + 1, "quorum": len(state["voters"]) // 2 + 1}


def canvass(state: Change):
    return [Send("vote", {"voter": v, "term": state["term"]}) for v in state["voters"]]


async def vote(ask: dict):
    rack = ask["voter"].split("/")[0]
    return {"ballots": {rack: {"yes": True, "term": ask["term"]}}, "rpc_count": 1}


async def tally(state: Change):
    return {
        "yes_votes": sum(v["yes"] for v in state["ballots"].values() if v["term"] == state["term"])
    }


async def commit(state: Change):
    return {"committed": True}


def carried(state: Change):
    return "commit" if state["yes_votes"] >= state["quorum"] else "propose"


b = StateGraph(Change)
for fn in (propose, vote, tally, commit):
    b.add_node(fn)


b.add_edge(START, "propose").add_edge("vote", "tally")
b.add_conditional_edges("propose", canvass, ["vote"])
b.add_conditional_edges("tally", carried, ["commit", "propose"])
graph = b.compile()
