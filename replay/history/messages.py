"""One view of chat messages, whichever library or shorthand they were stored in."""

import json
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from replay.history.steps import Step
from replay.history.values import Path

ROLES = {role: role for role in ("human", "ai", "system", "tool", "chat", "remove")}
ROLES |= {"user": "human", "assistant": "ai", "developer": "system", "function": "tool"}
ROLES |= {"AIMessageChunk": "ai", "HumanMessageChunk": "human", "ToolMessageChunk": "tool"}
SEARCH_DEPTH = 3
"""How far into a new value messages are looked for."""


class ToolCall(Struct, frozen=True, gc=False):
    id: str | None
    name: str
    args: Any


class Message(Struct, frozen=True, gc=False):
    role: str
    """`human`, `ai`, `system`, `tool` or `chat`."""
    text: str
    id: str | None = None
    name: str | None = None
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str | None = None
    failed: bool = False
    """A tool's reply with the status `error`."""
    model: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None


def role_of(value: Any) -> str | None:
    """The role, if the value is a message: LangChain's, `{role, content}` or `[role, text]`."""
    if type(value) is dict:
        if "content" in value or "tool_calls" in value:
            role = value.get("type") if "role" not in value else value["role"]
            return ROLES.get(role) if type(role) is str else None
    elif type(value) is list and len(value) == 2 and type(value[0]) is type(value[1]) is str:
        return None if value[1] in ROLES else ROLES.get(value[0])
    return None


def as_message(value: Any) -> Message | None:
    if (role := role_of(value)) is None:
        return None
    if isinstance(value, list):
        return Message(role, value[1])
    get = value.get
    text, message_id, name = text_of(get("content")), _str(get("id")), _str(get("name"))
    if role == "tool":
        call_id = _str(get("tool_call_id"))
        return Message(role, text, message_id, name, (), call_id, get("status") == "error")
    calls = (*_list(get("tool_calls")), *_list(get("invalid_tool_calls")))
    about = _map(get("response_metadata"))
    usage = _map(get("usage_metadata") or about.get("token_usage") or about.get("usage"))
    return Message(
        role,
        text,
        message_id,
        name,
        tuple([_tool_call(call) for call in calls if type(call) is dict]),
        model=_str(about.get("model_name") or about.get("model")),
        input_tokens=_int(usage.get("input_tokens", usage.get("prompt_tokens"))),
        output_tokens=_int(usage.get("output_tokens", usage.get("completion_tokens"))),
    )


def text_of(content: Any) -> str:
    """The text of a message's content, which may be a list of blocks."""
    if type(content) is str:
        return content
    if isinstance(content, list):
        return "\n".join(filter(None, map(text_of, content)))
    if isinstance(content, dict) and content.get("type") in ("text", "tool_use", "thinking"):
        return text_of(content.get("text"))
    return "" if content is None else str(content)


def added_messages(step: Step) -> list[tuple[Path, Message]]:
    """The messages that a step brought into its state, each with its path."""
    found: list[tuple[Path, Message]] = []
    for change in step.changes:
        if type(change.after) is dict and (message := as_message(change.after)):
            found.append((change.path, message))
        elif type(change.after) in (dict, list):
            found += messages_in(change.after, change.path)
    return found


def messages_in(value: Any, path: Path = (), depth: int = 0) -> Iterator[tuple[Path, Message]]:
    """The value if it is a message, or else the messages in its lists and maps."""
    may_be_one = type(value) is dict or (path and type(path[-1]) is int)  # a pair, only as an item
    if may_be_one and (message := as_message(value)):
        yield path, message
    elif depth < SEARCH_DEPTH:
        is_chat = isinstance(value, list) and value and role_of(value[-1])
        items = value.items() if isinstance(value, dict) else enumerate(value if is_chat else ())
        for key, item in items:
            if type(item) in (dict, list):
                yield from messages_in(item, (*path, key), depth + 1)


def _tool_call(call: dict[str, Any]) -> ToolCall:
    function = _map(call.get("function"))  # OpenAI's own form
    args = call.get("args", function.get("arguments"))
    if type(args) is str:
        try:
            args = json.loads(args) if args.count("[") + args.count("{") < 100 else args
        except ValueError:
            args = args.strip()
    return ToolCall(
        _str(call.get("id")), _str(call.get("name") or function.get("name")) or "?", args
    )


def _str(value: Any) -> str | None:
    return value if type(value) is str else None


def _int(value: Any) -> int | None:
    return value if type(value) is int else None


def _list(value: Any) -> list[Any]:
    return value if type(value) is list else []


def _map(value: Any) -> dict[str, Any]:
    return value if type(value) is dict else {}
