"""Large histories of many shapes, written by real LangGraph. The thread is `big`.

python -m tests.benchmarks.workloads SHAPE SIZE STORE
"""

import operator
import random
import string
import sys
from contextlib import contextmanager
from typing import Annotated, TypedDict

from langchain_core.messages import AIMessage, HumanMessage, RemoveMessage, ToolMessage
from langgraph.channels import DeltaChannel
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Send

from tests.graphs import chain, run

rng = random.Random(0)
WORDS = ["".join(rng.choices(string.ascii_lowercase, k=rng.randint(2, 9))) for _ in range(3000)]


def text(words):
    return " ".join(rng.choices(WORDS, k=words))


def extend(state, writes):
    return [*state, *(item for write in writes for item in write)]


class Chat(MessagesState):
    rounds: int
    """How many calls it takes to find the answer; negative if it is never found."""
    calls: int


class DeltaChat(Chat):
    messages: Annotated[list, DeltaChannel(extend, snapshot_frequency=50)]


class Work(TypedDict, total=False):
    documents: list
    files: dict
    phase: str
    passes: int
    draft: str
    results: Annotated[list, operator.add]


def tool_loop(schema=Chat, also=lambda messages: []):
    """`also` gives further updates of the message list, made with each tool's reply."""
    miss = "No order found. " + text(50)

    def model(state):
        calls = state.get("calls", 0)
        usage = {"input_tokens": 180 * calls, "output_tokens": 40, "total_tokens": 180 * calls + 40}
        if calls == state["rounds"]:
            return {"messages": [AIMessage(text(40), usage_metadata=usage)]}
        query = "order 4471" if state["rounds"] < 0 and calls > 2 else text(3)
        call = {"name": "search", "args": {"query": query}, "id": f"call_{rng.getrandbits(64):x}"}
        reply = AIMessage(text(15), tool_calls=[call], usage_metadata=usage)
        return {"messages": [reply], "calls": calls + 1}

    def tools(state):
        call = state["messages"][-1].tool_calls[0]
        found = miss if call["args"]["query"] == "order 4471" else text(50)
        return {"messages": [*also(state["messages"]), ToolMessage(found, tool_call_id=call["id"])]}

    builder = StateGraph(schema).add_node(model).add_node(tools)
    builder.add_edge(START, "model").add_edge("tools", "model")
    return builder.add_conditional_edges(
        "model", lambda s: "tools" if s["messages"][-1].tool_calls else END
    )


def question(rounds=-1):
    return {"messages": [HumanMessage(text(20))], "rounds": rounds}


def forever(**nodes):
    return chain(Work, **nodes).add_edge(list(nodes)[-1], next(iter(nodes)))


def agent(saver, steps):
    run(saver, tool_loop(), question(), "big", steps)


def edited(saver, steps):
    """Each reply also shortens a message in the middle of the list."""

    def shorten(messages):
        return [messages[len(messages) // 2].model_copy(update={"content": "[trimmed]"})]

    run(saver, tool_loop(also=shorten), question(), "big", steps)


def window(saver, steps):
    """Only the last 100 messages are kept."""
    builder = tool_loop(also=lambda messages: [RemoveMessage(id=m.id) for m in messages[:-99]])
    run(saver, builder, question(), "big", steps)


def delta(saver, steps):
    run(saver, tool_loop(DeltaChat), question(), "big", steps)


def status(saver, steps):
    """Two nodes over a state of 20 kB."""

    def write(state):
        update = {"passes": state["passes"] + 1, "draft": text(30)}
        return {**update, "phase": f"revision-{state['passes']}"} if state["passes"] < 5 else update

    job = {"documents": [text(150) for _ in range(20)], "phase": "new", "passes": 0}
    run(saver, forever(write=write, review=lambda state: {}), job, "big", steps)


def mapping(saver, steps):
    """A map of 1,000 entries that changes in one key at each step."""
    files = {f"src/{text(1)}_{n}.py": text(20) for n in range(1000)}
    builder = forever(edit=lambda s: {"files": {**s["files"], rng.choice(list(files)): text(20)}})
    run(saver, builder, {"files": files}, "big", steps)


def fanout(saver, width):
    """Ten waves of Sends."""
    builder = StateGraph(Work).add_edge(START, "plan").add_edge("work", "plan")
    builder.add_node("plan", lambda state: {"passes": state["passes"] + 1})
    builder.add_node("work", lambda task: {"results": [{"item": task["item"], "note": text(8)}]})
    builder.add_conditional_edges(
        "plan", lambda s: [Send("work", {"item": n}) for n in range(width)]
    )
    run(saver, builder, {"passes": 0}, "big", 20)


def subgraphs(saver, calls):
    """Each call runs a small agent of its own."""
    inner = tool_loop().compile()

    def delegate(state):
        return {"results": [inner.invoke(question(rounds=3))["messages"][-1].content]}

    run(saver, forever(delegate=delegate), {"phase": "new"}, "big", calls)


def fleet(saver, threads):
    """Short threads `t-N`, of which every 25th is stuck."""
    builder = tool_loop()
    for n in range(threads):
        run(saver, builder, question(-1 if n % 25 == 0 else rng.randint(1, 6)), f"t-{n}", 25)


SHAPES = {
    f.__name__: f for f in (agent, edited, window, delta, status, mapping, fanout, subgraphs, fleet)
}


@contextmanager
def open_saver(target):
    is_postgres = target.startswith("postgres")
    with (PostgresSaver if is_postgres else SqliteSaver).from_conn_string(target) as saver:
        saver.conn.execute(
            "SET synchronous_commit = off" if is_postgres else "PRAGMA synchronous = OFF"
        )
        saver.setup()
        yield saver


if __name__ == "__main__":
    shape, size, target = sys.argv[1:]
    with open_saver(target) as saver:
        SHAPES[shape](saver, int(size))
