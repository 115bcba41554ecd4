"""Any other checkpointer, through `list` or `alist` of the public BaseCheckpointSaver interface.

The saver hands over the application's own objects. They are serialized again with LangGraph's
default serializer, so that the rest of replay sees the rows that it sees from any store.
"""

import asyncio
import json
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from operator import itemgetter
from typing import Any, TypeVar

from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from msgspec.structs import replace

from replay.errors import StoreError
from replay.stores.rows import (
    SMALL_WRITE,
    CheckpointRow,
    Payload,
    Snapshot,
    T,
    ThreadRow,
    WriteRow,
)

R = TypeVar("R")

SPECIAL_INDEXES = {"__error__": -1, "__scheduled__": -2, "__interrupt__": -3, "__resume__": -4}
_serializer = JsonPlusSerializer()


class SaverReader:
    def __init__(self, saver: BaseCheckpointSaver[Any]) -> None:
        self.name, self._saver = type(saver).__name__, saver

    def read(self, work: Callable[[Snapshot], T]) -> T:
        return work(SaverSnapshot(self._saver))


class SaverSnapshot:
    def __init__(self, saver: BaseCheckpointSaver[Any]) -> None:
        self._saver = saver
        self._held: tuple[str, list[CheckpointRow], list[WriteRow]] | None = None
        self._listed: list[ThreadRow] | None = None

    def threads(self) -> Iterator[ThreadRow]:
        if self._listed is None:
            self._listed = []
            for thread_id, group in groupby(sorted(self._list(None, _head)), itemgetter(0)):
                heads = list(group)
                newest = max(checkpoint_id for _, _, checkpoint_id, _ in heads)
                self._listed.append(ThreadRow(thread_id, len(heads), newest, heads[-1][3]))
        return iter(self._listed)

    def ids_from(self, start: str, limit: int) -> list[str]:
        """The interface can't seek, so this reads on only until it has seen enough threads."""
        seen: set[str] = set()

        def note(saved: CheckpointTuple) -> None:
            if (thread_id := _head(saved)[0]) >= start:
                seen.add(thread_id)

        self._list(None, note, limit=limit * 50)
        return sorted(seen)[:limit]

    def outline(self, thread_id: str, limit: int) -> tuple[int, set[str]]:
        written = self._list(thread_id, lambda saved: saved.pending_writes or [], limit)
        return len(written), {channel for writes in written for _, channel, *_ in writes}

    def checkpoints(self, thread_id: str) -> Iterator[CheckpointRow]:
        return iter(self._thread(thread_id)[0])

    def writes(self, thread_id: str) -> Iterator[WriteRow]:
        for row in self._thread(thread_id)[1]:
            yield replace(row, value=None) if len(row.value or b"") > SMALL_WRITE else row

    def whole_writes(self, thread_id: str, channel: str | None = None) -> Iterator[WriteRow]:
        return (row for row in self._thread(thread_id)[1] if channel in (None, row.channel))

    def _thread(self, thread_id: str) -> tuple[list[CheckpointRow], list[WriteRow]]:
        if self._held is None or self._held[0] != thread_id:
            found = self._list(thread_id, _rows)
            found.sort(key=lambda pair: (pair[0].checkpoint_ns, pair[0].checkpoint_id))
            self._held = thread_id, [row for row, _ in found], [w for _, ws in found for w in ws]
        return self._held[1:]

    def _list(
        self, thread_id: str | None, keep: Callable[[CheckpointTuple], R], limit: int | None = None
    ) -> list[R]:
        """`keep` of each checkpoint, so that the application's objects don't pile up."""
        config: Any = None if thread_id is None else {"configurable": {"thread_id": thread_id}}

        async def gather() -> list[R]:
            return [keep(saved) async for saved in self._saver.alist(config, limit=limit)]

        try:
            try:
                return [keep(saved) for saved in self._saver.list(config, limit=limit)]
            except (NotImplementedError, asyncio.InvalidStateError):
                # Async only. A thread of its own, since a notebook's loop is already running.
                with ThreadPoolExecutor(1) as pool:
                    return pool.submit(asyncio.run, gather()).result()
        except Exception as error:  # the saver is not ours, and may raise anything
            what = "its threads" if thread_id is None else "the thread"
            why = f"{type(error).__name__}: {error}"
            raise StoreError(
                f"{type(self._saver).__name__} could not list {what}: {why}"
            ) from error


def serialize(value: Any) -> Payload:
    if isinstance(value, Payload):
        return value
    try:
        return Payload(*_serializer.dumps_typed(value))
    except (TypeError, ValueError):
        return Payload(f"a {type(value).__name__}, which has no plain form", b"")


def _head(saved: CheckpointTuple) -> tuple[str, bool, str, bytes]:
    """Sorts the root graph's newest checkpoint last in its thread."""
    place = saved.config["configurable"]
    is_root = not place.get("checkpoint_ns")
    return str(place["thread_id"]), is_root, str(saved.checkpoint["id"]), _metadata(saved)


def _metadata(saved: CheckpointTuple) -> bytes:
    kept = {key: value for key, value in (saved.metadata or {}).items() if key != "writes"}
    return json.dumps(kept, default=str, skipkeys=True).encode()


def _rows(saved: CheckpointTuple) -> tuple[CheckpointRow, list[WriteRow]]:
    ns, checkpoint_id = (
        saved.config["configurable"].get("checkpoint_ns", ""),
        saved.checkpoint["id"],
    )
    parent = (
        saved.parent_config["configurable"].get("checkpoint_id") if saved.parent_config else None
    )
    values = saved.checkpoint.get("channel_values", {})
    bare = serialize({**saved.checkpoint, "channel_values": {}})
    blobs = {channel: serialize(value) for channel, value in values.items()}
    writes: list[WriteRow] = []
    counts: Counter[str] = Counter()
    for task_id, channel, value, *_ in saved.pending_writes or ():
        index, payload = SPECIAL_INDEXES.get(channel, counts[task_id]), serialize(value)
        counts[task_id] += index >= 0
        writes.append(
            WriteRow(ns, checkpoint_id, task_id, "", index, channel, payload.type, payload.data)
        )
    writes.sort(key=lambda write: (write.task_id, write.idx))
    return CheckpointRow(ns, checkpoint_id, parent or None, bare, _metadata(saved), blobs), writes
