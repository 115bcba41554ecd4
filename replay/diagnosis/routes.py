"""How a field's values line up with the nodes that ran."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from replay.diagnosis.tracks import Track, is_label
from replay.history.steps import Step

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


def is_bookkeeping(track: Track) -> bool:
    """A field such as `sender`, which only records who ran."""
    moves = list(_moves(track))
    names_writer = len(moves) > 1 and all(isinstance(v, str) and v in s.ran for s, v in moves)
    return names_writer or track.path in FRAMEWORK_FIELDS


def _moves(track: Track) -> Iterator[tuple[Step, Any]]:
    for step, was, now in zip(track.tracks.steps, track.values, track.values[1:], strict=False):
        if was is not now and was != now:
            yield step, now
