"""Decoding only the part of a value that differs from its predecessor.

Each checkpoint repeats the whole state, so stored bytes grow with the square of the steps. Here
bytes are compared before they are decoded, and what is equal keeps the object that it already had.
"""

from typing import Any

from msgspec import Raw, Struct

from replay.history.decode import MALFORMED, decode, decoders
from replay.history.values import Undecodable

WORTH_SPLITTING = 512
MAX_SPLITS = 4
"""How many levels of maps are split; below that a changed value is decoded whole."""
FEW_MISSES = 8

_LISTS, _MAPS = decoders(list[Raw]), decoders(dict[str, Raw])
_ARRAY_HEADERS = {**dict.fromkeys(range(0x90, 0xA0), 1), 0xDC: 3, 0xDD: 5}


class Decoded(Struct, gc=False):
    """A value beside the bytes that it came from."""

    kind: str
    raw: Raw
    value: Any
    parts: "dict[str, Decoded] | None" = None


def decode_after(previous: Decoded | None, kind: str, raw: Raw, depth: int = 0) -> Decoded:
    """Decode `raw`, which differs from `previous`, reusing whatever the two share."""
    if previous and len(raw) > WORTH_SPLITTING and previous.kind == kind and kind in _LISTS:
        try:
            if type(previous.value) is list:
                return Decoded(kind, raw, _list_after(previous, raw))
            if type(previous.value) is dict and depth < MAX_SPLITS:
                return _map_after(previous, raw, depth)
        except MALFORMED:
            pass  # no longer a bare list or map, so nothing can be reused
    return Decoded(kind, raw, decode(kind, raw))


def _map_after(previous: Decoded, raw: Raw, depth: int) -> Decoded:
    kind, known = previous.kind, previous.parts or {}
    items = _MAPS[kind](raw)
    if kind == "json" and "lc" in items:
        raise ValueError("an object's wrapper, not a map")
    parts = {}
    for key, item in items.items():
        part = known.get(key)
        if part is not None and part.raw == item:
            part.raw = item  # a Raw keeps its whole row alive: let the older row go
        else:
            part = decode_after(part, kind, item, depth + 1)
        parts[key] = part
    return Decoded(kind, raw, {key: part.value for key, part in parts.items()}, parts)


def _list_after(previous: Decoded, raw: Raw) -> list[Any]:
    kind, values = previous.kind, previous.value
    if (
        tail := _appended(kind, memoryview(previous.raw), memoryview(raw), len(values))
    ) is not None:
        added = decode(kind, tail)
        if not isinstance(added, Undecodable):
            return [*values, *added]
    old, new = _LISTS[kind](previous.raw), _LISTS[kind](raw)
    misses = [i for i, (was, now) in enumerate(zip(old, new, strict=False)) if was != now]
    moved = dict(zip(map(bytes, old), values, strict=True)) if len(misses) > FEW_MISSES else {}
    result: list[Any] = values[: len(new)] + [None] * (len(new) - len(old))
    for i in (*misses, *range(len(old), len(new))):
        item = bytes(new[i])
        result[i] = moved[item] if item in moved else decode(kind, item)
    return result


def _appended(kind: str, old: memoryview, new: memoryview, old_count: int) -> bytes | None:
    """If the list `new` is `old` and then some, an encoded list of just those items."""
    if kind == "json":
        end = len(old) - 1
        if old[0] == ord("[") and Raw(old[:end]) == Raw(new[:end]) and new[end] == ord(","):
            return b"[" + new[end + 1 :]
        return None
    old_header, header = _ARRAY_HEADERS[old[0]], _ARRAY_HEADERS[new[0]]
    count = new[0] & 0x0F if header == 1 else int.from_bytes(new[1:header])
    end = header + len(old) - old_header
    if count > old_count and Raw(old[old_header:]) == Raw(new[header:end]):  # one memcmp, no copy
        return b"\xdd" + (count - old_count).to_bytes(4) + new[end:]
    return None
