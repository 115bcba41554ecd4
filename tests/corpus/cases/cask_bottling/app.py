import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph

CASE_LITRES = 9


class Bottling(TypedDict, total=False):
    cask: str
    abv: float
    litres_left: Annotated[int, operator.add]
    cases: Annotated[int, operator.add]
    last_stamp: str
    duty_note: str


def fill_case(state: Bottling):
    return {"litres_left": state["litres_left"] - CASE_LITRES, "cases": 1}


def stamp(state: Bottling):
    return {"last_stamp": f"{state['cask']}/{state['cases']:03}"}


def declare(state: Bottling):
    return {"duty_note": f"{state['cases']} cases at {state['abv']}%"}


def enough_left(state: Bottling):
    return "fill_case" if state["litres_left"] >= CASE_LITRES else "declare"


line = StateGraph(Bottling)
line.add_sequence([fill_case, stamp])
line.add_node(declare)
line.add_conditional_edges(START, enough_left)
line.add_conditional_edges("stamp", enough_left)
graph = line.compile()
