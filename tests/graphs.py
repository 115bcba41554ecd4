"""Small graphs for tests to run on real savers."""

import operator
import sqlite3
from contextlib import closing, suppress
from typing import Annotated, Any, TypedDict

from langchain_core.messages import AIMessage, ToolMessage
from langgraph.errors import GraphRecursionError
from langgraph.graph import END, START, MessagesState, StateGraph


class Job(TypedDict, total=False):
    status: str
    tries: int
    done_after: int
    data: Any
    log: Annotated[list, operator.add]


def poll_loop(fetch="fetch", check="check"):
    """Polls until `done_after` tries, or for ever."""

    def verdict(state):
        return {"status": "done" if state["tries"] == state.get("done_after") else "pending"}

    builder = StateGraph(Job)
    builder.add_node(fetch, lambda state: {"tries": state.get("tries", 0) + 1, "log": ["polled"]})
    builder.add_node(check, verdict)
    builder.add_edge(START, fetch).add_edge(fetch, check)
    return builder.add_conditional_edges(check, lambda s: END if s["status"] == "done" else fetch)


def chain(schema=Job, **nodes):
    return StateGraph(schema).add_sequence(list(nodes.items())).add_edge(START, next(iter(nodes)))


def agent(calls, answer, last_words="Done."):
    """Makes the given (tool, arguments) calls in turn; `answer(n, args)` replies to each."""

    def model(state):
        turn = sum(message.type == "tool" for message in state["messages"])
        usage = {"input_tokens": 100, "output_tokens": 10, "total_tokens": 110}
        wanted = [
            {"name": name, "args": args, "id": f"c{turn}"} for name, args in calls[turn : turn + 1]
        ]
        about = {"model_name": "test-model-1"}
        text = "" if wanted else last_words
        return {
            "messages": [
                AIMessage(text, tool_calls=wanted, usage_metadata=usage, response_metadata=about)
            ]
        }

    def tools(state):
        call = state["messages"][-1].tool_calls[0]
        text = answer(int(call["id"][1:]), call["args"])
        return {"messages": [ToolMessage(text, tool_call_id=call["id"], name=call["name"])]}

    builder = StateGraph(MessagesState).add_node(model).add_node(tools)
    builder.add_edge(START, "model").add_edge("tools", "model")
    return builder.add_conditional_edges(
        "model", lambda s: "tools" if s["messages"][-1].tool_calls else END
    )


def run(saver, builder, given=None, thread="t", limit=20, metadata=None, **compiled):
    """Run to the end or to the limit, and give the graph."""
    graph = builder.compile(checkpointer=saver, **compiled)
    config = {
        "configurable": {"thread_id": thread},
        "recursion_limit": limit,
        "metadata": metadata or {},
    }
    with suppress(GraphRecursionError):
        graph.invoke({"status": "new"} if given is None else given, config, durability="sync")
    return graph


def ask(text="Where is my order?"):
    return {"messages": [("user", text)]}


def execute(saver, *statements):
    """Tamper with the store behind a saver."""
    for statement in statements:
        saver.conn.execute(statement)
    saver.conn.commit()


def sqlite_file(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    return path
