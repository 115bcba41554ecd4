import operator
from typing import Annotated

from langchain_core.messages import HumanMessage, SystemMessage
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.managed import RemainingSteps
from llm import model


class Minutes(MessagesState):
    meeting: str
    complete: bool
    remaining_steps: RemainingSteps
    output_tokens: Annotated[int, operator.add]


SYSTEM = SystemMessage("Write the minutes. End with ACTIONS: and the list of actions.")


def scribe(state: Minutes):
    reply = model.invoke([SYSTEM, *state["messages"]])
    return {
        "messages": [reply],
        "complete": "ACTIONS:" in reply.text,
        "output_tokens": reply.usage_metadata["output_tokens"],
    }


def nudge(state: Minutes):
    return {"messages": [HumanMessage("The task is not finished. Please continue.")]}


def keep_going(state: Minutes):
    if state["complete"] or state["remaining_steps"] < 4:
        return END
    return "nudge"


g = StateGraph(Minutes)
g.add_node(scribe)
g.add_node(nudge)
g.add_edge(START, "scribe")
g.add_conditional_edges("scribe", keep_going)
g.add_edge("nudge", "scribe")
graph = g.compile()
