"""A checkpoint's metadata: LangGraph's own part, and the application's."""

import re
from typing import Any

import msgspec
from msgspec import Struct

from replay.history.decode import MALFORMED, decode

DELTA_COUNTERS = "counters_since_delta_snapshot"
OWN_KEYS = {"source", "step", "parents", "writes", "thread_id", DELTA_COUNTERS}
OWN_PREFIXES = ("langgraph_", "checkpoint_")
STEP = re.compile(rb'"step": ?(-?\d+)')

_scalars = msgspec.json.Decoder(dict[str, Any])


class Metadata(Struct, frozen=True, gc=False):
    """All of it but the step's number, so that the steps of a run can share one."""

    source: str | None
    called_from: str | None
    """The checkpoint of the nearest enclosing graph."""
    delta_fields: tuple[str, ...]
    """The DeltaChannels that have no snapshot here."""
    application: dict[str, Any]


class MetadataReader:
    """Decodes each checkpoint's metadata, unless it is the one before with the next number."""

    def __init__(self) -> None:
        self._last = Metadata(None, None, (), {})
        self._number, self._head, self._tail = 0, b"", b""

    def read(self, data: bytes) -> tuple[int | None, Metadata]:
        self._number += 1
        if self._head and data == b"%b%d%b" % (self._head, self._number, self._tail):
            return self._number, self._last
        number, self._last = read_metadata(data)
        self._head = b""
        if number is not None and len(found := list(STEP.finditer(data))) == 1:
            start, end = found[0].span(1)
            self._number, self._head, self._tail = number, data[:start], data[end:]
        return number, self._last


def read_metadata(data: bytes) -> tuple[int | None, Metadata]:
    """The step's number and the rest. What is damaged is left out."""
    meta = _as_map(data)
    number, source = meta.get("step"), meta.get("source")
    parents, counters = meta.get("parents"), meta.get(DELTA_COUNTERS)
    return number if type(number) is int else None, Metadata(
        source if type(source) is str else None,
        str(parents[max(parents, key=len)]) if parents and isinstance(parents, dict) else None,
        tuple(counters) if isinstance(counters, dict) else (),
        {k: v for k, v in meta.items() if k not in OWN_KEYS and not k.startswith(OWN_PREFIXES)},
    )


def _as_map(data: bytes) -> dict[str, Any]:
    if len(data) < 200 and data.find(b'"lc"') < 0:  # most are a few scalars: skip the careful path
        try:
            return _scalars.decode(data)
        except MALFORMED:
            pass
    value = decode("json", data)
    return value if isinstance(value, dict) else {}
