from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.managed import RemainingSteps
from pydantic import BaseModel

WORDS = {3: "EMU", 4: "OBOE", 5: "ATLAS", 6: "QUARTZ"}


class Grid(BaseModel):
    lengths: list[int]
    entries: dict[str, str] = {}
    slot: int = 0


class Puzzle(TypedDict, total=False):
    edition: str
    setter: str
    grid: Grid
    candidate: str
    lookups: int
    note: str
    remaining_steps: RemainingSteps


def pick_word(state: Puzzle):
    grid = state["grid"]
    return {"candidate": WORDS[grid.lengths[grid.slot]], "lookups": state.get("lookups", 0) + 1}


def place_word(state: Puzzle):
    grid = state["grid"]
    if str(grid.slot) in grid.entries:
        return {"note": "theme entry kept"}
    entries = {**grid.entries, str(grid.slot): state["candidate"]}
    return {"grid": grid.model_copy(update={"entries": entries, "slot": grid.slot + 1})}


def save_grid(state: Puzzle):
    return {"note": f"saved with {len(state['grid'].entries)} entries"}


def keep_filling(state: Puzzle):
    grid = state["grid"]
    if grid.slot >= len(grid.lengths) or state["remaining_steps"] < 4:
        return "save_grid"
    return "pick_word"


b = StateGraph(Puzzle)
b.add_sequence([pick_word, place_word]).add_node(save_grid).add_edge(START, "pick_word")
b.add_conditional_edges("place_word", keep_filling, ["save_grid", "pick_word"])
graph = b.compile()
