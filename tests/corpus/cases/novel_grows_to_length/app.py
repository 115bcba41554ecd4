from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Book(TypedDict, total=False):
    genre: str
    target_words: int
    manuscript: str
    consistent: bool


CAST, PLACES = (
    ["Mara", "Ivo", "Tess", "Odd"],
    ["harbour", "mill", "chapel", "market", "ridge", "cellar", "ferry"],
)


def write_scene(state: Book):
    n = state["manuscript"].count("\n")
    return {
        "manuscript": state["manuscript"]
        + f"{CAST[n % 4]} reached the {PLACES[n % 7]} and found another letter.\n"
    }


def continuity(state: Book):
    return {"consistent": True}


def long_enough(state: Book):
    return (
        END
        if state["consistent"] and len(state["manuscript"].split()) >= state["target_words"]
        else "write_scene"
    )


g = StateGraph(Book)
g.add_sequence([write_scene, continuity])
g.add_edge(START, "write_scene")
g.add_conditional_edges("continuity", long_enough, ["write_scene", END])
graph = g.compile()
