"""Stored text and values, cut to the room that a written report has for them."""

import json
from typing import Any

from replay.exporters.terminal import printable
from replay.history.values import preview


def clipped(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def one_line(text: str, width: int) -> str:
    return clipped(printable(text[: width + 1].replace("\n", " ").replace("\r", " ")), width)


def json_lines(value: Any, room: int) -> list[str]:
    """Indented JSON, cut after `room` characters. A secret type stays hidden."""
    text, encoder = "", json.JSONEncoder(ensure_ascii=False, indent=2, default=preview)
    try:
        for piece in encoder.iterencode(value):
            if len(text := text + piece) > room:
                break
    except TypeError:  # a key that JSON has no spelling for
        text = preview(value, room)
    cut = ["… cut here: the JSON export holds all of it"] if len(text) > room else []
    return [*printable(text[:room]).split("\n"), *cut]
