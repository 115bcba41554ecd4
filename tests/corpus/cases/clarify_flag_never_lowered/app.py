from dataclasses import dataclass, field
from typing import Annotated

from langchain_core.messages import AIMessage, HumanMessage
from langgraph.graph import START, StateGraph, add_messages
from langgraph.types import interrupt

CITIES = ("Leeds", "Bristol", "Cardiff")


@dataclass
class Search:
    messages: Annotated[list, add_messages] = field(default_factory=list)
    visitor: str = ""
    currency: str = "GBP"
    city: str | None = None
    needs_clarification: bool = False
    listings: list = field(default_factory=list)


class Understand:
    def __call__(self, state: Search):
        said = " ".join(m.text for m in state.messages if m.type == "human")
        for city in CITIES:
            if city in said:
                return {"city": city}
        return {"needs_clarification": True}


def clarify(state: Search):
    question = "Which city are you looking in?"
    return {"messages": [AIMessage(question), HumanMessage(interrupt(question))]}


def find_flats(state: Search):
    return {
        "listings": [f"{state.city}-{n}" for n in range(3)],
        "messages": [AIMessage("Here are three flats.")],
    }


def triage(state: Search):
    return "clarify" if state.needs_clarification else "find_flats"


bot = StateGraph(Search)
bot.add_node("understand", Understand())
bot.add_node(clarify)
bot.add_node(find_flats)
bot.add_edge(START, "understand")
bot.add_conditional_edges("understand", triage, ["clarify", "find_flats"])
bot.add_edge("clarify", "understand")
graph = bot.compile()
