import operator
import re
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from llm import chat

GLOSSARY = {"invoice": "Rechnung", "account": "Konto", "e-mail": "E-Mail"}


class Job(TypedDict, total=False):
    segment: str
    locale: str
    rendering: str
    term_hits: float
    fluency: float
    round_no: int
    max_rounds: int
    tokens: Annotated[int, operator.add]
    queue: str


def translate(job: Job):
    n = job.get("round_no", 0) + 1
    reply = chat.invoke(f"{n}|{job['segment']}")
    return {"rendering": reply.text, "round_no": n, "tokens": reply.usage_metadata["total_tokens"]}


def check_terms(job: Job):
    wanted = [de for en, de in GLOSSARY.items() if en in job["segment"]]
    words = re.findall(r"\w+", job["rendering"])
    hits = sum(term in words for term in wanted) / len(wanted)
    return {"term_hits": hits, "fluency": round(0.7 + len(job["rendering"]) % 23 / 100, 2)}


def next_step(job: Job):
    match job:
        case {"term_hits": 1.0}:
            return "deliver"
        case {"round_no": n, "max_rounds": cap} if n >= cap:
            return "linguist"
        case _:
            return "translate"


g = StateGraph(Job)
g.add_sequence([translate, check_terms])
g.add_node("deliver", lambda job: {"queue": "done"})
g.add_node("linguist", lambda job: {"queue": "human review"})
g.add_edge(START, "translate")
g.add_conditional_edges("check_terms", next_step, ["deliver", "linguist", "translate"])
graph = g.compile()
