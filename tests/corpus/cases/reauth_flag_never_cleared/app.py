import time
import uuid
from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


class Upload(TypedDict, total=False):
    files: list[str]
    session_age: int
    needs_auth: bool
    session_id: str
    refreshed_at: float
    uploaded: int


def check_session(state: Upload):
    return {"needs_auth": state["session_age"] > 3600, "uploaded": 0}


def upload(state: Upload) -> Command[Literal["refresh_token", "upload", "__end__"]]:
    if state["needs_auth"]:
        return Command(goto="refresh_token")
    n = state["uploaded"] + 1
    return Command(update={"uploaded": n}, goto=END if n == len(state["files"]) else "upload")


def refresh_token(state: Upload):
    return {"session_id": uuid.uuid4().hex, "refreshed_at": time.time(), "session_age": 0}


g = StateGraph(Upload)
g.add_sequence([check_session, upload])
g.add_node(refresh_token)
g.add_edge(START, "check_session")
g.add_edge("refresh_token", "upload")
graph = g.compile()
