from langgraph.graph import END, START, StateGraph
from langgraph.types import interrupt
from pydantic import BaseModel

WORDS = ["hund", "katt", "hus", "bok", "sol", "vann", "fisk", "tre", "melk", "ost", "egg", "vei"]


class Drill(BaseModel):
    learner: str
    card: str = ""
    seen: int = 0
    said: str = ""
    mark: str = ""
    level: str = "A1"


def deal(d: Drill):
    return {"card": WORDS[d.seen % len(WORDS)], "seen": d.seen + 1}


def ask(d: Drill):
    return {"said": interrupt(f"Did you know '{d.card}'?")}


def mark(d: Drill):
    return {"mark": "known" if d.said == "yes" else "again", "level": "A1"}


builder = StateGraph(Drill)
builder.add_sequence([deal, ask, mark])
builder.add_edge(START, "deal")
builder.add_conditional_edges("mark", lambda d: END if d.said == "stop" else "deal")
graph = builder.compile()
