import operator
from typing import Annotated, TypedDict
from uuid import uuid4

from langgraph.graph import END, START, StateGraph

PRICES = {"flight": 420, "hotel": 610, "car": 180}


class Trip(TypedDict, total=False):
    traveller: str
    budget: int
    plan: list[str]
    plan_id: str
    basket: dict[str, int]
    past_steps: Annotated[list[str], operator.add]
    assessment: str
    api_calls: Annotated[int, operator.add]


def make_plan(t: Trip):
    return {"plan": list(PRICES), "basket": {}, "plan_id": uuid4().hex[:6]}


def price_step(t: Trip):
    item, *rest = t["plan"]
    return {
        "plan": rest,
        "basket": t["basket"] | {item: PRICES[item]},
        "past_steps": [f"priced {item}"],
        "api_calls": 1,
    }


def assess(t: Trip):
    return {"assessment": "fits" if sum(t["basket"].values()) <= t["budget"] else "replan"}


def after_step(t: Trip):
    return "price_step" if t["plan"] else "assess"


def after_assess(t: Trip):
    return END if t["assessment"] == "fits" else "make_plan"


g = StateGraph(Trip)
g.add_sequence([make_plan, price_step])
g.add_node(assess)
g.add_edge(START, "make_plan")
g.add_conditional_edges("price_step", after_step)
g.add_conditional_edges("assess", after_assess)
graph = g.compile()
