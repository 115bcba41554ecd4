"""A stuck thread with secrets and markup in every place where a checkpoint can hold text."""

import contextlib
import operator
from typing import Annotated, Any, TypedDict

from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langgraph.graph import START, StateGraph
from langgraph.graph.message import add_messages
from langgraph.types import Command, interrupt
from pydantic import BaseModel, SecretStr

MARKUP = (
    "</pre></code></title></style><script>document.title='owned'</script><img src=/stolen>\" "
    'onmouseover="x ``` ` | ![x](/stolen) @octocat \x1b]52;c;b3du\x07\x1b[2J \u202e'
)
FORMULA = '=HYPERLINK("/stolen")'
HOSTILE_NODE = '<b>check`"] @octocat'
HOSTILE_TOOL = "<img src=/stolen> `![x](/stolen) @octocat"
PLACES = (
    *("input", "metadata", "content", "block", "args", "arg_key", "result", "artifact", "kwargs"),
    *("status", "map_key", "model", "error", "question", "answer", "tiny", "bytes", "json_text"),
    *("subgraph", "edit", "set", "message_name"),
)
SECRETS = [
    *(f"{place}@leak.example" for place in PLACES),
    *("typed-s3cret", "keyed-s3cret", "url-s3cret", "json-s3cret", "meta-s3cret", "header-s3cret"),
    *("sk-proj-s3cretS3CRETs3cret", "4111111111111111", "415-555-0123", "918273645"),
]
PROSE = ["Grace Hopper", "hopperkey", "73519.25", "80486123"]
"""What only `all` masks."""


def text(place):
    return f"{place}@leak.example Grace Hopper {MARKUP}"


class Account(BaseModel):
    owner: str
    login: SecretStr


class State(TypedDict, total=False):
    messages: Annotated[list, add_messages]
    request: str
    status: str
    account: Account
    password: str
    data: dict[Any, Any]
    tiny: str
    formula: str
    log: Annotated[list, operator.add]


def prepare(state):
    data = {
        "map_key@leak.example": {"hopperkey": 73519.25, 80486123: None, (1, "a"): float("nan")},
        "dsn": "postgresql://app:url-s3cret@db/prod",
        "body": '{"api_key": "json-s3cret", "to": "json_text@leak.example"}',
        "blob": b"\xff bytes@leak.example",
        "set": {"set@leak.example"},
        "headers": [["Authorization", "header-s3cret"]],
        "card": 4111111111111111,
        "pin": 918273645,
        "note": "call 415-555-0123 with sk-proj-s3cretS3CRETs3cret",
        MARKUP: FORMULA,
    }
    return {
        "account": Account(owner=text("model"), login=SecretStr("typed-s3cret")),
        "password": "keyed-s3cret",
        "data": data,
        "tiny": "tiny@leak.example",
        "formula": FORMULA,
        "status": "new",
    }


def ask(state):
    return {"log": [interrupt({"question": text("question")})]}


def work(state):
    call_id = f"call_{len(state['messages'])}"
    args = {"to": text("args"), "by": {"arg_key@leak.example": 1}}
    asking = AIMessage(
        [{"type": "text", "text": text("block")}],
        name=text("message_name"),
        additional_kwargs={"note": text("kwargs")},
        tool_calls=[{"id": call_id, "name": HOSTILE_TOOL, "args": args}],
        usage_metadata={"input_tokens": 70, "output_tokens": 7, "total_tokens": 77},
    )
    reply = ToolMessage(text("result"), tool_call_id=call_id, artifact=text("artifact"))
    return {"messages": [asking, reply], "status": text("status")}


def plant(saver, thread_id="incident"):
    failures = [RuntimeError(f"login typed-s3cret or keyed-s3cret refused: {text('error')}")]

    def flaky(state):
        if failures:
            raise failures.pop()
        return {}

    inner = StateGraph(State).add_node("note", lambda state: {"request": text("subgraph")})
    builder = StateGraph(State).add_sequence([prepare, ask, flaky])
    builder.add_node("inner", inner.add_edge(START, "note").compile())
    builder.add_node(work).add_node(HOSTILE_NODE, lambda state: {})
    builder.add_edge(START, "prepare").add_edge("flaky", "inner").add_edge("inner", "work")
    builder.add_edge("work", HOSTILE_NODE).add_conditional_edges(HOSTILE_NODE, lambda s: "work")
    graph = builder.compile(checkpointer=saver)

    about = {"user": text("metadata"), "db_password": "meta-s3cret"}
    config = {"configurable": {"thread_id": thread_id}, "metadata": about, "recursion_limit": 18}
    graph.invoke({"messages": [HumanMessage(text("content"))], "request": text("input")}, config)
    resume = Command(resume=text("answer"), update={"log": [text("edit")]})
    for call in (resume, None):
        with contextlib.suppress(RuntimeError):  # the planted error, then the recursion limit
            graph.invoke(call, config, durability="sync")
