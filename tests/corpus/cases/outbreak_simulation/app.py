from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Sim(TypedDict, total=False):
    world: dict
    beta: float
    week: int
    alert: str


def spread(sim: Sim):
    s, i = sim["world"]["susceptible"], sim["world"]["infected"]
    new = sim["beta"] * (0.9 if sim.get("alert") == "red" else 1) * s * i / 10_000
    world = {"susceptible": round(s - new, 1), "infected": round(i * 0.7 + new, 1)}
    return {"world": world, "week": sim.get("week", 0) + 1}


def policy(sim: Sim):
    return {"alert": "red" if sim["world"]["infected"] > 500 else "green"}


def over(sim: Sim):
    return END if sim["world"]["infected"] < 5 or sim["week"] >= 104 else "spread"


g = StateGraph(Sim).add_sequence([spread, policy]).add_edge(START, "spread")
graph = g.add_conditional_edges("policy", over).compile()
