import uuid

from crew import Crew
from langgraph.graph import START, StateGraph
from pydantic import BaseModel

crew = Crew(max_turns=4)


class Enquiry(BaseModel):
    task: str
    analyst: str
    priority: int = 2
    finding: str = ""
    turns_used: int = 0
    run_id: str = ""
    requeues: int = 0
    memo: str = ""


def research(e: Enquiry):
    text, turns = crew.kickoff(e.task)
    return {"finding": text, "turns_used": turns, "run_id": str(uuid.uuid4())}


def requeue(e: Enquiry):
    return {"requeues": e.requeues + 1}


def write_memo(e: Enquiry):
    return {"memo": f"For {e.analyst}: {e.finding}"}


def usable(e: Enquiry):
    return "requeue" if "maximum number of turns" in e.finding else "write_memo"


flow = StateGraph(Enquiry).add_node(research).add_node(requeue).add_node(write_memo)
flow.add_edge(START, "research").add_edge("requeue", "research")
flow.add_conditional_edges("research", usable, ["requeue", "write_memo"])
graph = flow.compile()
