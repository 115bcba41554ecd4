import operator
from typing import Annotated, TypedDict

from langgraph.graph import StateGraph

MAX_RETRIES = 3
FACTS = {"warranty": "two years", "returns": "thirty days", "shipping": "three days"}
HEDGES = ["I believe", "Most likely", "Typically", "As a rule", "In general"]


class GraphState(TypedDict, total=False):
    question: str
    session: str
    context: str
    generation: str
    drafts: Annotated[list[str], operator.add]
    retries: int
    final: str


def retrieve(state):
    return {"context": FACTS.get(state["question"], "see the store for details"), "retries": 0}


def generate(state):
    n = len(state.get("drafts", []))
    known = state["question"] in FACTS and (n or state["question"] != "returns")
    text = f"It is {state['context']}." if known else f"{HEDGES[n % 5]} it is {7 + 3 * n} days."
    return {"generation": text, "drafts": [text]}


def grounded(generation, context):
    return context in generation


def grade_generation(state):
    if grounded(state["generation"], state["context"]):
        return "useful"
    if state["retries"] >= MAX_RETRIES:
        return "max retries"
    state["retries"] += 1
    return "not supported"


def deliver(state):
    return {"final": state["generation"]}


def fallback(state):
    return {"final": "I don't know."}


workflow = StateGraph(GraphState)
workflow.add_sequence([retrieve, generate])
workflow.add_node(deliver)
workflow.add_node(fallback)
workflow.set_entry_point("retrieve")
workflow.add_conditional_edges(
    "generate",
    grade_generation,
    {"useful": "deliver", "max retries": "fallback", "not supported": "generate"},
)
graph = workflow.compile()
