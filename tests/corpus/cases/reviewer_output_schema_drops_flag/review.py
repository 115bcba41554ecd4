from typing import TypedDict

from langgraph.graph import START, StateGraph


class ReviewIn(TypedDict):
    draft: str


class ReviewOut(TypedDict):
    feedback: str


class Review(ReviewIn, ReviewOut):
    unsourced: int
    approved: bool


def fact_check(state: Review):
    return {"unsourced": 0 if "source:" in state["draft"] else 1}


def sign_off(state: Review):
    ok = state["unsourced"] == 0
    return {"approved": ok, "feedback": "Ready to run." if ok else "Needs a source."}


def quick_check(state):
    ok = "source:" in state["draft"] or state["desk"] == "sport"
    return {"approved": ok, "feedback": "Fine." if ok else "Needs a source."}


def build_review_team():
    team = StateGraph(Review, input_schema=ReviewIn, output_schema=ReviewOut)
    team.add_sequence([fact_check, sign_off])
    team.add_edge(START, "fact_check")
    return team.compile()


review_team = build_review_team()
