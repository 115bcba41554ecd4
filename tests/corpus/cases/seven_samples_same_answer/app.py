import operator
from collections import Counter
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from llm import model


class Vote(TypedDict, total=False):
    question: str
    samples: int
    answers: Annotated[list[str], operator.add]
    leader: str
    final: str


def sample(state: Vote):
    return {"answers": [model.invoke(state["question"]).text]}


def count(state: Vote):
    return {"leader": Counter(state["answers"]).most_common(1)[0][0]}


def decide(state: Vote):
    return {"final": state["leader"]}


def enough_samples(state: Vote):
    return "decide" if len(state["answers"]) >= state["samples"] else "sample"


flow = StateGraph(Vote)
flow.add_node("sample", sample)
flow.add_node("count", count)
flow.add_node("decide", decide)
flow.add_edge(START, "sample")
flow.add_edge("sample", "count")
flow.add_conditional_edges("count", enough_samples, ["decide", "sample"])
flow.add_edge("decide", END)
graph = flow.compile()
