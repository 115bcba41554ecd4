"""What a run cost: steps, time, model calls and tokens, from its clocks and recorded usage."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, pairwise
from operator import attrgetter
from typing import TypeAlias

from replay.diagnosis.report import Cost
from replay.history.messages import Message
from replay.history.steps import NO_NODE, Step
from replay.history.tree import History, with_structures

Prices: TypeAlias = Mapping[str, tuple[float, float]]
"""Dollars per million input and output tokens, by the start of a model's name, or "*" for any."""

PAUSES = ("update", "fork")


class Ledger:
    """The steps of a run and of the subgraphs that it called, in order of time."""

    def __init__(self, history: History, steps: Iterable[Step], prices: Prices | None) -> None:
        self.steps = sorted(steps, key=attrgetter("checkpoint_id"))
        self._ids = [step.checkpoint_id for step in self.steps]
        self._prices = prices
        self._taken = [0, *accumulate([step.ran not in NO_NODE for step in self.steps])]
        self._waits = [at for at, s in enumerate(self.steps) if s.resumed or s.source in PAUSES]
        self.replies = list(_replies(history, self.steps))
        """Each model reply once, with the index of the step that first had it."""
        self.unpriced = sorted(
            {m.model or "an unnamed model" for _, m in self.replies if not self._price(m)}
            if prices
            else ()
        )

    def between(self, first_id: str = "", last_id: str = "\uffff") -> Cost:
        """The cost of the steps from one checkpoint to another, both included."""
        start, end = bisect_left(self._ids, first_id), bisect_right(self._ids, last_id)
        replies = [message for at, message in self.replies if start <= at < end]
        dollars = None
        if self._prices and not self.unpriced:
            dollars = sum(map(self._dollars, replies))
        return Cost(
            max(self._taken[end] - self._taken[start], 0),
            round(self._seconds(max(start - 1, 0), end), 3),
            len(replies),
            sum([message.input_tokens or 0 for message in replies]),
            sum([message.output_tokens or 0 for message in replies]),
            dollars,
        )

    def after(self, step: Step) -> Cost:
        """The cost of all that followed a step."""
        return self.between(step.checkpoint_id + "\0")

    def _seconds(self, start: int, end: int) -> float:
        """Time spent running: the waits before a resume or an edit are left out."""
        cuts = [start, *(at for at in self._waits if start < at < end), end]
        times = ((self.steps[a].time, self.steps[b - 1].time) for a, b in pairwise(cuts) if b > a)
        return sum(max((b - a).total_seconds(), 0) for a, b in times if a and b)

    def _price(self, message: Message) -> tuple[float, float] | None:
        prices = self._prices or {}
        fitting = (name for name in prices if (message.model or "").startswith(name))
        return prices.get(max(fitting, key=len, default="*"))

    def _dollars(self, message: Message) -> float:
        per_input, per_output = self._price(message) or (0, 0)
        return (
            (message.input_tokens or 0) * per_input + (message.output_tokens or 0) * per_output
        ) / 1e6


def _replies(history: History, steps: list[Step]) -> Iterator[tuple[int, Message]]:
    """A subgraph's replies come up again in its parent, and its input holds older ones."""
    seen: set[str | None] = set()
    for at, step in with_structures(steps).items():
        inherited = step.ran in NO_NODE
        for message in history.messages(step):
            if message.role == "ai" and (message.id is None or message.id not in seen):
                seen.add(message.id)
                if not inherited:
                    yield at, message
