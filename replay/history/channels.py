"""LangGraph's own channels: which of them are not state, and what they say runs next.

Each checkpoint version `v` routes differently. In 1 and 2 a static edge is a channel with its
source's name, and the entry is `start:X`. In 1 a router writes `branch:source:router:X`. From 3
on every edge is `branch:to:X`. Sends moved from `pending_sends` to a channel in 4.
"""

from functools import lru_cache
from typing import Any, TypeAlias

import msgspec
from msgspec import Raw, Struct

from replay.history.decode import MALFORMED, decode
from replay.history.steps import START

Control: TypeAlias = list[tuple[str, str, Raw]]
"""The name, type and bytes of each of LangGraph's own channels that holds a value."""

SENDS = "__pregel_tasks"
ERROR, INTERRUPT, RESUME = "__error__", "__interrupt__", "__resume__"
RESERVED = frozenset({START, SENDS, ERROR, INTERRUPT, RESUME}) | {
    "__no_writes__",
    "__return__",
    "__scheduled__",
    "__error_source_node__",
    "__pregel_push",
}
TRIGGERS = ("branch:", "join:", "start:")


def is_field(channel: str) -> bool:
    return channel not in RESERVED and not channel.startswith(TRIGGERS)


class Fields(dict[str, bool]):
    """`is_field` by channel name, worked out once for each."""

    def __missing__(self, channel: str) -> bool:
        return self.setdefault(channel, is_field(channel))


def due_nodes(control: Control) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The nodes that these channels make due: by Sends, and by edges."""
    sent: tuple[str, ...] = ()
    pulled: tuple[str, ...] = ()
    for channel, kind, raw in control:
        if channel == SENDS:
            sent = send_targets(kind, raw)
        elif (
            node := _triggered_node(channel, kind, bytes(raw) if channel != START else b"")
        ) and node not in pulled:
            pulled += (node,)
    return sent, pulled


@lru_cache(maxsize=1024)
def _triggered_node(channel: str, kind: str, data: bytes) -> str | None:
    if not channel.startswith(TRIGGERS):
        return START if channel == START else None
    node, value = channel.rpartition(":")[2], decode(kind, data)
    match value:
        case [arrived, bool(ready)]:  # a deferred node
            return node if ready and _all_arrived(channel, arrived) else None
    return node if _all_arrived(channel, value) else None


def _all_arrived(channel: str, arrived: Any) -> bool:
    if not channel.startswith("join:"):
        return True
    sources = channel.split(":")[1].split("+")
    names = "+".join(map(str, arrived)).split("+") if isinstance(arrived, list) else ()
    return all(source in names for source in sources)


class _SendHead(Struct, array_like=True):
    """The start of a stored Send. Its argument may be a copy of the state, and is never decoded."""

    module: Raw
    name: Raw
    args: list[Raw]


_send_head = msgspec.msgpack.Decoder(_SendHead)
_sends = msgspec.msgpack.Decoder(
    ext_hook=lambda _, data: {"node": msgspec.msgpack.decode(_send_head.decode(data).args[0])}
)


def send_targets(kind: str, raw: Raw | bytes) -> tuple[str, ...]:
    """The nodes that a stored Send, or a list of them, is addressed to."""
    if len(raw) <= 2:
        return ()
    try:
        sends = _sends.decode(raw) if kind == "msgpack" else decode(kind, raw)
        return tuple([str(s["node"]) for s in (sends if isinstance(sends, list) else [sends])])
    except MALFORMED:
        return ()


def static_successors(seen: Any, control: Control) -> tuple[str, ...]:
    """In `v` 1 and 2, the nodes that a static edge has led to before, from those that just ran."""
    finished = [name for name, _, _ in control if is_field(name)]
    return tuple(
        node
        for node, triggers in (seen.items() if isinstance(seen, dict) else ())
        if node != INTERRUPT and isinstance(triggers, dict) and any(f in triggers for f in finished)
    )
