"""LangGraph's own channels: which of them are not state, and what they say runs next.

Each checkpoint version `v` routes differently. In 1 and 2 a static edge is a channel with its
source's name, and the entry is `start:X`. In 1 a router writes `branch:source:router:X`. From 3
on every edge is `branch:to:X`. Sends moved from `pending_sends` to a channel in 4.
"""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Raw, Struct

from replay.history.decode import MALFORMED, decode
from replay.history.steps import START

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


def triggered_node(channel: str, kind: str, raw: Raw) -> str | None:
    """The node that this channel's value makes due, if any."""
    if channel == START:
        return START
    if channel in RESERVED:
        return None
    node = channel.rpartition(":")[2]
    value = decode(kind, raw) if len(raw) > 1 else None
    match value:
        case [arrived, bool(ready)]:  # a deferred node
            return node if ready and _all_arrived(channel, arrived) else None
    return node if _all_arrived(channel, value) else None


def _all_arrived(channel: str, arrived: Any) -> bool:
    if not channel.startswith("join:"):
        return True
    sources = channel.split(":")[1].split("+")
    return isinstance(arrived, list) and all(source in arrived for source in sources)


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


def static_successors(seen: Mapping[str, Any], finished: list[str]) -> list[str]:
    """In `v` 1 and 2, the nodes that have followed the `finished` ones by a static edge before."""
    return [
        node
        for node, triggers in seen.items()
        if node != INTERRUPT and isinstance(triggers, dict) and any(f in triggers for f in finished)
    ]
