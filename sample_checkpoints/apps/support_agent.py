"""A support agent. Its search answers a miss with an empty list, so the model searches again."""

import re
from typing import Any

from langchain_core.messages import BaseMessage
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from replay.samples.apps.scripted import Reply, ScriptedModel

ORDERS = {"1042": "shipped on Monday", "1187": "refunded", "1203": "waiting for stock"}


@tool
def search_orders(query: str) -> str:
    """Find orders by their number."""
    return ORDERS.get(query, "[]")


def script(messages: list[BaseMessage]) -> Reply:
    question = next(message.text for message in reversed(messages) if message.type == "human")
    numbers = re.findall(r"\d+", question)
    if not numbers:
        return "You're welcome."
    if messages[-1].type == "tool" and messages[-1].text != "[]":
        return f"Order {numbers[0]} is {messages[-1].text}."
    return "search_orders", {"query": numbers[0]}


model = ScriptedModel(script=script).bind_tools([search_orders])


def agent(state: MessagesState) -> dict[str, Any]:
    return {"messages": [model.invoke(state["messages"])]}


builder = StateGraph(MessagesState)
builder.add_node(agent)
builder.add_node("tools", ToolNode([search_orders]))
builder.add_edge(START, "agent")
builder.add_conditional_edges("agent", tools_condition)
builder.add_edge("tools", "agent")
graph = builder.compile()
