"""A router's numeric tests, with the course that their two sides took through a loop."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from replay.application.evaluation import Evaluation, is_numeric
from replay.application.routers import Router
from replay.application.terms import (
    PARAMETER,
    Op,
    Read,
    Term,
    deepest,
    field_of,
    reads_in,
    substituted,
    walk,
)
from replay.diagnosis import vocabulary as hints
from replay.diagnosis.text import Mention, Quote, Text, say
from replay.diagnosis.tracks import Tracks
from replay.history.values import Path, State

MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
ORDERS = tuple(MIRRORED)
BOUNDS = hints.LIMITS | hints.words("min_minimum_threshold_tolerance_total_target_goal_required")


@dataclass(eq=False)
class Gauge:
    """`state["tries"] >= MAX_TRIES`: a quantity, and the limit that it is held against."""

    router: Router
    test: Op
    field: Path
    values: list[float]
    """The quantity at the end of each lap."""
    limit: float
    limit_fields: list[Path]
    by_default: bool
    """The limit is a setting's default, which the deployment may have overridden."""
    requirement: str | None
    """The operator with the quantity on its left, if that is just the field or its length."""

    def holds_on(self, state: State) -> bool | None:
        return Evaluation(state).truth(substituted(self.test, _default_of))

    @property
    def is_length(self) -> bool:
        lengths = (t for t in walk(self.test) if isinstance(t, Op) and t.name == "len")
        return self.field in fields_in(*lengths)

    @property
    def paces(self) -> set[float]:
        return {round(b - a, 9) for a, b in pairwise(self.values[1:])} - {0}

    @property
    def direction(self) -> int:
        signs = {1 if pace > 0 else -1 for pace in self.paces}
        return signs.pop() if len(signs) == 1 and len(set(self.values[-4:])) > 1 else 0

    @property
    def passed(self) -> bool:
        """It has been beyond its limit for a full lap or more, and moves further away."""
        return len(self.values) > 2 and (self.values[-2] - self.limit) * self.direction > 0

    @property
    def is_ahead(self) -> bool:
        """Its limit is still to come."""
        return (self.limit - self.values[-1]) * self.direction > 0

    @property
    def overshot(self) -> bool:
        return self.passed and self.test.name not in ORDERS

    @property
    def laps_left(self) -> float | None:
        """How far off the limit is, if it moves evenly towards it and won't step over an `==`."""
        if not self.direction or self.passed or len(self.paces) > 1:
            return None
        laps = (self.limit - self.values[-1]) / self.paces.pop()
        return max(laps, 0) if self.test.name in ORDERS or laps == round(laps) else None

    @property
    def limit_text(self) -> Text:
        path = self.limit_fields[0] if self.limit_fields else ()
        value = say(Quote(self.limit, path), " by default" if self.by_default else "")
        return say(value, " (", Mention(path), ")") if path else value


def gauges_of(router: Router, tracks: Tracks) -> Iterator[Gauge]:
    evaluations = [Evaluation(tracks.states[end]) for end in tracks.lap_ends]
    for test in router.comparisons:
        if test.name in (*ORDERS, "==", "!=") and (
            gauge := _gauge(router, test, tracks, evaluations)
        ):
            yield gauge


def _gauge(router: Router, test: Op, tracks: Tracks, laps: list[Evaluation]) -> Gauge | None:
    assumed = substituted(test, _default_of)
    quantity, limit = sides_of(assumed, tracks)
    fields = fields_in(quantity)
    values = [value for lap in laps if is_numeric(value := lap.value(quantity))]
    bound = laps[-1].value(limit)
    if not fields or not values or not is_numeric(bound):
        return None
    field = min(fields, key=lambda path: (tracks[path].frozen, not tracks[path].written_in))
    by_default = PARAMETER in walk(test)
    name = (
        test.name if quantity is next(iter(assumed.parts())) else MIRRORED.get(test.name, test.name)
    )
    inner = quantity.args[0] if isinstance(quantity, Op) and quantity.name == "len" else quantity
    requirement = name if isinstance(inner, Read) else None
    return Gauge(router, test, field, values, bound, fields_in(limit), by_default, requirement)


def _default_of(term: Term) -> Term | None:
    match term:
        case Op(".get", (settings, _, default)) if PARAMETER in walk(settings):
            return default
    return None


def sides_of(test: Term, tracks: Tracks) -> tuple[Term, Term]:
    """The side of a comparison that the loop is meant to move, and the one that is its limit."""

    def liveliness(side: Term) -> tuple[bool, ...]:
        found = [tracks[path] for path in fields_in(side)]
        return (
            bool(found),
            any(not track.frozen for track in found),
            not all(hints.named(track.path, BOUNDS) for track in found),
            any(track.written_in for track in found),
        )

    quantity, limit = sorted(test.parts(), key=liveliness, reverse=True)
    return quantity, limit


def fields_in(*terms: Term) -> list[Path]:
    return deepest(field for read in reads_in(*terms) if (field := field_of(read.path)))
