from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Dam(BaseModel):
    name: str
    level_cm: int
    works_level_cm: int
    day: int = 0
    gate: str = "shut"
    safe_to_work: bool = False


RAIN = [0, 0, 14, 0, 2, 11, 0]


def open_sluice(d: Dam):
    return {"gate": "open", "day": d.day + 1}


def survey(d: Dam):
    level = d.level_cm - 9 + RAIN[d.day % 7]
    return {"level_cm": level, "safe_to_work": level <= d.works_level_cm}


def low_enough(d: Dam):
    return "shut" if d.safe_to_work else "open_sluice"


builder = StateGraph(Dam)
builder.add_sequence([open_sluice, survey])
builder.add_node("shut", lambda d: {"gate": "shut"})
builder.add_edge(START, "open_sluice")
builder.add_conditional_edges("survey", low_enough, ["shut", "open_sluice"])
graph = builder.compile()
