from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Hiring(TypedDict, total=False):
    skill: str
    want: int
    pool: int
    seen: int
    candidate: dict
    decision: str
    shortlist: list[str]


def begin(s):
    return {"seen": 0, "shortlist": []}


def next_candidate(s):
    n = s["seen"] + 1
    skills = ["cobol"] if n in (27, 33) else ["python" if n % 2 else "java"]
    return {"seen": n, "candidate": {"name": f"applicant-{n}", "skills": skills}}


def screen(s):
    if s["skill"] not in s["candidate"]["skills"]:
        return {"decision": "reject"}
    return {"decision": "advance", "shortlist": [*s["shortlist"], s["candidate"]["name"]]}


def enough(s):
    return END if len(s["shortlist"]) >= s["want"] or s["seen"] >= s["pool"] else "next_candidate"


g = StateGraph(Hiring).add_sequence([begin, next_candidate, screen]).add_edge(START, "begin")
graph = g.add_conditional_edges("screen", enough).compile()
