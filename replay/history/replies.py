"""Which message answers which tool call."""

from collections.abc import Iterable

from replay.history.messages import Message


def pair_replies(messages: Iterable[Message]) -> dict[tuple[int, int], int]:
    """The index of each reply, by the index of the calling message and of the call in it.

    Models reuse ids, or give none. A reply then goes to the latest message that still waits.
    """
    pairs: dict[tuple[int, int], int] = {}
    waiting: dict[str | None, list[tuple[int, int]]] = {}
    for at, message in enumerate(messages):
        for number, call in reversed(list(enumerate(message.tool_calls))):
            waiting.setdefault(call.id, []).append((at, number))
        if message.role == "tool" and waiting.get(message.tool_call_id):
            pairs[waiting[message.tool_call_id].pop()] = at
    return pairs
