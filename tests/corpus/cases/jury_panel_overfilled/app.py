import operator
from datetime import UTC, datetime
from typing import Annotated, Literal

from langgraph.graph import START, StateGraph
from langgraph.types import Command
from pydantic import BaseModel


class Panel(BaseModel):
    court: str
    seats: int = 12
    batch: int
    summoned: int = 0
    seated: Annotated[list[str], operator.add] = []
    in_room: list[str] = []
    clerk: str = "r.adeyemi"
    sworn_at: str | None = None


def summon(p: Panel):
    return {
        "in_room": [f"J{p.summoned + n:03}" for n in range(p.batch)],
        "summoned": p.summoned + p.batch,
    }


def examine(p: Panel) -> Command[Literal["summon", "swear_in"]]:
    accepted = p.in_room[1:]
    full = len(p.seated) + len(accepted) == p.seats
    return Command(update={"seated": accepted}, goto="swear_in" if full else "summon")


def swear_in(p: Panel):
    return {"sworn_at": datetime.now(UTC).isoformat()}


g = StateGraph(Panel)
g.add_sequence([summon, examine])
g.add_node(swear_in)
g.add_edge(START, "summon")
graph = g.compile()
