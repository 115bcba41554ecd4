from langchain_core.messages import SystemMessage
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from llm import model

CODES = {"YRK": "09:12", "EDB": "10:03", "BTH": "08:30"}


@tool
def timetable(station: str) -> str:
    """Next departure to a station."""
    if station not in CODES:
        raise ValueError(f"unknown station {station!r}")
    return f"Departs {CODES[station]}"


timetable_node = ToolNode([timetable], handle_tool_errors=True)


def call_model(state):
    return {"messages": model.invoke([SystemMessage("You are the rail desk."), *state["messages"]])}


desk = StateGraph(MessagesState)
desk.add_node("model", call_model)
desk.add_node("tools", timetable_node)
desk.add_edge(START, "model")
desk.add_conditional_edges("model", tools_condition)
desk.add_edge("tools", "model")
rail_agent = desk.compile()
