"""The plain form of the objects that LangGraph serializes by module and class name.

The names are only compared with the few below. Nothing is imported or called on their word.
"""

import math
import struct
from collections.abc import Callable
from datetime import date, time, timedelta, timezone
from pathlib import PurePosixPath
from typing import Any

from replay.history.values import Secret, Undecodable

OVERWRITE = "__overwrite__"
"""The key under which a write that bypasses its reducer holds the value."""

MESSAGE_TYPES = {
    "HumanMessage": "human",
    "AIMessage": "ai",
    "SystemMessage": "system",
    "ToolMessage": "tool",
    "FunctionMessage": "function",
    "ChatMessage": "chat",
    "RemoveMessage": "remove",
}
MAX_DIMENSIONS = 32
ARRAY_CODES = {"b1": "?", "i1": "b", "u1": "B", "i2": "h", "u2": "H", "i4": "i", "u4": "I"}
ARRAY_CODES |= {"i8": "q", "u8": "Q", "f2": "e", "f4": "f", "f8": "d"}


def _sorted(items: Any) -> list[Any]:
    """A set's order differs between processes, and must not look like a change."""
    try:
        return sorted(items)
    except TypeError:
        return sorted(items, key=repr)


def _time(
    hour: int = 0, minute: int = 0, second: int = 0, microsecond: int = 0, **rest: Any
) -> str:
    zone = rest.get("tzinfo")
    return f"{time(hour, minute, second, microsecond)}{f' {zone}' if zone else ''}"


def _uuid(digits: str) -> str:
    return "-".join((digits[:8], digits[8:12], digits[12:16], digits[16:20], digits[20:]))


def _path(*parts: str) -> str:
    return str(PurePosixPath(*parts))


PLAIN_FORMS: dict[tuple[str, str], Callable[..., Any]] = {
    ("builtins", "set"): _sorted,
    ("builtins", "frozenset"): _sorted,
    ("builtins", "bytes"): bytes.fromhex,
    ("builtins", "bytearray"): bytes.fromhex,
    ("uuid", "UUID"): _uuid,
    ("datetime", "date"): lambda *parts: date(*parts).isoformat(),
    ("datetime", "time"): _time,
    ("datetime", "timedelta"): lambda *parts: timedelta(*parts).total_seconds(),
    ("datetime", "timezone"): lambda offset, *name: str(timezone(timedelta(seconds=offset))),
    ("pathlib", "Path"): _path,
    ("pathlib", "PosixPath"): _path,
    ("pathlib", "WindowsPath"): _path,
    ("re", "compile"): lambda pattern, flags: pattern,
    ("langgraph", "Send"): lambda node, arg, *timeout: {"node": node, "args": arg},
    ("langgraph", "Overwrite"): lambda value, **rest: {OVERWRITE: value},
    # LangGraph JS names no module.
    ("", "Set"): _sorted,
    ("", "Map"): dict,
    ("", "RegExp"): lambda pattern, flags: pattern,
    ("", "Uint8Array"): lambda items: bytes(list(items)),
}


def plain_object(module: str, name: str, args: list[Any], kwargs: dict[str, Any]) -> Any:
    """A model or dataclass becomes its fields; an enum, date or decimal its one argument."""
    try:
        if form := PLAIN_FORMS.get((module.partition(".")[0], name)):
            return form(*args, **kwargs)
    except (TypeError, ValueError, OverflowError, AttributeError):
        return Undecodable(f"a malformed {name}")
    if len(args) == 1:
        return Secret(args[0]) if "Secret" in name else args[0]
    return args or kwargs


def plain_json_object(item: dict[str, Any]) -> Any:
    """The same for the `lc` wrappers of LangChain's JSON. Any other map stays as it is."""
    if item.get("lc") not in (1, 2):
        return item
    match item:
        case {"type": "undefined"}:
            return None
        case {"type": "delta_snapshot", "value": value}:
            return value
        case {"type": "constructor", "id": [*module, str(name)]}:
            args, kwargs = item.get("args") or [], item.get("kwargs") or {}
            if not isinstance(args, list) or not isinstance(kwargs, dict):
                return item
            if kind := MESSAGE_TYPES.get(name.removesuffix("Chunk")):
                return {"content": "", **kwargs, "type": kind}
            return plain_object(".".join(map(str, module)), name, args, kwargs)
    return item


def plain_array(dtype: str, shape: list[int], order: str, data: bytes) -> Any:
    """A numpy array as nested lists."""
    code = ARRAY_CODES.get(dtype[1:])
    if code is None or len(shape) > MAX_DIMENSIONS:
        return Undecodable(f"a numpy array of {dtype}")
    if not data:
        return []
    flat = struct.unpack(f"{'>' if dtype[0] == '>' else '<'}{math.prod(shape)}{code}", data)
    return _nest(list(flat), shape, order == "F") if shape else flat[0]


def _nest(flat: list[Any], shape: list[int], column_major: bool) -> list[Any]:
    if len(shape) == 1:
        return flat
    rows, size = shape[0], len(flat) // shape[0]
    parts = (
        flat[i::rows] if column_major else flat[i * size : (i + 1) * size] for i in range(rows)
    )
    return [_nest(part, shape[1:], column_major) for part in parts]
