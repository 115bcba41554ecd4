from langgraph.graph import START, StateGraph
from solver import Rota, solver


class Week(Rota, total=False):
    week: int
    posted: bool


planner = StateGraph(Rota)
planner.add_node("first_guess", lambda r: {"nights": r["nurses"][:2], "seed": 11})
planner.add_node("solve", solver)
planner.add_edge(START, "first_guess")
planner.add_edge("first_guess", "solve")
top = StateGraph(Week)
top.add_node("plan", planner.compile())
top.add_node("post", lambda w: {"posted": True})
top.add_edge(START, "plan")
top.add_edge("plan", "post")
graph = top.compile()
