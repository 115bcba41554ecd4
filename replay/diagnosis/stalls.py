"""Signs that a loop is waiting for something that is not coming."""

from collections import Counter
from enum import Enum, auto
from typing import Any

from msgspec import UNSET

from replay.diagnosis import counters
from replay.diagnosis import vocabulary as hints
from replay.diagnosis.novelty import Memory, essence
from replay.diagnosis.routes import decides_branch, is_bookkeeping, names_next_node
from replay.diagnosis.tracks import FROZEN_LAPS, Track, Tracks, is_label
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
    """A label that steers the route keeps coming back, or a number hunts to and fro across 0."""


def signs_of(track: Track) -> set[Sign]:
    if track.is_chat or not track.is_readable or is_bookkeeping(track):
        return set()
    verdict = track.frozen and track.still_written
    incidental = named(track.path, hints.RECORDS | hints.TROUBLES | hints.LOGS | {"skipped"})
    in_step = track.stalled and len(track.moved_in) >= 0.6 * (track.moved_in[-1] + 1)
    if verdict and is_label(track.value) and not named(track.path, hints.VERDICTS):
        in_step = False  # any phase of the work has a label that stays put
    is_completion = named(track.path, hints.COMPLETIONS)  # false until the end of any loop
    falls_short = not incidental and counters.missed_target(track)
    is_cursor = verdict and not track.sizes and named(track.path, hints.CURSORS - {"next"})
    is_left = bool(track.moved_in) and track.frozen and not (verdict or track.is_abandoned)
    is_word = isinstance(track.value, str) and is_label(track.value)
    is_in_force = verdict or (is_left and track.value is True and _is_asked_about(track))
    holds = {
        Sign.OVERRUN: _has_overrun(track),
        Sign.RESTING: (track.stalled or (is_left and is_word)) and not incidental,
        Sign.UNMET: verdict and track.value is False and not (incidental or is_completion),
        Sign.REFUSED: (is_in_force and hints.says_not_yet(track.path, track.value)) or falls_short,
        Sign.STALLED: (in_step and not incidental)
        or (is_cursor and track.value)
        or succeeded_in_vain(track),
        Sign.IDLE_GUARD: not any(track.moved_in)
        and track.value in (0, 1)
        and counters.limit_of(track),
        Sign.CONSTANT: verdict and (is_label(track.value) or named(track.path, hints.VERDICTS)),
        Sign.SWINGING: _swings(track),
    }
    return {sign for sign, found in holds.items() if found}


def _has_overrun(track: Track) -> bool:
    passed = counters.passed_limit, counters.overshot_goal, counters.outgrown_goal
    return any(test(track) for test in (*passed, counters.fell_past_zero, counters.runs_away))


def _swings(track: Track) -> bool:
    if not track.oscillates:
        return False
    if len(recent := track.numbers[-6:]) == 6:  # 0, 1, 0, 1 only says whose turn it is
        return recent[:4] == recent[2:] and recent[0] * recent[1] < 0 and abs(recent[0]) != 1
    return is_label(track.value) and (decides_branch(track) or names_next_node(track))


def _is_asked_about(track: Track) -> bool:
    """Whether people keep being asked one and the same question while it stands."""
    asked = [repr(event.value) for step in track.tracks.steps for event in step.interrupts]
    return len(asked) > FROZEN_LAPS and len(set(asked)) == 1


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


def _is_surrender(track: Track, value: Any) -> bool:
    if value is UNSET or not isinstance(value, str | bool):
        return False
    return hints.reads_as_giving_up(value if isinstance(value, str) else str(track.path[-1]))
