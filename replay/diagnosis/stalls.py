"""Signs that a loop is waiting for something that is not coming."""

from collections import Counter
from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import Any

from replay.diagnosis import counters
from replay.diagnosis import vocabulary as hints
from replay.diagnosis.novelty import Memory
from replay.diagnosis.routes import decides_branch, is_bookkeeping, names_next_node
from replay.diagnosis.tracks import FROZEN_LAPS, Track, Tracks, alternates, is_label
from replay.diagnosis.vocabulary import named
from replay.history.messages import Message
from replay.history.steps import Step


class Sign(Enum):
    OVERRUN = auto()
    """A counter is past its limit or its goal."""
    REFUSED = auto()
    """A verdict such as "revise", or a score short of its target, comes back on every lap."""
    STALLED = auto()
    """Something moved on each of the first laps and then froze, or a cursor stays put."""
    RESTING = auto()
    """Something moved at some point, and no longer does."""
    IDLE_GUARD = auto()
    """A counter that has a limit never moves."""
    UNMET = auto()
    """A flag is written on every lap, and is always false, though it is no `done`."""
    CONSTANT = auto()
    """A flag or label is written on every lap with one value."""
    SWINGING = auto()
    """A label that steers the route keeps coming back, or a number hunts to and fro."""


def signs_of(track: Track) -> set[Sign]:
    if track.is_chat or not track.is_readable or is_bookkeeping(track):
        return set()
    return {sign for sign, holds in _TESTS.items() if holds(track)}


def _is_verdict(track: Track) -> bool:
    """It is written on every lap, with one value."""
    return track.frozen and track.still_written


def _was_dropped(track: Track) -> bool:
    """A node that still runs changed it, and has since stopped writing it."""
    is_unwritten = not (track.still_written or track.is_abandoned)
    return bool(track.moved_in) and track.frozen and is_unwritten


def _is_incidental(track: Track) -> bool:
    asides = hints.RECORDS | hints.TROUBLES | hints.LOGS | {"skipped"}
    return named(track.path, asides) or named(track.path[:1], hints.RECORDS)


def _is_still_looking(track: Track) -> bool:
    """`done` and `found` are false until the end of any loop."""
    return track.value is False and named(track.path, hints.COMPLETIONS | hints.SEARCHES)


def _is_refused(track: Track) -> bool:
    if _is_still_looking(track):
        return False
    is_raised = _was_dropped(track) and track.value is True and _asks_one_question(track.tracks)
    if (_is_verdict(track) or is_raised) and hints.says_not_yet(track.path, track.value):
        return True
    return not _is_incidental(track) and bool(counters.missed_target(track))


def _is_stalled(track: Track) -> bool:
    is_verdict = _is_verdict(track)
    is_cursor = is_verdict and not track.sizes and named(track.path, hints.CURSORS - {"next"})
    if (is_cursor and track.value) or succeeded_in_vain(track):
        return True
    if is_verdict and is_label(track.value) and not named(track.path, hints.VERDICTS):
        return False  # any phase of the work has a label that stays put
    in_step = track.stalled and len(track.moved_in) >= 0.6 * (track.moved_in[-1] + 1)
    return in_step and not _is_incidental(track)


def _is_resting(track: Track) -> bool:
    is_word = isinstance(track.value, str) and is_label(track.value)
    has_stopped = track.stalled or (is_word and _was_dropped(track))
    return (has_stopped and not _is_incidental(track)) or is_reset_in_vain(track)


def _is_idle_guard(track: Track) -> bool:
    return track.is_fixed and track.value in (0, 1) and bool(counters.limit_of(track))


def _is_unmet(track: Track) -> bool:
    is_false = _is_verdict(track) and track.value is False
    is_quiet = _is_incidental(track) or named(track.path, hints.STOPPING)
    return is_false and not (is_quiet or _is_still_looking(track))


def _is_constant(track: Track) -> bool:
    if track.value is True:  # any other such flag is a check that keeps passing
        return _is_verdict(track) and named(track.path, hints.VERDICTS | hints.GOING_ON)
    return _is_verdict(track) and (is_label(track.value) or named(track.path, hints.VERDICTS))


def _has_overrun(track: Track) -> bool:
    passed = counters.passed_limit, counters.overshot_goal, counters.outgrown_goal
    return any(test(track) for test in (*passed, counters.fell_past_zero, counters.runs_away))


def _swings(track: Track) -> bool:
    if not track.oscillates:
        return False
    if len(recent := track.numbers[-6:]) == 6:  # 0, 1, 0, 1 only says whose turn it is
        return alternates(recent) and not set(recent) <= {-1, 0, 1, 2}
    steers = named(track.path, hints.TROUBLES) or decides_branch(track) or names_next_node(track)
    return is_label(track.value) and steers


_TESTS: dict[Sign, Callable[[Track], bool]] = {
    Sign.OVERRUN: _has_overrun,
    Sign.REFUSED: _is_refused,
    Sign.STALLED: _is_stalled,
    Sign.RESTING: _is_resting,
    Sign.IDLE_GUARD: _is_idle_guard,
    Sign.UNMET: _is_unmet,
    Sign.CONSTANT: _is_constant,
    Sign.SWINGING: _swings,
}


def questions_in(steps: Iterable[Step]) -> list[str]:
    """What people were asked at interrupts, in a form that can be compared."""
    return [repr(event.value) for step in steps for event in step.interrupts]


def _asks_one_question(tracks: Tracks) -> bool:
    asked = questions_in(tracks.steps)
    return len(asked) > FROZEN_LAPS and len(set(asked)) == 1


def is_reset_in_vain(track: Track) -> bool:
    """A node returns [] for a list on every pass, and a reducer goes on adding to it."""
    if not (track.sizes and track.accumulates):
        return False
    emptied = Counter(write.node for _, write in track.writes if write.value == [])
    filling = {write.node for _, write in track.writes if write.value != []}
    return any(times > FROZEN_LAPS and node not in filling for node, times in emptied.items())


def succeeded_in_vain(track: Track) -> bool:
    """The route changed when it was satisfied, and still the loop went on."""
    return is_satisfied(track) and decides_branch(track)


def is_satisfied(track: Track) -> bool:
    """It came true or down to nothing, which is how the ending of a wait usually looks."""
    is_spent = track.value in (0, []) and track.value is not False
    is_met = (
        track.value in (True, 1) and not track.first and not hints.says_not_yet(track.path, True)
    )
    return (
        (is_spent or is_met)
        and track.frozen
        and bool(track.moved_in)
        and track.first != track.value
    )


def repeated_replies(tracks: Tracks) -> list[tuple[Step, Message]]:
    """The latest messages of the node that keeps saying nearly the same; errors come first."""
    memories: dict[Any, Memory] = {}
    streaks: dict[Any, list[tuple[Step, Message]]] = {}
    for step in tracks.steps:
        for message in tracks.history.messages(step):
            if message.text and message.role != "tool" and not message.tool_calls:
                speaker = step.ran, message.role
                judged = memories.setdefault(speaker, Memory()).judge(message.text)
                again = judged in ("repeat", "reworded") or (
                    judged == "renumbered" and hints.says_not_yet(("",), message.text)
                )
                streaks[speaker] = [*(streaks[speaker] if again else ()), (step, message)]
    long = [streak for streak in streaks.values() if len(streak) > FROZEN_LAPS]
    return max(long, key=lambda s: (hints.reads_as_failure(s[-1][1].text), len(s)), default=[])
