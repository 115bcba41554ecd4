"""Small graphs for what the samples and the corpus don't hold."""

from contextlib import suppress
from typing import Any, TypedDict

from langgraph.errors import GraphRecursionError
from langgraph.graph import END, StateGraph
from langgraph.types import Send


class State(TypedDict, total=False):
    value: Any
    passes: int


def config(thread_id="t", limit=25):
    return {"configurable": {"thread_id": thread_id}, "recursion_limit": limit}


def write_values(saver, *values, node="write", thread_id="t"):
    """A thread whose field `value` takes each of the values in turn, from step 1 on."""

    def write(state):
        return {"value": values[state["passes"]], "passes": state["passes"] + 1}

    graph = StateGraph(State)
    graph.add_node(node, write)
    graph.set_entry_point(node)
    graph.add_conditional_edges(node, lambda s: END if s["passes"] == len(values) else node)
    graph.compile(saver).invoke({"passes": 0}, config(thread_id, len(values) + 5))
    return saver.target


def fan_out(saver, calls):
    """A thread that calls a subgraph many times in one step."""
    inner = StateGraph(State).add_node("inner", lambda state: {}).set_entry_point("inner").compile()
    graph = StateGraph(State)
    graph.add_node("work", lambda state: inner.invoke(state) and {})
    graph.set_conditional_entry_point(lambda _: [Send("work", {"value": n}) for n in range(calls)])
    graph.compile(saver).invoke({"passes": 0}, config())
    return saver.target


def spin(saver, steps, *, resume=False):
    """A thread that counts its passes and never ends."""
    graph = StateGraph(State)
    graph.add_node("spin", lambda state: {"passes": state["passes"] + 1})
    graph.set_entry_point("spin")
    graph.add_edge("spin", "spin")
    with suppress(GraphRecursionError):
        graph.compile(saver).invoke(None if resume else {"passes": 0}, config(limit=steps))
    return saver.target
