"""How a field's values line up with the nodes that ran."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from replay.diagnosis.tracks import Track, is_label
from replay.history.steps import START, Step
from replay.history.values import value_at

RECENT_CALLS = 4
FRAMEWORK_FIELDS = (("jump_to",),)
"""How create_agent's middleware routes: the effect of a decision, never its input."""


def decides_branch(track: Track) -> bool:
    """Whether, at some node with several ways on, each of its few values had a way of its own."""
    routes: dict[Any, dict[str, set[Any]]] = defaultdict(lambda: defaultdict(set))
    for step, value in zip(track.tracks.steps, track.values[1:], strict=True):
        kind = value if is_label(value) else bool(value)
        routes[step.ran][repr(kind)].add(frozenset(step.next))
    return any(
        all(len(ways) == 1 for ways in by_value.values())
        and len(set().union(*by_value.values())) > 1
        for by_value in routes.values()
    )


def names_next_node(track: Track) -> bool:
    """Whether, after some node, it always held the name of the node that came next."""
    named: dict[tuple[str, ...], bool] = {}
    for step, value in zip(track.tracks.steps, track.values[1:], strict=True):
        fits = isinstance(value, str) and value.lower() in map(str.lower, step.next)
        named[step.ran] = named.get(step.ran, True) and fits
    return any(named.values())


def is_written_at_fork(track: Track) -> bool:
    """Whether the node that writes it was seen to go more than one way."""
    ways = {frozenset(s.next) for s in track.tracks.steps if s.ran[:1] == track.writers[:1] != ()}
    return len(ways) > 1


def kept_in_subgraph(track: Track) -> Step | None:
    """Where a subgraph, lately called, gave another value to a flag or label that stands still."""
    history, field = track.tracks.history, str(track.path[0])
    if track.written_in or not is_label(track.value):
        return None
    calls = [ns for step in track.tracks.steps[:-1] for ns in history.subgraphs(step)]
    for end in map(history.head, reversed(calls[-RECENT_CALLS:])):
        inside = value_at(history.state(end), track.path)
        differs = type(inside) is type(track.value) and inside != track.value
        if differs and not end.next:
            writers = {node for step in history.lineage(end) for node in step.writers(field)}
            return end if writers - {START} else None
    return None


def is_bookkeeping(track: Track) -> bool:
    """A field such as `sender`, which only records who ran."""
    moves = list(_moves(track))
    names_writer = len(moves) > 1 and all(isinstance(v, str) and v in s.ran for s, v in moves)
    return names_writer or track.path in FRAMEWORK_FIELDS


def _moves(track: Track) -> Iterator[tuple[Step, Any]]:
    for step, was, now in zip(track.tracks.steps, track.values, track.values[1:], strict=False):
        if was is not now and was != now:
            yield step, now
