"""Finding secrets inside a text by the name that stands before them.

This covers JSON, reprs, URLs, headers, XML, command lines and "my password is". As in
`secret_shapes`, the search takes linear time and compiles nothing that a text doesn't call for.
"""

import re
from collections.abc import Iterator

from replay.exporters.secret_names import CLUES, Hint, fits, hint_of, words
from replay.exporters.secret_shapes import Span

# Matched on lower-case text, from the clue inside a name to the start of the value.
LABEL = (
    rf"(?P<name>(?:{'|'.join(CLUES)})[\w-]{{0,60}}+(?: number\b)?)"
    r"(?:\\{0,8}+[\"']?\]?[ \t]{0,8}+(?:=>|:=|=(?!=)|:(?!//))[ \t]{0,8}+|(?P<tag>>)"
    r"|(?P<prose> (?:is:? )?))"
)
NAME_START_REVERSED = r"[\w-]*+(?: (?i:ipa|ssecca|etavirp|terces)\b)?"  # as in "API key"
QUOTED = r"(?:Secret\w{0,5}\()?b?(\\{0,8}+[\"'])(?P<value>(?:(?!\1)\\*+[^\n])*+)"
# A comma, semicolon or ampersand belongs to the value unless another pair or a space follows.
BARE = (
    r"(?:(?:Bearer|Basic|Token|Bot) )?+"
    r"(?P<value>(?:[^\s&,;\"'\\]|[&,;](?![\w-]{0,40}+=|[\s\"']|$))*+)"
)
DIGITS = r"\\{0,8}+[\"']?(?P<value>[+(]?\d[\d ().-]{0,30}\d)"
IN_TAG = r"(?P<value>[^<\n]*+)"
COOKIES = r"(?P<value>[^\n\"']*+)"
STRINGS_AND_BRACKETS = r"""\"(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?|[\[\]{}]"""
NOT_VALUES = words("none null nil true false required missing invalid expired unknown str")


def labelled_secrets(text: str, *, code: bool = False) -> Iterator[Span]:
    """In source `code` only quoted values count: any other is an expression."""
    lowered = text.encode("ascii", "replace").lower().decode()  # keeps every position
    if not any(map(lowered.__contains__, CLUES)):
        return
    label, at = re.compile(LABEL), 0
    while found := label.search(lowered, at):
        at, before = found.end(), text[max(found.start() - 60, 0) : found.start()]
        start = re.match(NAME_START_REVERSED, before[::-1])
        name = text[found.start() - (start.end() if start else 0) : found.end("name")]
        if found["tag"] and not text.endswith(f"<{name}>", 0, at):
            continue
        hint = hint_of(name)
        if hint and (span := _value(text, found, name, hint, code)):
            at = span[1]
            if fits(hint, text[span[0] : at]):
                yield *span, "secret" if hint == "token" else hint


def _value(
    text: str, label: re.Match[str], name: str, hint: Hint, code: bool
) -> tuple[int, int] | None:
    at = label.end()
    if hint in ("phone", "card"):
        return _span(DIGITS, text, at)
    if (quoted := _span(QUOTED, text, at)) or code:
        return quoted
    in_prose = (label["prose"] and not name.startswith("--")) or label[0] == "pass: "
    if in_prose and not re.search(r"^(?=\S{3})\S*\d", text[at : at + 100]):
        return None  # after "password" or "password is", a word is more of the sentence
    if text.startswith(("{", "["), at):
        return at, _end_of_brackets(text, at)
    is_cookie = name.lower().endswith("cookie") and not label["prose"]
    start, end = _span(IN_TAG if label["tag"] else COOKIES if is_cookie else BARE, text, at) or (
        0,
        0,
    )
    value = text[start:end].rstrip(".)]}")
    is_count = hint == "token" and re.fullmatch(r"[\d.,]{1,7}", value)
    if is_count or value.lower() in NOT_VALUES:
        return end, end
    return start, start + len(value)


def _span(pattern: str, text: str, at: int) -> tuple[int, int] | None:
    found = re.compile(pattern).match(text, at)
    return found.span("value") if found else None


def _end_of_brackets(text: str, start: int) -> int:
    depth = 0
    for found in re.compile(STRINGS_AND_BRACKETS).finditer(text, start):
        depth += (found[0] in "[{") - (found[0] in "]}")
        if not depth:
            return found.end()
    return len(text)
