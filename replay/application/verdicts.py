"""Where the code proves another verdict than the record suggested."""

from replay.application.candidates import Candidate
from replay.application.gauges import fields_in
from replay.application.scene import Scene, place
from replay.application.terms import Op, Term, reads_in, walk
from replay.diagnosis.advance import Advance, Strength
from replay.diagnosis.report import Finding
from replay.diagnosis.text import Mention, Quote, say
from replay.diagnosis.tracks import FROZEN_LAPS
from replay.history.values import Path

UNKNOWABLE = ("?", "except", "clock", "parameter")


def proves_stuck(scene: Scene, shape: Finding | None, candidates: list[Candidate]) -> bool:
    """Whether a loop that looked fine can't end as meant. `shape` is a fault of its edges."""
    judged = scene.assessment
    if len(judged.loop) <= FROZEN_LAPS or not all(track.is_readable for track in scene.tracks):
        return False
    if not judged.loop.is_open:
        return judged.advance is None and _left_by_guard(scene, candidates)
    is_weak = judged.advance is None or judged.advance.strength < Strength.COLLECTED
    if shape and shape.cause == "guard_bypassed":
        return is_weak
    if any(step.resumed or step.interrupts for step in judged.loop.steps):
        return False  # A conversation may go round for as long as someone answers.
    if shape or _is_fixed_point(scene):
        return True
    if not candidates or not _is_only_way(scene, best := candidates[0], candidates):
        return False
    is_certain = best.fault is not None and best.fault.certain
    return is_certain or (best.is_idle_guard and is_weak)


def _is_only_way(scene: Scene, best: Candidate, candidates: list[Candidate]) -> bool:
    """Whether the loop has no second way out, which its progress might yet open."""
    others = (c for c in candidates if not (c is best or c.is_limit or c.gives_up))
    if any(c.way or (c.is_opaque and c.subject.inquiry in scene.gates) for c in others):
        return False
    return best.way is not None and not best.is_limit and not _has_hidden_exit(scene)


def _left_by_guard(scene: Scene, candidates: list[Candidate]) -> bool:
    """A count ran out while what the loop was for stood still, pass after pass."""
    if len(scene.assessment.loop) < FROZEN_LAPS + 2:
        return False
    gauges = [c.subject.gauge for c in candidates if c.way and c.subject.gauge]
    ran_out = any(g.direction and (g.values[-1] - g.limit) * g.direction >= 0 for g in gauges)
    waited_on = (c.subject.track for c in candidates if c.way and not (c.is_limit or c.gives_up))
    return ran_out and any(t.frozen and t.written_in and _stood(scene, t.path) for t in waited_on)


def _stood(scene: Scene, path: Path) -> bool:
    return (
        len(scene.assessment.loop) - max(scene.tracks[path].moved_in, default=0) > FROZEN_LAPS + 1
    )


def _is_fixed_point(scene: Scene) -> bool:
    """Whether all that the routers depend on, even indirectly, is plain code standing still."""
    if not scene.gates or not all(each.router.resolved for each in scene.inquiries):
        return False
    pending: list[Term] = [each.router.route for each in scene.inquiries]
    seen: set[Path] = set()
    while pending:
        term = pending.pop()
        if any(isinstance(part, Op) and part.name in UNKNOWABLE for part in walk(term)):
            return False
        if not all(read.path for read in reads_in(term)):
            return False
        for path in set(fields_in(term)) - seen:
            seen.add(path)
            if (inputs := _inputs(scene, path)) is None:
                return False
            pending += inputs
    return True


def _inputs(scene: Scene, path: Path) -> list[Term] | None:
    """What a standing field is computed from; None if it moves, or if that can't be told."""
    declared = scene.graph.schema.fields.get(str(path[0]))
    if not _stood(scene, path) or not scene.tracks[path].frozen or (declared and declared.managed):
        return None
    terms: list[Term] = []
    for node in scene.nodes:
        sets = node.sets(path) if path[0] in scene.fields or not scene.graph.schema.whole else False
        if sets is None:
            return None
        for each in (node.returns or ()) if sets else ():
            entry = each.entry(path)
            terms += [each.exit.value if entry else each.exit.test, each.exit.test]
    return terms


def counting_up(scene: Scene, candidates: list[Candidate]) -> Advance | None:
    """The count, if a loop's one way out is a count that moves evenly towards its limit."""
    ways = [each for each in candidates if each.way and not each.is_limit]
    meant = [each for each in ways if not each.gives_up]
    if len(meant) != 1 or scene.assessment.repeats:
        return None
    gauge = meant[0].subject.gauge
    if gauge is None or gauge.by_default or gauge.laps_left is None or _has_hidden_exit(scene):
        return None
    if any(
        c.way is None and not c.is_limit and c.subject.inquiry in scene.gates for c in candidates
    ):
        return None
    says = say(
        Mention(gauge.field),
        " had reached ",
        Quote(gauge.values[-1], gauge.field),
        f", and {gauge.router.name}{place(gauge.test.site)} leaves at ",
        gauge.limit_text,
    )
    return Advance(Strength.MEASURED, says, gauge.field, gauge.laps_left)


def _has_hidden_exit(scene: Scene) -> bool:
    terms = walk(*(each.router.route for each in scene.gates))
    is_hidden = any(isinstance(term, Op) and term.name in UNKNOWABLE for term in terms)
    return is_hidden or not all(each.complete for each in scene.gates)
