"""Telling new information from the same thing with a new id, clock or attempt number."""

import re
from collections.abc import Callable
from typing import Any

from replay.history.values import preview

COMPARED_CHARACTERS = 20_000
NEAR_IDENTICAL = 0.75
"""The share of words that two texts have in common when they say the same thing."""

_CLOCK = r"\d{4}-\d\d-\d\d[t ]\d\d:\d\d[\d:.,]*(?:z|[+-]\d\d:?\d\d)?|\b\d\d:\d\d:\d\d[\d.]*"
_EPOCH = r"\b1[5-9]\d{8}(?:\d{3}|\.\d+)?\b"
_RANDOM_ID = (
    r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?<![a-z\d])(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{6,}\b"
)
_LABELLED = (
    r"\b(?:(?:request|req|trace|correlation|span|call|run)[_ -]?id|nonce|idempotency[_ -]?key"
    r"|trace|timestamp|ts|elapsed\w*|latency\w*|took\w*|duration\w*|waited|retry[_ -]?(?:after|in))"
    r"""\\?["']?[:= ]+\\?["']?[\w.-]*\d[\w.-]*"""
    r"""|\b(?:attempts?|retry|retries|try|poll|round|iteration)\\?["']?[:=# ]+\d+"""
)
_VOLATILE = f"{_LABELLED}|{_CLOCK}|{_EPOCH}|{_RANDOM_ID}"


def as_text(value: Any) -> str:
    """Text to compare. Of a very long string, the start, the end and a hash of the rest."""
    if not isinstance(value, str):
        return preview(value, COMPARED_CHARACTERS)
    if len(value) <= COMPARED_CHARACTERS:
        return value
    half = COMPARED_CHARACTERS // 2
    return f"{value[:half]} {abs(hash(value[half:-half])) % 10**6}x {value[-half:]}"


def essence(value: Any, is_meant: Callable[[str], bool] | None = None) -> str:
    """The value as text without its ids and clocks, save those for which `is_meant` holds."""
    text = as_text(value).lower()
    if not any(digit in text for digit in "0123456789"):
        return text
    return re.sub(
        _VOLATILE, lambda found: found[0] if is_meant and is_meant(found[0]) else "~", text
    )


def without_numbers(text: str) -> str:
    return re.sub(r"\d[\d.,]*", "#", text)


def word_set(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", text))


def similarity(a: frozenset[str], b: frozenset[str]) -> float:
    return len(a & b) / max(len(a), len(b), 1)


class Memory:
    """Remembers texts, to say of each next one how new it is."""

    RECENT = 12

    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._patterns: set[str] = set()
        self._recent: list[frozenset[str]] = []

    def judge(self, value: Any) -> str:
        """`repeat`, `renumbered` (only its numbers are new), `reworded` or `new`."""
        text = essence(value)
        if text in self._seen:
            return "repeat"
        self._seen.add(text)
        pattern = without_numbers(text)
        if pattern in self._patterns:
            return "renumbered"
        self._patterns.add(pattern)
        words = word_set(pattern)
        alike = len(words) > 5 and any(similarity(words, w) >= NEAR_IDENTICAL for w in self._recent)
        self._recent = [*self._recent[-self.RECENT :], words]
        return "reworded" if alike else "new"
