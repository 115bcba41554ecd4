"""Listing a store's threads, filtered by time and metadata, without reading their values."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from msgspec import Struct

from replay.history.payloads import app_metadata, read_metadata
from replay.stores.rows import ThreadRow

UUID_EPOCH = datetime(1582, 10, 15, tzinfo=UTC)


class ThreadInfo(Struct, frozen=True):
    thread_id: str
    checkpoints: int
    updated: datetime | None
    """When its newest checkpoint was saved."""
    metadata: dict[str, Any]


def select(
    threads: Iterable[ThreadInfo],
    since: datetime | None = None,
    until: datetime | None = None,
    metadata: Mapping[str, Any] | None = None,
) -> list[ThreadInfo]:
    """The threads that pass the filters, newest first. A time without a zone is UTC."""
    start, end = (t if t is None or t.tzinfo else t.replace(tzinfo=UTC) for t in (since, until))

    def passes(thread: ThreadInfo) -> bool:
        if start and not (thread.updated and thread.updated >= start):
            return False
        if end and not (thread.updated and thread.updated < end):
            return False
        return all(_matches(thread.metadata, *wanted) for wanted in (metadata or {}).items())

    return sorted(filter(passes, threads), key=lambda t: t.updated or UUID_EPOCH, reverse=True)


def describe(row: ThreadRow) -> ThreadInfo:
    metadata = app_metadata(read_metadata(row.metadata))
    return ThreadInfo(row.thread_id, row.checkpoints, _time_of(row.latest_id), metadata)


def _matches(metadata: dict[str, Any], key: str, wanted: Any) -> bool:
    """As text, since a filter typed on a command line has no type."""
    if key not in metadata:
        return False
    found = metadata[key]
    return str(found) == str(wanted) or (type(found) is bool and str(found).lower() == wanted)


def _time_of(checkpoint_id: str) -> datetime | None:
    """A checkpoint's id is a version 6 UUID, which starts with its time in units of 100 ns."""
    digits = checkpoint_id.replace("-", "")
    try:
        ticks = int(digits[:12] + digits[13:16], 16)
    except ValueError:
        return None
    return UUID_EPOCH + timedelta(microseconds=ticks // 10) if digits[12:13] == "6" else None
