from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Work(TypedDict, total=False):
    clauses: list[str]
    translated: list[str]
    proposal: str
    terms_ok: bool
    retries: int


def translate_clause(work: Work):
    source = work["clauses"][len(work["translated"])]
    return {"proposal": source.replace("binds the buyer", "bindet den Erwerber")}


def check_terms(work: Work):
    if "Erwerber" not in work["proposal"]:
        return {"terms_ok": False, "retries": work.get("retries", 0) + 1}
    return {"terms_ok": True, "retries": 0, "translated": [*work["translated"], work["proposal"]]}


def more(work: Work):
    if work["retries"] > 2 or len(work["translated"]) == len(work["clauses"]):
        return END
    return "translate_clause"


g = StateGraph(Work).add_sequence([translate_clause, check_terms])
g.add_edge(START, "translate_clause").add_conditional_edges("check_terms", more)
translator = g.compile()
