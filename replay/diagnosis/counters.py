"""Numbers that move one way, and the fixed numbers in the state that they are measured against."""

from collections.abc import Iterator
from datetime import datetime
from itertools import groupby, pairwise

from replay.diagnosis import vocabulary as hints
from replay.diagnosis.tracks import Track, Tracks, as_time, is_number
from replay.diagnosis.vocabulary import named, words

MOST_ATTEMPTS = 20
"""A count that starts above this, as a schema's `version` does, is not of the loop's attempts."""


def is_clock(track: Track) -> bool:
    return is_number(track.value) and 1.5e9 < track.value < 2e12


def strides(track: Track) -> set[float]:
    """The amounts by which it moved at a time, once under way."""
    numbers = [value for value in track.values[track.tracks.lap_ends[1] :] if is_number(value)]
    return {round(b - a, 9) for a, b in pairwise(numbers) if a != b}


def is_even(track: Track) -> bool:
    return len(strides(track)) == 1


def runs_away(track: Track) -> bool:
    """It doubles each lap, as when a node returns the new total and a reducer adds it on."""
    amounts = [abs(amount) for amount, _ in groupby(track.sizes or track.numbers)][-5:]
    doubles = len(amounts) == 5 and all(b > 1.7 * a > 0 for a, b in pairwise(amounts))
    if not doubles or not track.writes:
        return False
    if track.sizes:
        return len({repr(entry) for _, entry in track.entries}) < len(track.entries) / 2
    return is_number(written := track.writes[-1][1].value) and written != track.value


def sums_readings(track: Track) -> bool:
    """A reducer adds up amounts that differ and do not rise, as it would not for a tally."""
    written = [write.value for _, write in track.writes if is_number(write.value)]
    is_summed = track.direction > 0 and bool(written) and written[-1] != track.value
    return is_summed and set(written) != {1} and written == sorted(written, reverse=True)


def counts_effort(track: Track) -> bool:
    """Whether its name says that it counts attempts, time or money, and not work done."""
    if named(track.path, hints.SPENDING):
        return _size_of(track) is None
    if not named(track.path, hints.ATTEMPTS):
        return False
    return not (track.direction > 0 and is_number(track.first) and track.first > MOST_ATTEMPTS)


def _size_of(track: Track) -> Track | None:
    """The `size_gb` that a `copied_gb` is part of."""
    units = words(str(track.path[-1])) & hints.DATA_UNITS
    sizes = (t for t in _fixed_numbers(track) if named(t.path, frozenset({"size", "total"})))
    return next((size for size in sizes if named(size.path, units)), None) if units else None


def limit_of(counter: Track) -> Track | None:
    """The fixed `max_x` that goes with `x`; or the state's one limit, for its one attempt count."""
    if not is_number(counter.value) or named(counter.path, hints.LIMITS):
        return None
    limits = [t for t in _fixed_numbers(counter) if named(t.path, hints.LIMITS) and t.value > 0]
    if paired := [limit for limit in limits if _share_a_word(counter, limit)]:
        return paired[0]
    beside = [limit for limit in limits if limit.path[:-1] == counter.path[:-1] != ()]
    if len(beside) == 1 and named(counter.path, hints.ATTEMPTS | {"used", "spent"}):
        return beside[0]
    of_attempts = [limit for limit in limits if named(limit.path, hints.ATTEMPTS)]
    return of_attempts[0] if len(of_attempts) == 1 and named(counter.path, hints.ATTEMPTS) else None


def passed_limit(counter: Track) -> Track | None:
    """The limit that a rising number has left behind for two laps or more."""
    limit = limit_of(counter) if counter.direction > 0 and len(counter.numbers) > 3 else None
    return limit if limit and counter.numbers[-2] > limit.value else None


def goal_of(counter: Track) -> Track | None:
    """The fixed total that a rising count of work seems to be heading for, reached or not."""
    if counter.direction <= 0:
        return None
    if size := _size_of(counter):
        return size
    totals = [
        t for t in _fixed_numbers(counter) if t.value > 0 and t.value != 1 and not _is_setting(t)
    ]
    marked = [total for total in totals if named(total.path, hints.TOTALS)]
    if paired := [total for total in marked if _share_a_word(counter, total)]:
        return paired[0]
    if counts_effort(counter) or not is_even(counter):
        return None
    related = [total for total in totals if _share_a_word(counter, total)]
    return next((total for total in marked + related if total.value > counter.numbers[1]), None)


def list_indexed_by(counter: Track) -> Track | None:
    """A fixed list or text that is long enough for an even count to be an index into it."""
    if counter.direction <= 0 or type(counter.value) is not int or not is_even(counter):
        return None
    kinds = (list, str) if named(counter.path, hints.CURSORS) else (list,)
    return fixed_list(counter.tracks, counter.value, kinds) if counter.value > 0 else None


def fixed_list(tracks: Tracks, least: int, kinds: tuple[type, ...] = (list,)) -> Track | None:
    """The first list in the state that stays as it is and has at least so many items."""
    fixed = (track for track in tracks if type(track.value) in kinds and track.is_fixed)
    return next((track for track in fixed if len(track.value) >= least), None)


def has_room(track: Track) -> bool:
    """Whether the state holds any fixed amount that a count, or a length, has yet to reach."""
    return any(t.value > _amount(track) and not _is_setting(t) for t in _fixed_numbers(track))


def missed_target(track: Track) -> Track | None:
    """A target that a measure stands near but not at, while nothing else is near it."""

    def is_near(each: Track, target: Track) -> bool:
        return bool(each.numbers or each.sizes) and 0.5 <= _amount(each) / target.value <= 2

    if not (track.numbers and track.frozen and track.still_written) or _is_setting(track):
        return None
    moving = [each for each in track.tracks if not (each.frozen or counts_effort(each))]
    for target in _fixed_numbers(track):
        is_target = target.value and not target.written_in and named(target.path, hints.TARGETS)
        if is_target and target.value != track.value and is_near(track, target):
            return None if any(is_near(each, target) for each in moving) else target
    return None


def _amount(track: Track) -> float:
    return track.numbers[-1] if track.numbers else track.sizes[-1]


def crossed_limit(counter: Track) -> Track | None:
    """Any limit in the state that a rising number started below and has left well behind."""
    if counter.direction <= 0 or len(counter.numbers) < 4 or not is_number(first := counter.first):
        return None
    limits = (t for t in _fixed_numbers(counter) if named(t.path, hints.LIMITS))
    return next((limit for limit in limits if first < limit.value < counter.numbers[-3]), None)


def overshot_goal(counter: Track) -> Track | None:
    """The total or the end date that it went past, to carry on for two laps or more."""
    if as_time(counter.value):
        return _overshot_date(counter)
    goal = goal_of(counter)
    if goal is None or len(counter.numbers) < 4 or counter.numbers[-3] <= goal.value:
        return None
    if goal.value in counter.numbers:
        return None
    if _share_a_word(counter, goal) or named(counter.path, hints.POSITIONS):
        return goal
    # A bare `target` says nothing of what it is for: any count still below it may be meant.
    is_bare = words(str(goal.path[-1])) <= hints.TOTALS - {"count", "n", "num", "total"}
    rising = (t for t in counter.tracks if t.direction > 0 and not counts_effort(t))
    return goal if is_bare and all(each.value > goal.value for each in rising) else None


def outgrown_goal(track: Track) -> Track | None:
    """The amount asked for that a growing list skipped over, to carry on for two laps or more."""
    if not (track.sizes and track.accumulates) or track.is_chat:
        return None
    own = words(str(track.path[-1]))
    for goal in _fixed_numbers(track):
        what = words(str(goal.path[-1])) - (hints.TARGETS - {"min", "minimum"})
        is_for_it = what and all(any(mine.startswith(word) for mine in own) for word in what)
        skipped = track.sizes[1] < goal.value < track.sizes[-3] and goal.value not in track.sizes
        if is_for_it and skipped:
            return goal
    return None


def _overshot_date(track: Track) -> Track | None:
    times = list(filter(None, map(as_time, track.by_lap)))
    ends = end_dates(track) if len(times) > 3 else ()
    return next((t for t, end in ends if times[0] < end < times[-3] and end not in times), None)


def end_dates(track: Track) -> Iterator[tuple[Track, datetime]]:
    """The fixed dates in the state whose names say that something ends there."""
    for other in track.tracks:
        end = as_time(other.value) if other.is_fixed else None
        if end and named(other.path, hints.ENDS):
            yield other, end


def fell_past_zero(counter: Track) -> bool:
    numbers = counter.numbers
    return counter.direction < 0 and len(numbers) > 3 and numbers[-3] < 0 and is_even(counter)


def outlived_allowance(counter: Track) -> bool:
    """A countdown that reached 0 and went on. One that stepped over 0 missed an == test."""
    return fell_past_zero(counter) and strides(counter) == {-1}


def ran_as_planned(tracks: Tracks) -> bool:
    """Whether the state holds the number of laps as an amount asked for, and not as a limit."""
    fixed = (t for t in tracks if t.is_fixed and not t.is_chat and not _is_setting(t))
    return any(
        (len(t.value) if type(t.value) is list else t.value) == len(tracks.loop) for t in fixed
    )


def _fixed_numbers(counter: Track) -> Iterator[Track]:
    for track in counter.tracks:
        if track is not counter and is_number(track.value) and track.is_fixed:
            yield track


def _is_setting(track: Track) -> bool:
    return named(track.path, hints.IDENTIFIERS | hints.LIMITS | hints.TROUBLES | {"size", "per"})


def _share_a_word(a: Track, b: Track) -> bool:
    """Words match by their first letters, so that `revised` goes with `max_revisions`."""

    def starts(track: Track) -> set[str]:
        return {word[:5] for word in words(str(track.path[-1])) - hints.LIMITS - hints.TOTALS}

    return not starts(a).isdisjoint(starts(b))
