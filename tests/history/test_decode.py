import json
import pickle
import sys
from dataclasses import dataclass
from datetime import UTC, time
from enum import Enum

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langchain_core.messages import AIMessage
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from msgspec import Raw
from msgspec.msgpack import Ext, encode
from pydantic import BaseModel, SecretStr

from replay import Secret, Undecodable
from replay.history import decode as decoding
from replay.history.decode import decode
from replay.history.incremental import decode_after
from replay.history.values import MAX_DEPTH, preview
from tests.history.strategies import exactly, values, versions

dumps = JsonPlusSerializer().dumps_typed


class Colour(Enum):
    RED = "red"


@dataclass
class Point:
    x: int


class Login(BaseModel):
    key: SecretStr


SAMPLE = dumps([AIMessage("hi"), Point(1), {1, 2}, Colour.RED, np.eye(2), time(1, tzinfo=UTC)])[1]


@given(values)
def test_plain_data_round_trips(value):
    assert exactly(decode(*dumps(value))) == exactly(value)
    assert exactly(decode("json", json.dumps(value).encode())) == exactly(value)


@pytest.mark.parametrize("kind", ["msgpack", "json"])
@given(found=versions())
def test_decoding_after_a_predecessor_equals_decoding_afresh(kind, found):
    previous = None
    for value in found:
        previous = decode_after(previous, kind, Raw(getattr(msgspec, kind).encode(value)))
        assert exactly(previous.value) == exactly(value)


def test_only_the_new_tail_of_a_list_is_decoded():
    messages = [AIMessage("x" * 100, id=str(n)) for n in range(20)]
    first = decode_after(None, "msgpack", Raw(dumps(messages[:15])[1]))
    second = decode_after(first, "msgpack", Raw(dumps(messages)[1]))
    assert [message["id"] for message in second.value] == [str(n) for n in range(20)]
    assert all(old is new for old, new in zip(first.value, second.value, strict=False))


@settings(max_examples=500)
@given(st.integers(0, len(SAMPLE) - 1), st.binary(max_size=3), st.integers(0, 3))
def test_damaged_bytes_never_raise(at, junk, lost):
    damaged = SAMPLE[:at] + junk + SAMPLE[at + lost :]
    value = decode_after(decode_after(None, "msgpack", Raw(SAMPLE)), "msgpack", Raw(damaged)).value
    assert preview(value)


def test_nothing_named_in_the_data_is_imported_or_called(tmp_path):
    marker = tmp_path / "ran"
    call = ["os", "system", f"touch {marker}"]

    class Bomb:
        def __reduce__(self):
            return marker.touch, ()

    assert decode("msgpack", encode(Ext(0, encode(call)))) == call[2]
    assert decode("msgpack", encode(Ext(2, encode(["antigravity", "fly", {}])))) == {}
    constructor = {"lc": 2, "type": "constructor", "id": call[:2], "args": call[2:]}
    assert decode("json", json.dumps(constructor).encode()) == call[2]
    assert isinstance(decode("pickle", pickle.dumps(Bomb())), Undecodable)
    assert not marker.exists()
    assert "antigravity" not in sys.modules


def test_a_secret_type_stays_hidden_in_reprs():
    value = decode(*dumps(Login(key="hunter2")))
    assert value == {"key": Secret("hunter2")}
    assert "hunter2" not in f"{value} {preview(value)}"


def test_a_column_major_array_keeps_its_shape():
    array = np.asfortranarray(np.arange(12).reshape(2, 3, 2))
    assert decode(*dumps(array)) == array.tolist()


def test_one_damaged_object_leaves_its_neighbours():
    value = decode("msgpack", encode([1, Ext(5, b"\xc1"), Ext(99, b"\x01")]))
    assert [type(item) for item in value] == [int, Undecodable, Undecodable]


@pytest.mark.parametrize("depth", [MAX_DEPTH + 1, 100_000])
def test_nesting_past_the_limit_is_refused(depth):
    assert "nested" in decode("msgpack", b"\x91" * depth + b"\x01").reason
    assert "nested" in decode("json", b"[" * depth + b"]" * depth).reason
    assert isinstance(decode("msgpack", b"\x91" * MAX_DEPTH + b"\x01"), list)


def test_a_value_past_the_size_limit_is_refused(monkeypatch):
    monkeypatch.setattr(decoding, "MAX_VALUE_BYTES", 10)
    assert "larger" in decode(*dumps("x" * 20)).reason


def test_half_an_emoji_from_javascript_is_replaced():
    assert decode("json", rb'"\ud83d\ude00 \ud83d \\ud83d"') == "😀 \ufffd \\ud83d"
