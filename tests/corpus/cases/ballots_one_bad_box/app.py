from dataclasses import dataclass

from langgraph.graph import START, StateGraph


@dataclass
class Count:
    ward: str
    seals: list
    box: int = 0
    ballots: int = 0
    leader: str = ""
    declared: bool = False


def unseal(c: Count):
    if c.seals[c.box] == "broken":
        raise ValueError(f"box {c.box + 1}: seal broken")
    return {"declared": False}


def count(c: Count):
    return {"box": c.box + 1, "ballots": c.ballots + 400 + c.box * 13 % 50, "leader": "Okafor"}


def remaining(c: Count):
    return "unseal" if c.box < len(c.seals) else "declare"


builder = StateGraph(Count)
builder.add_sequence([unseal, count])
builder.add_node("declare", lambda c: {"declared": True})
builder.add_edge(START, "unseal")
builder.add_conditional_edges("count", remaining, ["unseal", "declare"])
graph = builder.compile()
