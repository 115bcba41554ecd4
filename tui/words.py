"""A word-level diff of two texts, spelled as git spells it: `[-gone-]{+new+}`."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from difflib import SequenceMatcher

from textual.content import Content

from replay.tui.ink import ADDED, MUTED, REMOVED, literal

CONTEXT = 60
"""Characters kept on each side of a difference."""
MAX_COMPARED = 6000
"""Characters compared word by word, from the first difference on: the cost is quadratic."""
MAX_EDIT = 500


def word_diff(before: str, after: str) -> Content:
    head = _shared_start(before, after)
    tail = _shared_start(before[head:][::-1], after[head:][::-1])
    start = max(head - 2 * CONTEXT, 0)
    spare = max(tail - 2 * CONTEXT, 0)
    old, new = (text[start : len(text) - spare] for text in (before, after))
    parts = list(_edits(_words(old[:MAX_COMPARED]), _words(new[:MAX_COMPARED])))
    if max(len(old), len(new)) > MAX_COMPARED:
        parts.append(Content.styled(f" (compared up to character {start + MAX_COMPARED:,})", MUTED))
    return Content.assemble(*parts)


def _shared_start(a: str, b: str) -> int:
    """By halving, since comparing slices is far quicker than a loop over characters."""
    return bisect_left(range(min(len(a), len(b))), True, key=lambda n: a[: n + 1] != b[: n + 1])


def _words(text: str) -> list[str]:
    return re.findall(r"\w+|\s+|.", text)


def _edits(old: list[str], new: list[str]) -> Iterator[Content]:
    for tag, i, end_i, j, end_j in _phrases(old, new):
        gone, come = "".join(old[i:end_i]), "".join(new[j:end_j])
        if tag == "equal":
            yield _context(gone, opens=i == j == 0, closes=(end_i, end_j) == (len(old), len(new)))
            continue
        if gone:
            yield literal(f"[-{_clipped(gone)}-]", REMOVED)
        if come:
            yield literal(f"{{+{_clipped(come)}+}}", f"bold {ADDED}")


def _phrases(old: list[str], new: list[str]) -> list[tuple[str, int, int, int, int]]:
    """The edits, with those that only a space keeps apart joined into one."""
    found: list[tuple[str, int, int, int, int]] = []
    for tag, i, end_i, j, end_j in SequenceMatcher(None, old, new).get_opcodes():
        if tag != "equal" and len(found) > 1 and old[found[-1][1] : i] == [" "]:
            i, j = found[-2][1], found[-2][3]
            del found[-2:]
        found.append((tag, i, end_i, j, end_j))
    return found


def _context(text: str, opens: bool, closes: bool) -> Content:
    if len(text) <= (CONTEXT if opens or closes else 2 * CONTEXT):
        return literal(text)
    kept = literal("" if opens else text[:CONTEXT]), literal("" if closes else text[-CONTEXT:])
    return Content.styled(" … ", MUTED).join(kept)


def _clipped(text: str) -> str:
    if len(text) <= MAX_EDIT:
        return text
    return f"{text[:MAX_EDIT]}… {len(text) - MAX_EDIT:,} more characters"
