import json

from langchain.agents import create_agent
from langchain_core.tools import tool
from llm import model
from pydantic import BaseModel, Field


class NewTicket(BaseModel):
    title: str
    priority: str = Field(pattern=r"^P[1-4]$")


@tool(args_schema=NewTicket)
def create_ticket(title: str, priority: str) -> str:
    """File a ticket in the tracker."""
    return json.dumps({"key": f"OPS-{len(title) * 7}", "priority": priority})


@tool
def find_duplicates(text: str) -> str:
    """Look for similar open tickets."""
    return "[]"


graph = create_agent(model, [find_duplicates, create_ticket], system_prompt="File bug reports.")
