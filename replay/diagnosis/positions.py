"""Progress in a single value: a count, a measure, a date or a cursor."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from replay.diagnosis import counters
from replay.diagnosis import vocabulary as hints
from replay.diagnosis.advance import Advance, Strength
from replay.diagnosis.text import Mention, Quote, Text, count, say
from replay.diagnosis.tracks import Track
from replay.diagnosis.vocabulary import named

MOSTLY = 0.6


def of_number(track: Track) -> Advance | None:
    numbers = track.numbers
    if len(numbers) < 3 or counters.is_clock(track) or counters.runs_away(track):
        return None
    if goal := counters.goal_of(track):
        return toward(track, goal, Strength.COUNTED)
    if counters.counts_effort(track) or counters.fell_past_zero(track):
        return None
    is_position = named(track.path, hints.POSITIONS)
    if indexed := counters.list_indexed_by(track):
        return toward(track, indexed, Strength.MEASURED if is_position else Strength.COUNTED)
    if not counters.is_even(track) and _keeps_setting_records(numbers[1:]):
        if isinstance(track.value, float) or named(track.path, hints.VERDICTS):
            return Advance(Strength.LEARNED, went(track), track.path)
        is_sum = track.direction > 0 and not is_position
        return Advance(Strength.TICKING if is_sum else Strength.COUNTED, went(track), track.path)
    if track.direction < 0 and track.value >= 0:
        left = track.value / _pace(track) if is_position else None
        return Advance(Strength.COUNTED, went(track), track.path, left)
    if track.direction and is_position:
        return Advance(Strength.COUNTED, went(track), track.path)
    if track.direction and counters.strides(track) != {1}:
        return Advance(Strength.TICKING, went(track), track.path)
    return None


def toward(track: Track, goal: Track, strength: Strength) -> Advance | None:
    """A rising number beside the number, or the length of the list, that it is to reach."""
    if isinstance(goal.value, list):
        total = len(goal.value)
        says = say(went(track), ", and ", Mention(goal.path), f" has {count(total, 'item')}")
    else:
        total = goal.value
        says = say(went(track), " of ", Quote(total, goal.path), " (", Mention(goal.path), ")")
    if track.value > total or (
        counters.counts_effort(track) and not named(track.path, hints.POSITIONS)
    ):
        return None
    return Advance(strength, says, track.path, (total - track.value) / _pace(track))


def of_marker(track: Track) -> Advance | None:
    """A date that outruns the clock, or a cursor or continuation token that is always new."""
    taken = list(dict.fromkeys(value for value in track.by_lap if isinstance(value, str)))
    if len(taken) < 3 or track.oscillates or any(len(value) > 2000 for value in taken):
        return None
    if _outruns_the_clock(track, taken):
        return Advance(Strength.COUNTED, went(track), track.path)
    has_more = any(
        t.value is True and t.still_written and named(t.path, hints.MORE) for t in track.tracks
    )
    is_token = " " not in taken[-1] and not named(track.path, hints.SPENDING - {"token"})
    if is_token and (has_more or named(track.path, hints.POSITIONS | hints.CURSORS)):
        says = say(Mention(track.path), " kept taking new values")
        return Advance(Strength.COUNTED, says, track.path)
    return None


def went(track: Track) -> Text:
    first, last = Quote(track.first, track.path), Quote(track.value, track.path)
    return say(Mention(track.path), " went from ", first, " to ", last)


def _pace(track: Track) -> float:
    """How far it moves in a lap."""
    return abs(track.numbers[-1] - track.numbers[1]) / (len(track.numbers) - 2) or 1


def _keeps_setting_records(numbers: Sequence[float]) -> bool:
    """A score that climbs or an error that falls, dips allowed. Noise sets few records."""
    numbers = [now for i, now in enumerate(numbers) if not i or now != numbers[i - 1]]
    for sign in (1, -1):
        signed = [sign * number for number in numbers]
        records = [i for i in range(1, len(signed)) if signed[i] > max(signed[:i])]
        if len(records) >= max(2, MOSTLY * (len(signed) - 1)) and records[-1] >= len(signed) - 2:
            return True
    return False


def _outruns_the_clock(track: Track, taken: list[str]) -> bool:
    started, ended = track.tracks.steps[0].time, track.tracks.steps[-1].time
    try:
        covered = abs(datetime.fromisoformat(taken[-1]) - datetime.fromisoformat(taken[1]))
    except (ValueError, TypeError):
        return False
    elapsed = ended - started if started and ended else timedelta()
    return taken[1:] in (
        sorted(taken[1:]),
        sorted(taken[1:], reverse=True),
    ) and covered > 10 * elapsed + timedelta(hours=1)
