"""What each field was when other threads, and earlier runs, left the same cycle."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from msgspec import UNSET, Struct

from replay.diagnosis import counters
from replay.diagnosis import vocabulary as hints
from replay.diagnosis.loops import Loop
from replay.diagnosis.ranking import Suspect, holds_refusal, suspect, weigh_kind
from replay.diagnosis.text import Mention, Quote, Text, count, listed, say
from replay.diagnosis.tracks import Track, Tracks, is_label, is_number, is_record
from replay.history.activity import touches
from replay.history.steps import START, Step
from replay.history.tree import History, runs
from replay.history.values import Path, State, value_at

MOST_RUNS = 40
AGREEMENT = 0.8


class Departure(Struct, frozen=True):
    """One run's way through the cycle and out of it."""

    thread_id: str
    step: Step
    """The last step that it took in the cycle."""
    state: State
    stays: list[State]
    """The states at which the same node sent it round again."""
    steps: list[Step]


class Siblings(Struct, frozen=True):
    departures: list[Departure]
    described: str
    """As in "12 other threads"."""
    left: bool
    """They went through the cycle. If not, they went past its entrance."""

    @property
    def did(self) -> str:
        return f"{self.described} {'left' if self.left else 'did not enter'} this cycle"

    def values(self, path: Path) -> list[Any]:
        return [value_at(departure.state, path) for departure in self.departures]

    def is_closing_in(self, track: Track) -> bool:
        """Whether a number is heading for the values at which the others left."""
        goals = self.values(track.path)
        is_meter = counters.counts_effort(track) or counters.is_clock(track)
        if is_meter or not track.direction or not all(map(is_number, goals)):
            return False
        return all((goal - track.numbers[-1]) * track.direction > 0 for goal in goals)

    def keep_moving(self, track: Track) -> bool:
        """Whether the others changed this number or list on every pass, and not just the last."""
        passes = [
            [value_at(state, track.path) for state in (*departure.stays, departure.state)]
            for departure in self.departures
        ]
        moves = [a != b for values in passes for a, b in pairwise(values[:-1])]
        return len(moves) > 2 and all(moves) and not is_label(track.value)


def gather(history: History, loop: Loop, others: Iterable[History]) -> Siblings | None:
    """The runs that left this cycle by the usual way; failing that, those that passed it by."""
    threads = (history, *(other for other in others if other.thread_id != history.thread_id))
    similar = [
        (thread, run)
        for thread in threads
        for run in list(_runs_in(thread, loop.last.namespace))[-MOST_RUNS:]
        if run[-1] is not loop.run[-1]
    ]
    entrance = loop.run[max(loop.bounds[0] - 1, 0)].ran
    for nodes in (loop.cycle, [node for node in entrance if node != START]):
        ways = (_departure(thread, run, nodes, loop.cycle) for thread, run in similar)
        if found := [departure for departure in ways if departure]:
            usual = Counter(d.step.ran[0] for d in found).most_common(1)[0][0]
            found = [departure for departure in found if departure.step.ran[0] == usual]
            return Siblings(found, _described(found, history.thread_id), nodes is loop.cycle)
    return None


def _described(departures: list[Departure], thread_id: str) -> str:
    threads = len({departure.thread_id for departure in departures} - {thread_id})
    own = sum(departure.thread_id == thread_id for departure in departures)
    kinds = [(threads, "other thread"), (own, "other run")]
    return " and ".join(count(number, kind) for number, kind in kinds if number)


def weigh(suspects: list[Suspect], tracks: Tracks, siblings: Siblings) -> list[Suspect]:
    """Rank again: the router's field is the one that tells leaving from staying."""
    known = {each.track.path for each in suspects}
    absent = (p for p in _paths(siblings.departures[0].state) if tracks[p].value is UNSET)
    suspects = suspects + [suspect(tracks[path]) for path in absent if path not in known]
    node = siblings.departures[0].step.ran[0]
    pairs = zip(tracks.steps, tracks.states[1:], strict=True)
    stays = [state for step, state in pairs if node in step.ran or not siblings.left]
    stays = stays if tracks.loop.is_open else stays[:-1]
    stays += (state for departure in siblings.departures for state in departure.stays)
    for each in suspects:
        is_stale = each.track.last_change and not each.track.written_in
        is_settled = each.cause == "guard_bypassed" or counters.is_clock(each.track)
        if stays and not is_settled and (siblings.left or is_stale):
            _weigh(each, siblings, stays)
    return sorted(suspects, key=lambda each: -each.score)


def _weigh(found: Suspect, siblings: Siblings, stays: list[State]) -> None:
    path = found.track.path
    left, stayed = siblings.values(path), [value_at(state, path) for state in stays]
    moved = any(touches(c, path) for d in siblings.departures for s in d.steps for c in s.changes)
    points, when = _by_class(path, left, stayed)
    if not points and all(map(is_number, left)):
        points, when = _by_bound(path, siblings, stays) or _by_threshold(path, left, stayed)
    if points and (moved or isinstance(found.track.value, bool)):
        if found.track.last_change is None and is_label(left[0]):
            found.add(2.5, "other threads have it, and this one never did")
            weigh_kind(found, left[0])
        found.confirmed = True
        sure = 1 if len(left) > 2 and siblings.left and moved else 0.5
        found.add(points * sure, f"{siblings.did} when it was ", when)
    elif sum(value == found.track.value for value in left) > len(left) / 2 and found.track.frozen:
        found.add(-4, f"though {siblings.did} with the same value")


def _by_class(path: Path, left: list[Any], stayed: list[Any]) -> tuple[float, Text]:
    """A few values on leaving, none of which ever kept a run in the cycle."""
    for classify, points in ((_exact, 7), (_coarse, 6), (_tone, 5)):
        staying = {classify(path, value) for value in stayed}
        classes = [classify(path, value) for value in left]
        apart = Counter(each for each in classes if each not in staying)
        if apart.total() >= AGREEMENT * len(left) and len(apart) <= max(len(left) // 4, 1):
            usual = [left[classes.index(each)] for each, _ in apart.most_common(2)]
            if classify is _exact:
                shown = listed((Quote(value, path) for value in usual), "or")
                return points - is_number(usual[0]), shown
            return points, say("like ", Quote(usual[0], path))
    return 0, Text()


def _exact(path: Path, value: Any) -> Hashable:
    is_simple = is_label(value) or is_number(value) or not value
    return repr(value) if is_simple else "something"


def _coarse(path: Path, value: Any) -> Hashable:
    return bool(value)


def _tone(path: Path, value: Any) -> Hashable:
    items = value if isinstance(value, list) else [value]
    return any(holds_refusal(path, item) for item in items)


def _by_bound(path: Path, siblings: Siblings, stays: list[State]) -> tuple[float, Text] | None:
    """A number that had met another field, or a list's length, whenever a run left."""
    exits = [departure.state for departure in siblings.departures]
    for other in _paths(exits[0]):
        if other == path or any(
            touches(c, other) for d in siblings.departures for s in d.steps for c in s.changes
        ):
            continue
        left, stayed = ([_gap(state, path, other) for state in states] for states in (exits, stays))
        if None in left:
            continue
        gaps = [gap for gap in stayed if gap is not None]
        if all(gap == 0 for gap in left) and 0 not in gaps:
            return 7, say("equal to ", Mention(other))
        if all(gap is not None and gap >= 0 for gap in left) and all(gap < 0 for gap in gaps):
            return 6, say("at least ", Mention(other))
    return None


def _gap(state: State, path: Path, other: Path) -> float | None:
    value, bound = value_at(state, path), value_at(state, other)
    bound = len(bound) if isinstance(bound, list) else bound
    return value - bound if is_number(value) and is_number(bound) else None


def _by_threshold(path: Path, left: list[float], stayed: list[Any]) -> tuple[float, Text]:
    stayed = list(filter(is_number, stayed))
    if stayed and min(left) > max(stayed):
        return 5, say(Quote(min(left), path), " or more")
    if stayed and max(left) < min(stayed):
        return 5, say(Quote(max(left), path), " or less")
    return 0, Text()


def _runs_in(history: History, namespace: str) -> Iterator[list[Step]]:
    for forks in history.leaves.values():
        if forks[0].namespace == namespace:
            yield from runs(history.lineage(forks[0]))


def _departure(
    history: History, run: list[Step], nodes: Sequence[str], cycle: Sequence[str]
) -> Departure | None:
    """How a run went on from the last of `nodes`, if not into the cycle or to a give-up node."""
    inside = [step for step in run if any(node in nodes for node in step.ran)]
    if not inside or any(step.gap for step in run):
        return None
    last = inside[-1]
    entered = nodes is not cycle and any(node in cycle for step in run for node in step.next)
    if entered or any(node in cycle or hints.reads_as_giving_up(node) for node in last.next):
        return None
    again = [s for s in inside if s.ran[0] == last.ran[0] and any(n in cycle for n in s.next)]
    stays = [history.state(step) for step in again[-MOST_RUNS:]]
    return Departure(history.thread_id, last, history.state(last), stays, inside)


def _paths(value: Any, path: Path = ()) -> Iterator[Path]:
    if not path or (is_record(value) and len(path) < 3):
        for key, member in value.items():
            yield from _paths(member, (*path, key))
    else:
        yield path
