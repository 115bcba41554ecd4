"""Following one namespace's state from checkpoint to checkpoint."""

from collections.abc import Mapping

from msgspec import Raw

from replay.history.channels import Control, Fields
from replay.history.decode import decode
from replay.history.incremental import Decoded, decode_after
from replay.history.payloads import PLAIN_TYPES, Checkpoint, Unwrap
from replay.history.values import State
from replay.stores.rows import Payload


class StateReader:
    """Decodes each checkpoint's fields, reusing what it decoded for the one before."""

    def __init__(self, unwrap: Unwrap) -> None:
        self.is_field = Fields()
        self._unwrap = unwrap
        self._decoded: dict[str, Decoded] = {}
        self._unwrapped: dict[str, tuple[Payload, Payload]] = {}

    def read(
        self, checkpoint: Checkpoint, kind: str, blobs: Mapping[str, Payload] | None
    ) -> tuple[State, Control]:
        """The state, and LangGraph's own channels, which stay encoded."""
        values = checkpoint.channel_values
        kinds = self._add_blobs(values, kind, blobs) if blobs else None
        state, control, decoded = {}, [], self._decoded
        for name, raw in values.items():
            if kinds:
                kind = kinds[name]
            previous = decoded.get(name)
            if previous is not None and previous.raw == raw and previous.kind == kind:
                previous.raw = raw  # a Raw keeps its whole row alive: let the older row go
                state[name] = previous.value
                continue
            if checkpoint.v <= 2 and previous is None and _names_itself(name, kind, raw):
                self.is_field[name] = False
            if self.is_field[name]:
                decoded[name] = now = decode_after(previous, kind, raw)
                state[name] = now.value
            else:
                control.append((name, kind, raw))
        return state, control

    def _add_blobs(
        self, values: dict[str, Raw], inline_kind: str, blobs: Mapping[str, Payload]
    ) -> dict[str, str]:
        """Put the blobs among the inline values, and give the type of each."""
        kinds = dict.fromkeys(values, inline_kind)
        for name, payload in blobs.items():
            if payload.type not in PLAIN_TYPES:
                if name not in self._unwrapped or self._unwrapped[name][0] is not payload:
                    self._unwrapped[name] = payload, self._unwrap(payload)
                payload = self._unwrapped[name][1]
            if payload.type != "empty":
                values[name], kinds[name] = Raw(payload.data), payload.type
        return kinds


def _names_itself(name: str, kind: str, raw: Raw) -> bool:
    """In `v` 1 and 2 each node has a channel that holds the node's name."""
    return len(raw) < 200 and decode(kind, raw) == name
