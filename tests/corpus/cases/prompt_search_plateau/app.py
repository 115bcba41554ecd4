from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel, Field


class Best(BaseModel):
    prompt: str = "Classify."
    score: float = 0.5


class Study(BaseModel):
    task: str
    trials: int
    target: float = 0.97
    trial: int = 0
    prompt: str = ""
    score: float = 0
    best: Best = Field(default_factory=Best)


def mutate(s: Study):
    return {"trial": s.trial + 1, "prompt": f"Classify {s.task} using {s.trial + 1} examples."}


def evaluate(s: Study):
    return {"score": round(0.6 + min(s.trial, 9) * 0.03 - s.trial % 3 * 0.02, 2)}


def select(s: Study):
    return {"best": Best(prompt=s.prompt, score=s.score)} if s.score > s.best.score else {}


def stop(s: Study):
    return END if s.best.score >= s.target or s.trial >= s.trials else "mutate"


g = StateGraph(Study).add_sequence([mutate, evaluate, select]).add_edge(START, "mutate")
graph = g.add_conditional_edges("select", stop).compile()
