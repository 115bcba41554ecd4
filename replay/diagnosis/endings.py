"""A loop that ended: did it get what it was waiting for, or did a guard end it?"""

from collections import Counter
from typing import Any

from msgspec import UNSET

from replay.diagnosis import counters
from replay.diagnosis import vocabulary as hints
from replay.diagnosis.novelty import essence
from replay.diagnosis.stalls import Sign, signs_of
from replay.diagnosis.tracks import FROZEN_LAPS, Track, Tracks
from replay.diagnosis.vocabulary import named


def left_on_news(tracks: Tracks) -> bool:
    """Whether the last lap brought a value that would explain leaving, such as "paid"."""
    last_lap = len(tracks.loop) - 1
    for track in tracks:
        if last_lap not in track.moved_in or (track.direction and len(track.moved_in) > 2):
            continue
        fresh = [entry for lap, entry in track.entries if lap == last_lap]
        habit = Counter(essence(entry) for lap, entry in track.entries if lap < last_lap)
        is_rare = len(habit) <= max(habit.total() // 2, 1)  # not text that is new every time
        if track.is_chat or not is_rare or counters.is_clock(track):
            continue
        if not fresh or any(essence(e) not in habit and not _is_surrender(track, e) for e in fresh):
            return True
    return False


def gave_up(tracks: Tracks) -> bool:
    """Whether the way out looks like a guard's: a give-up node or status, or work left undone."""
    ending = [*tracks.loop.lap(len(tracks.loop) - 1), *tracks.loop.after[:2]]
    nodes = [node for step in ending for node in step.ran if node not in tracks.loop.cycle]
    said = [m.text for step in ending[-2:] for m in tracks.history.messages(step) if m.role == "ai"]
    said += (c.after for step in ending for c in step.changes if isinstance(c.after, str))
    unfinished = any(
        t.value is False and named(t.path, hints.COMPLETIONS) for t in tracks if t.still_written
    )
    return unfinished or any(map(hints.reads_as_giving_up, (*nodes, *said)))


def lost_its_place(track: Track) -> bool:
    """A position or a cursor moved on at first, and then stood still for most of the loop."""
    if not track.stalled or track.laps - track.moved_in[-1] <= max(track.laps / 2, FROZEN_LAPS + 2):
        return False
    steps = {c.after - c.before for _, c in track.changes if type(c.before) is type(c.after) is int}
    is_index = steps == {1} and not track.still_written and not counters.counts_effort(track)
    return Sign.STALLED in signs_of(track) and bool(
        is_index or (track.value and named(track.path, hints.CURSORS | {"index", "idx"}))
    )


def _is_surrender(track: Track, value: Any) -> bool:
    if value is UNSET or not isinstance(value, str | bool):
        return False
    return hints.reads_as_giving_up(value if isinstance(value, str) else str(track.path[-1]))
