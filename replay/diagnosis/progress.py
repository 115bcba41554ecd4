"""Is each lap producing new information? The signs that a field gives, by strength."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import pairwise
from typing import Any

from msgspec import Struct

from replay.diagnosis import counters
from replay.diagnosis import vocabulary as hints
from replay.diagnosis.novelty import Memory, as_text, essence
from replay.diagnosis.stalls import repeated_replies
from replay.diagnosis.text import Mention, Quote, Text, count, say
from replay.diagnosis.tracks import Track, Tracks, has_ceased, is_label
from replay.diagnosis.vocabulary import named
from replay.history.messages import as_message
from replay.history.values import Path

MOSTLY = 0.6
WORKLIST_ITEMS = 5000


class Strength(IntEnum):
    REPHRASED = 1
    """New text that replaces or follows the old, as in a rewrite loop, stuck or not."""
    TICKING = 2
    """A number that is not a plain count of passes moves one way."""
    COUNTED = 3
    """A position or a count of work moves on."""
    COLLECTED = 4
    """Distinct results pile up."""
    LEARNED = 5
    """New input arrives, or a measure keeps improving."""
    MEASURED = 6
    """A known amount of work is being used up."""


class Advance(Struct, frozen=True):
    """One sign that a loop was still getting somewhere at its end."""

    strength: Strength
    says: Text
    path: Path = ()
    left: float | None = None
    """How many laps the remaining work would take at this pace, where it can be counted."""


def advances(tracks: Tracks) -> list[Advance]:
    """The signs of progress in the state and in people's answers, strongest first."""
    moving = [track for track in tracks if not track.frozen and track.is_readable]
    found = [_of_number(t) if t.numbers else _of_shrinking(t) or _of_entries(t) for t in moving]
    found += [_of_worklist(track, moving) for track in tracks if not any(track.moved_in)]
    found.append(_of_answers(tracks))
    return sorted(filter(None, found), key=lambda advance: -advance.strength)


def _of_number(track: Track) -> Advance | None:
    numbers = track.numbers
    if len(numbers) < 3 or counters.is_clock(track) or counters.runs_away(track):
        return None
    moved = _went(track)
    pace = abs(numbers[-1] - numbers[1]) / (len(numbers) - 2)
    if goal := counters.goal_of(track):
        if numbers[-1] > goal.value:
            return None
        says = say(moved, " of ", Quote(goal.value, goal.path), " (", Mention(goal.path), ")")
        sure = named(track.path, hints.POSITIONS) or not counters.counts_effort(track)
        left = (goal.value - numbers[-1]) / pace
        return Advance(Strength.COUNTED, says, track.path, left) if sure else None
    if counters.counts_effort(track) or counters.fell_past_zero(track):
        return None
    if track.direction and named(track.path, hints.POSITIONS):
        return _of_position(track, moved, pace)
    if not counters.is_even(track) and _keeps_setting_records(numbers[1:]):
        is_measure = isinstance(track.value, float) or named(track.path, hints.VERDICTS)
        return Advance(Strength.LEARNED if is_measure else Strength.TICKING, moved, track.path)
    if track.direction < 0 and track.value > 0:
        return Advance(Strength.COUNTED, moved, track.path)
    if track.direction and counters.strides(track) != {1}:
        return Advance(Strength.TICKING, moved, track.path)
    return None


def closing_in(track: Track, others: str) -> Advance:
    """A number that is on its way to where other threads left the cycle."""
    says = say(_went(track), f", toward the value at which {others} left this cycle")
    return Advance(Strength.MEASURED, says, track.path)


def _went(track: Track) -> Text:
    first, last = (Quote(number, track.path) for number in (track.numbers[0], track.numbers[-1]))
    return say(Mention(track.path), " went from ", first, " to ", last)


def _of_position(track: Track, moved: Text, pace: float) -> Advance:
    if track.direction < 0:
        return Advance(Strength.COUNTED, moved, track.path, max(track.value, 0) / pace)
    lists = [t for t in track.tracks if isinstance(t.value, list) and not any(t.moved_in)]
    if indexed := [each for each in lists if len(each.value) >= track.value > 0]:
        total = len(indexed[0].value)
        says = say(moved, f", and ", Mention(indexed[0].path), f" has {count(total, 'item')}")
        return Advance(Strength.MEASURED, says, track.path, (total - track.value) / pace)
    return Advance(Strength.COUNTED, moved, track.path)


def _keeps_setting_records(numbers: Sequence[float]) -> bool:
    """A score that climbs or an error that falls, dips allowed. Noise sets few records."""
    for sign in (1, -1):
        signed = [sign * number for number in numbers]
        records = [i for i in range(1, len(signed)) if signed[i] > max(signed[:i])]
        if len(records) >= max(2, MOSTLY * (len(signed) - 1)) and records[-1] >= len(signed) - 2:
            return True
    return False


def _of_shrinking(track: Track) -> Advance | None:
    sizes = track.sizes
    peak = sizes.index(max(sizes)) if sizes else 0
    lows = [i for i in range(peak + 1, len(sizes)) if sizes[i] < min(sizes[peak:i])]
    if track.is_chat or len(lows) < 2 or has_ceased(lows, len(sizes)):
        return None
    pace = (sizes[peak] - sizes[-1]) / (len(sizes) - 1 - peak)
    says = say(
        Mention(track.path), f" went down from {sizes[peak]:,} to {count(sizes[-1], 'item')}"
    )
    return Advance(Strength.MEASURED, says, track.path, sizes[-1] / pace) if pace > 0 else None


def _of_entries(track: Track) -> Advance | None:
    field, entries = Mention(track.path), track.entries
    if track.is_chat:
        replies = ((lap, as_message(entry)) for lap, entry in entries)
        entries = [(lap, m.text) for lap, m in replies if m and m.text and m.role != "tool"]
    elif is_label(track.value) or isinstance(track.value, str):
        if named(track.path, hints.POSITIONS | {"token", "next"}) and _all_differ(
            track.by_lap[-4:]
        ):
            return Advance(Strength.COUNTED, say(field, " had a new value on each lap"), track.path)
    judged = _judge(entries)
    if not track.is_chat and (track.accumulates or _is_edited(track)):
        data = _news(judged, ("new",)) or (_holds_data(track) and _news(judged, NOT_REPEATS))
        if data and _ongoing(data, track):
            grew = f" grew to {count(track.sizes[-1], 'item')}" if track.sizes else " kept growing"
            return Advance(Strength.COLLECTED, say(field, grew, " with new content"), track.path)
    if _ongoing(_news(judged, ("new", "renumbered") if track.is_chat else NOT_REPEATS), track):
        return Advance(Strength.REPHRASED, say(field, " had new content on each lap"), track.path)
    return None


NOT_REPEATS = ("new", "renumbered", "reworded")


def _judge(entries: Iterable[tuple[int, Any]]) -> dict[int, set[str]]:
    memory, judged = Memory(), dict[int, set[str]]()
    for lap, entry in entries:
        judged.setdefault(lap, set()).add(memory.judge(entry))
    return judged


def _news(judged: dict[int, set[str]], kinds: tuple[str, ...]) -> list[int]:
    """The laps that brought entries of these kinds, if most of the later ones did."""
    laps = [lap for lap, found in judged.items() if not found.isdisjoint(kinds)]
    later = list(judged)[-max(len(judged) // 2, 4) :]
    return laps if sum(lap in laps for lap in later) >= MOSTLY * len(later) else []


def _ongoing(laps: list[int], track: Track) -> bool:
    return len(laps) > 1 and not has_ceased(laps, track.laps)


def _all_differ(values: list[Any]) -> bool:
    return len(set(map(as_text, values))) == len(values)


def _is_edited(track: Track) -> bool:
    """Items are changed where they stand, as when tasks are ticked off one by one."""
    places = {
        c.path[len(track.path)]
        for _, c in track.changes[-8:]
        if len(c.path) > len(track.path) and c.op == "replace"
    }
    return len(places) > 2 and len({lap for lap, _ in track.changes[-8:]}) >= len(places)


def _holds_data(track: Track) -> bool:
    """Entries that differ only in numbers are data in records, maps and codes; in prose, a log."""
    last = track.entries[-1][1] if track.entries else ""
    is_log = named(track.path, hints.ATTEMPTS | hints.TROUBLES | hints.LOGS)
    return not is_log and not (isinstance(last, str) and last.count(" ") > 1)


def _of_worklist(worklist: Track, moving: list[Track]) -> Advance | None:
    """A fixed list whose items turn up in the state one after another."""
    if not isinstance(worklist.value, list | dict) or worklist.is_chat or len(worklist.value) < 4:
        return None
    items = list(worklist.value)[:WORKLIST_ITEMS]
    names = [name for name in map(_name_of, items) if name]
    fresh: dict[int, str] = {}
    for track in moving:
        for lap, entry in track.entries if not track.numbers else ():
            fresh[lap] = f"{fresh.get(lap, '')} {as_text(entry)[:2000]}"
    reached: dict[str, int] = {}
    for lap in sorted(fresh):
        reached |= {name: lap for name in names if name not in reached and name in fresh[lap]}
    laps = sorted(set(reached.values()))
    if len(laps) < 3 or not _ongoing(laps, worklist):
        return None
    pace = len(reached) / (worklist.laps - worklist.tracks.first_lap)
    done = min(round(pace * worklist.laps), len(worklist.value))
    says = say(
        f"it had reached {done:,} of the {len(worklist.value):,} items in ", Mention(worklist.path)
    )
    return Advance(Strength.MEASURED, says, worklist.path, (len(worklist.value) - done) / pace)


def _name_of(item: Any) -> str | None:
    if isinstance(item, dict):
        item = next((value for value in item.values() if isinstance(value, str)), None)
    return item[:60] if isinstance(item, str) and len(item) > 1 else None


def _of_answers(tracks: Tracks) -> Advance | None:
    """What people said at interrupts, or put into the state at breakpoints."""
    said = [
        (lap, value)
        for lap, (start, end) in enumerate(pairwise(tracks.lap_ends), tracks.first_lap)
        for step in tracks.steps[start:end]
        for value in (
            *(answer.value for answer in step.answers),
            *(essence(_words(c.after)) for c in step.changes if step.source == "update"),
        )
    ]
    judged = _judge(said)
    for strength, kinds in (
        (Strength.LEARNED, ("new", "reworded")),
        (Strength.COUNTED, NOT_REPEATS),
    ):
        if len(laps := _news(judged, kinds)) > 1 and not has_ceased(laps, len(tracks.loop)):
            asks_again = any(reply.role == "ai" for _, reply in repeated_replies(tracks))
            says = say("each pause brought a new answer")
            return Advance(Strength.COUNTED if asks_again else strength, says)
    return None


def _words(value: Any) -> Any:
    return message.text if (message := as_message(value)) else value
