from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class Span(BaseModel):
    good: int
    bad: int


class Hunt(BaseModel):
    repo: str
    broke_at: int
    span: Span
    head: int = 0
    built: bool = False
    suite: str = ""
    culprit: int | None = None


def check_out(h: Hunt):
    return {"head": (h.span.good + h.span.bad) // 2}


def build(h: Hunt):
    return {"built": True}


def run_suite(h: Hunt):
    side = "bad" if h.head >= h.broke_at else "good"
    span = h.span.model_copy(update={side: h.head})
    return {"suite": side, "span": span, "culprit": span.bad if span.bad - span.good == 1 else None}


builder = StateGraph(Hunt)
builder.add_sequence([check_out, build, run_suite])
builder.add_edge(START, "check_out")
builder.add_conditional_edges("run_suite", lambda h: "check_out" if h.culprit is None else END)
graph = builder.compile()
