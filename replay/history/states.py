"""Following one namespace's state from checkpoint to checkpoint."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import UNSET, Raw

from replay.history.channels import is_field
from replay.history.decode import decode
from replay.history.delta import GuessedReducer
from replay.history.diff import same
from replay.history.incremental import Decoded, decode_after
from replay.history.payloads import PLAIN_TYPES, Checkpoint, Unwrap
from replay.history.values import State
from replay.stores.rows import Payload


class StateReader:
    """Decodes each checkpoint's fields, reusing what it decoded for the one before."""

    def __init__(self, unwrap: Unwrap) -> None:
        self._unwrap = unwrap
        self._decoded: dict[str, Decoded] = {}
        self._unwrapped: dict[str, tuple[Payload, Payload]] = {}
        self._is_field: dict[str, bool] = {}
        self._reducers: dict[str, GuessedReducer] = {}
        self.refuted: set[str] = set()
        """DeltaChannel fields for which a snapshot showed the guessed reducer to be wrong."""

    def read(
        self, checkpoint: Checkpoint, kind: str, blobs: Mapping[str, Payload] | None
    ) -> tuple[State, list[tuple[str, str, Raw]]]:
        """The state, and the name, type and bytes of each of LangGraph's own channels."""
        channels = [(name, kind, raw) for name, raw in checkpoint.channel_values.items()]
        if blobs:
            channels = [c for c in channels if c[0] not in blobs] + self._open(blobs)
        state, control, decoded = {}, [], self._decoded
        for channel in channels:
            name, kind, raw = channel
            if name not in self._is_field:
                self._is_field[name] = is_field(name) and not (
                    checkpoint.v <= 2 and len(raw) < 200 and decode(kind, raw) == name
                )
            if self._is_field[name]:
                decoded[name] = now = decode_after(decoded.get(name), kind, raw)
                state[name] = now.value
            else:
                control.append(channel)
        return state, control

    def is_field(self, channel: str) -> bool:
        known = self._is_field.get(channel)
        return is_field(channel) if known is None else known

    def rebuild(self, field: str, before: Any, writes: Iterable[Any]) -> Any:
        """A DeltaChannel's value between snapshots."""
        if field not in self._reducers:
            self._reducers[field] = GuessedReducer()
            self._reducers[field].note_snapshot(before)
        for write in writes:
            before = self._reducers[field].fold(before, write)
        return before

    def check_snapshot(self, field: str, guess: Any, snapshot: Any) -> None:
        """Messages gain ids and defaults on their way into a state, so only their count is held."""
        if isinstance(guess, list) and isinstance(snapshot, list) and len(guess) == len(snapshot):
            agrees = not guess or isinstance(guess[-1], dict) or same(guess, snapshot)
        else:
            agrees = guess is UNSET or guess == snapshot
        if not agrees:
            self.refuted.add(field)
            self._reducers[field].note_snapshot(snapshot)

    def _open(self, blobs: Mapping[str, Payload]) -> list[tuple[str, str, Raw]]:
        opened = []
        for name, payload in blobs.items():
            if payload.type not in PLAIN_TYPES:
                if name not in self._unwrapped or self._unwrapped[name][0] is not payload:
                    self._unwrapped[name] = payload, self._unwrap(payload)
                payload = self._unwrapped[name][1]
            if payload.type != "empty":
                opened.append((name, payload.type, Raw(payload.data)))
        return opened
