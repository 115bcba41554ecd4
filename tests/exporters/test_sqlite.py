import enum
import operator
import sqlite3
from contextlib import closing
from typing import Annotated, TypedDict

import psycopg
import pytest
from langgraph.channels import DeltaChannel
from langgraph.checkpoint.serde.encrypted import EncryptedSerializer
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, Send, interrupt
from pydantic import BaseModel

import replay
from replay import ReplayError
from replay.exporters.formats import export
from tests.exporters.planted import plant

CONFIG = {"configurable": {"thread_id": "incident"}}


class Colour(enum.Enum):
    RED = "red"


class Order(BaseModel):
    number: int


def extend(value, writes):
    return [*(value or []), *(item for write in writes for item in write)]


class State(TypedDict, total=False):
    order: Order
    colour: Colour
    blob: bytes
    nothing: None
    name: str
    parts: Annotated[list, operator.add]
    trail: Annotated[list, DeltaChannel(extend, snapshot_frequency=2)]
    result: str


class Inner(TypedDict, total=False):
    order: Order
    colour: Colour
    result: str


def approve(state):
    return {"result": f"{interrupt('ok?')} {state['order'].number} {state['colour'].name}"}


def shop(saver, pause_before=()):
    """It fans out by Send, keeps a DeltaChannel and pauses inside a subgraph."""
    first = {"order": Order(number=7), "colour": Colour.RED, "blob": b"\0", "nothing": None}
    builder = StateGraph(State).add_node("start", lambda state: {**first, "trail": ["start"]})
    builder.add_node("pack", lambda part: {"parts": [part], "trail": [part]})
    builder.add_node(
        "inner", StateGraph(Inner).add_node(approve).set_entry_point("approve").compile()
    )
    builder.add_edge(START, "start").add_edge("pack", "inner")
    builder.add_conditional_edges("start", lambda state: [Send("pack", part) for part in "abc"])
    return builder.compile(checkpointer=saver, interrupt_before=list(pause_before))


def copy_of(target, saved):
    return saved(replay.connect(target).thread("incident"), "sqlite", level="none")


def finish(path):
    with SqliteSaver.from_conn_string(str(path)) as saver:
        return shop(saver).invoke(Command(resume="yes"), CONFIG)


FINISHED = {"order": Order(number=7), "colour": Colour.RED, "blob": b"\0", "nothing": None}
FINISHED |= {"name": "n", "parts": [*"abc"], "trail": ["start", *"abc"], "result": "yes 7 RED"}


def test_a_real_graph_resumes_from_the_copy_with_its_own_types(saver, saved):
    shop(saver).invoke({"name": "n"}, CONFIG)
    shop(saver).invoke({"name": "other"}, {"configurable": {"thread_id": "other"}})
    path = copy_of(saver.target, saved)
    assert [info.thread_id for info in replay.connect(path).threads()] == ["incident"]
    assert not list(path.parent.glob(f"{path.name}-*")), "it is a single file"
    assert finish(path) == FINISHED


def test_a_real_graph_forks_from_the_copy(saver, saved):
    shop(saver).invoke({"name": "n"}, CONFIG)
    with SqliteSaver.from_conn_string(str(copy_of(saver.target, saved))) as copy:
        graph = shop(copy)
        past = next(s for s in graph.get_state_history(CONFIG) if s.next == ("inner",))
        graph.invoke(None, graph.update_state(past.config, {"order": Order(number=8)}, "pack"))
        assert graph.invoke(Command(resume="no"), CONFIG)["result"] == "no 8 RED"


def test_the_copy_of_an_encrypted_store_needs_no_key(saver, saved, monkeypatch):
    monkeypatch.setenv("LANGGRAPH_AES_KEY", "sixteen byte key")
    saver.serde = EncryptedSerializer.from_pycryptodome_aes()
    shop(saver).invoke({"name": "n"}, CONFIG)
    path = copy_of(saver.target, saved)
    monkeypatch.delenv("LANGGRAPH_AES_KEY")
    assert finish(path) == FINISHED


def test_any_other_checkpointer_is_copied(saved):
    from langgraph.checkpoint.memory import InMemorySaver

    shop(saver := InMemorySaver()).invoke({"name": "n"}, CONFIG)
    assert finish(copy_of(saver, saved))["result"] == FINISHED["result"]


def test_sends_that_old_postgres_savers_kept_as_writes_are_pending(postgres_saver, saved):
    shop(postgres_saver, ["pack"]).invoke({"name": "n"}, CONFIG)
    with psycopg.connect(postgres_saver.target) as db:  # as `v` 3 stored them
        db.execute("DELETE FROM checkpoint_blobs WHERE channel = '__pregel_tasks'")
        db.execute("""UPDATE checkpoints SET checkpoint = checkpoint || '{"v": 3}'""")
    with SqliteSaver.from_conn_string(str(copy_of(postgres_saver.target, saved))) as copy:
        assert copy.get(CONFIG)["pending_sends"] == [Send("pack", part) for part in "abc"]


def test_the_copy_has_the_same_history(saver, saved):
    plant(saver)
    original = replay.connect(saver.target).thread("incident")
    copy = replay.connect(copy_of(saver.target, saved)).thread("incident")
    assert repr(copy.steps) == repr(original.steps)


def test_payloads_and_task_paths_are_carried_byte_for_byte(planted, saved):
    def rows(path):
        with closing(sqlite3.connect(f"file:{path}?immutable=1", uri=True)) as db:
            writes = "SELECT checkpoint_id, task_id, task_path, channel, type, value FROM writes"
            return [sorted(db.execute(query)) for query in ("SELECT * FROM checkpoints", writes)]

    assert rows(saved(planted, "sqlite", level="none")) == rows(planted.origin)


def test_a_pickled_field_from_postgres_is_refused_unloaded(postgres_saver, saved):
    postgres_saver.serde = JsonPlusSerializer(pickle_fallback=True)
    builder = StateGraph(State).add_node("put", lambda state: {"order": 1j})
    builder.set_entry_point("put").compile(checkpointer=postgres_saver).invoke({}, CONFIG)
    with pytest.raises(ReplayError, match="`order` is stored as pickle"):
        copy_of(postgres_saver.target, saved)


def test_it_needs_consent_a_file_and_a_database(planted, saved):
    with pytest.raises(ReplayError, match="--redact none"):
        saved(planted, "sqlite")
    with pytest.raises(ReplayError, match="needs a file"):
        export(planted, planted.diagnose(), "sqlite", None, level="none")
    with pytest.raises(ReplayError, match="A report holds no checkpoints"):
        saved(replay.connect(saved(planted, "json")).thread("incident"), "sqlite", level="none")


def test_a_database_in_use_is_not_replaced(planted, sqlite_saver):
    shop(sqlite_saver).invoke({"name": "n"}, CONFIG)
    with pytest.raises(ReplayError, match="is open or was left open"):
        export(planted, planted.diagnose(), "sqlite", sqlite_saver.target, level="none", force=True)
