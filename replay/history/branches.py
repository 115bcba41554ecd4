"""A history as the stretches that a view lists, and the edges that a stretch took."""

from collections import Counter
from collections.abc import Iterable
from itertools import product

from replay.history.steps import Step
from replay.history.tree import History


def branches(history: History) -> list[list[Step]]:
    """Every step once: each namespace's newest lineage, then what each other fork adds."""
    found, seen = [], set()
    for leaf in (leaf for forks in history.leaves.values() for leaf in forks):
        branch: list[Step] = []
        step: Step | None = leaf
        while step is not None and id(step) not in seen:
            seen.add(id(step))
            branch.append(step)
            step = history.parent(step)
        found.append(branch[::-1])
    return found


def edges_taken(run: Iterable[Step]) -> Counter[tuple[str, str]]:
    """How often the second node ran next after the first. Across a gap, that is not known."""
    edges: Counter[tuple[str, str]] = Counter()
    before: Iterable[str] = ()
    for step in run:
        if step.gap:
            before = ()
        if step.ran:  # an edit runs no node, so the edge goes on past it
            edges.update(product(before, nodes := dict.fromkeys(step.ran)))
            before = nodes
    return edges
