import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class Plan(TypedDict, total=False):
    objective: str
    offices: int
    plan: list[str]
    past_steps: Annotated[list[str], operator.add]
    response: str


def planner(state: Plan):
    return {"plan": [f"survey office {k}" for k in range(min(3, state["offices"]))], "response": ""}


def execute(state: Plan):
    return {"past_steps": [f"{state['plan'][0]}: {20 + len(state['past_steps']) * 7 % 31} desks"]}


def replan(state: Plan):
    done = len(state["past_steps"])
    plan = [f"survey office {k}" for k in range(done, min(done + 3, state["offices"]))]
    return {"plan": plan, "response": "" if plan else f"Surveyed {done} offices"}


def should_end(state: Plan):
    return END if state["response"] else "execute"


flow = StateGraph(Plan)
flow.add_node(planner)
flow.add_node(execute)
flow.add_node(replan)
flow.add_edge(START, "planner")
flow.add_edge("planner", "execute")
flow.add_edge("execute", "replan")
flow.add_conditional_edges("replan", should_end, ["execute", END])
graph = flow.compile()
