import time
from typing import TypedDict

from langgraph.graph import END, START, StateGraph

INDEX = {
    "kb-11": "reset a forgotten password from the sign-in page",
    "kb-24": "download an invoice from the billing tab",
    "kb-37": "cancel a subscription before the renewal day",
}
SYNONYMS = {"receipt": "invoice", "quit": "cancel", "passcode": "password"}
TOPICS = {"password", "invoice", "cancel"}
STYLES = ["how to {}", "{} help article", "steps: {}", "{} (self service)"]


class RagState(TypedDict, total=False):
    question: str
    search_query: str
    collection: str
    k: int
    candidates: list[dict]
    documents: list[dict]
    rewrites: int
    retrieval_ms: float
    generation: str


def retrieve(state):
    began = time.perf_counter()
    words = set(state["question"].lower().split()) & TOPICS
    hits = [
        {"id": k, "text": t, "score": 0.84 if words & set(t.split()) else 0.31}
        for k, t in INDEX.items()
    ]
    hits.sort(key=lambda h: -h["score"])
    return {"candidates": hits[: state["k"]], "retrieval_ms": (time.perf_counter() - began) * 1000}


def grade_documents(state):
    return {"documents": [d for d in state["candidates"] if d["score"] > 0.6]}


def transform_query(state):
    n = state.get("rewrites", 0)
    plain = " ".join(SYNONYMS.get(w, w) for w in state["question"].lower().split())
    return {"search_query": STYLES[n % 4].format(plain), "rewrites": n + 1}


def generate(state):
    return {"generation": f"You can {state['documents'][0]['text']}."}


def decide_to_generate(state):
    kept = state["documents"]
    if not kept:
        return "transform_query"
    return "generate"


workflow = StateGraph(RagState)
workflow.add_node("retrieve", retrieve)
workflow.add_node("grade_documents", grade_documents)
workflow.add_node("transform_query", transform_query)
workflow.add_node("generate", generate)
workflow.add_edge(START, "retrieve")
workflow.add_edge("retrieve", "grade_documents")
workflow.add_conditional_edges(
    "grade_documents", decide_to_generate, ["transform_query", "generate"]
)
workflow.add_edge("transform_query", "retrieve")
workflow.add_edge("generate", END)
graph = workflow.compile()
