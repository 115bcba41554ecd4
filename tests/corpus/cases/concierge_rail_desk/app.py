from langchain.agents import create_agent
from langchain_core.tools import tool
from llm import model
from rail import rail_agent


@tool
def ask_rail_desk(request: str) -> str:
    """Pass a question on trains to the rail specialist."""
    return rail_agent.invoke({"messages": [("user", request)]})["messages"][-1].text


@tool
def guest_profile(room: int) -> dict:
    """Look up a guest."""
    return {"room": room, "tier": "gold", "checkout": "11:00"}


graph = create_agent(model, [guest_profile, ask_rail_desk], system_prompt="You are a concierge.")
