"""Keeping stored text from acting on whatever displays it."""

import re

# Control characters but for tabs and line ends; bidi controls; halves of surrogate pairs.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
    "(?!(?<=\r)\n)"
)


def printable(text: str) -> str:
    r"""Spell out, as `\x1b` or `\u202e`, what could drive a terminal or reorder a line."""
    return text if text.isprintable() else _UNSAFE.sub(_spelled, text)


def _spelled(found: re.Match[str]) -> str:
    return found[0].encode("unicode_escape").decode()
