"""Rebuilding a DeltaChannel's value from its writes.

Only snapshots and writes are stored, and the reducer is not named. Lists are joined, messages
merged by id, maps merged and numbers added: a guess, which each step that rests on it declares.
"""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from msgspec import UNSET

from replay.history.messages import role_of
from replay.history.metadata import Metadata
from replay.history.objects import OVERWRITE
from replay.history.values import State, Undecodable
from replay.history.writes import PendingWrites
from replay.stores.rows import WriteRow

REMOVE_ALL = "__remove_all__"


class DeltaFields:
    """The DeltaChannels of one namespace."""

    def __init__(self, pending: PendingWrites) -> None:
        self._pending = pending
        self._seen_ids: set[str] = set()  # spares a search of the list for each new message
        self.refuted: set[str] = set()
        """The fields for which a snapshot showed the guess to be wrong."""

    def rebuild(
        self,
        meta: Metadata,
        rows: Sequence[WriteRow],
        guessed_before: tuple[str, ...],
        before: State,
        state: State,
    ) -> tuple[str, ...]:
        """Put each field that has no snapshot here into `state`, and name the guessed ones."""
        guessed = []
        rows = rows if meta.source != "fork" else ()
        for field in sorted({*guessed_before, *meta.delta_fields}):
            value = before.get(field, UNSET)
            written = [self._pending.value(row) for row in rows if row.channel == field]
            if written and field not in guessed_before:
                self._note_ids(value)
            value = reduce(self._fold, written, value)
            if field in state:
                if meta.source == "loop" and not _agrees(value, state[field]):
                    self.refuted.add(field)
            elif value is not UNSET:
                state[field] = value
                guessed += [field] if written or field in guessed_before else []
        return tuple(guessed)

    def _note_ids(self, value: Any) -> None:
        if isinstance(value, list):
            ids = [item.get("id") for item in value if type(item) is dict]
            self._seen_ids.update(each for each in ids if type(each) is str)

    def _fold(self, value: Any, write: Any) -> Any:
        if isinstance(write, dict) and OVERWRITE in write:
            self._note_ids(write[OVERWRITE])
            return write[OVERWRITE]
        if isinstance(value, Undecodable) or isinstance(write, Undecodable):
            return value if isinstance(value, Undecodable) else write
        if role_of(write) or (isinstance(value, list) and not isinstance(write, list)):
            write = [write]
        if isinstance(write, list):
            return self._extend(value if isinstance(value, list) else [], write)
        if isinstance(write, dict):  # None deletes, as in the `files` of deepagents
            merged = {**value, **write} if isinstance(value, dict) else write
            return {k: v for k, v in merged.items() if v is not None or k not in write}
        if value is not UNSET and {type(value), type(write)} <= {int, float}:
            return value + write
        return write

    def _extend(self, value: list[Any], items: list[Any]) -> list[Any]:
        value = value.copy()
        for item in map(_as_stored, items):
            item_id = _message_id(item)
            removes = role_of(item) == "remove"
            if item_id == REMOVE_ALL:
                value.clear()
            elif item_id in self._seen_ids and item_id in (ids := list(map(_message_id, value))):
                at = ids.index(item_id)
                value[at : at + 1] = [] if removes else [item]
            elif not removes:
                value.append(item)
                self._seen_ids.update([item_id] if item_id else [])
        return value


def _agrees(guess: Any, snapshot: Any) -> bool:
    """Messages gain ids and defaults on their way into a state, so only their count is held."""
    if isinstance(guess, list) and isinstance(snapshot, list) and guess and role_of(guess[-1]):
        return len(guess) == len(snapshot)
    return guess is UNSET or bool(guess == snapshot)


def _as_stored(item: Any) -> Any:
    """Give a message written in shorthand the `type` and `content` that it has in a state."""
    if (role := role_of(item)) is None:
        return item
    if isinstance(item, list):
        return {"type": role, "content": item[1]}
    if "role" in item:
        return {"type": role, **{key: value for key, value in item.items() if key != "role"}}
    return item


def _message_id(item: Any) -> str | None:
    found = item.get("id") if isinstance(item, dict) and role_of(item) else None
    return found if isinstance(found, str) else None
