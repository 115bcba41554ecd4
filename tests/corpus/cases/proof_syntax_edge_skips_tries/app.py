import operator
from typing import Annotated, TypedDict

import routing
from langgraph.graph import END, START, StateGraph

TACTICS = [
    "simp",
    "ring",
    "omega",
    "linarith",
    "decide",
    "aesop",
    "norm_num",
    "gcongr",
    "positivity",
    "tauto",
    "field_simp",
    "bound",
    "nlinarith",
]


class Lemma(TypedDict, total=False):
    lemma: str
    library: str
    proved: bool
    report: str


class Attempt(Lemma, total=False):
    search: dict
    tactic: str
    applies: bool
    heartbeats: Annotated[int, operator.add]


def suggest_tactic(s: Attempt):
    search = s.get("search", {"tried": 0, "allowed": 5})
    return {
        "tactic": TACTICS[search["tried"] % len(TACTICS)],
        "search": {**search, "tried": search["tried"] + 1},
    }


def elaborate(s: Attempt):
    return {
        "applies": "measure" not in s["lemma"]
        or (s["tactic"] == "simp" and s["search"]["tried"] == 1),
        "heartbeats": 90 * len(s["tactic"]),
    }


def kernel(s: Attempt):
    return {
        "proved": s["tactic"] == {"add": "ring", "le": "linarith"}.get(s["lemma"].split("_")[0])
    }


p = StateGraph(Attempt)
p.add_sequence([suggest_tactic, elaborate]).add_node(kernel).add_edge(START, "suggest_tactic")
p.add_conditional_edges("elaborate", routing.after_elaborate, ["kernel", "suggest_tactic"])
p.add_conditional_edges("kernel", routing.after_kernel, ["suggest_tactic", END])


def summarise(s: Lemma):
    return {"report": f"{s['lemma']}: {'closed' if s['proved'] else 'open'}"}


b = StateGraph(Lemma)
b.add_sequence([("prover", p.compile()), summarise]).add_edge(START, "prover")
graph = b.compile()
