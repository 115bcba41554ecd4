"""What the source shows to be wrong with a field that a router waits on."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from msgspec import UNSET

from replay.application.doubts import enum_tests
from replay.application.evaluation import Evaluation
from replay.application.gauges import Gauge
from replay.application.inquiry import Inquiry
from replay.application.returns import Node, Return
from replay.application.scene import Scene, place
from replay.application.search import Changes
from replay.application.terms import fields_in
from replay.diagnosis import vocabulary as hints
from replay.diagnosis.report import Cause, Location
from replay.diagnosis.text import Mention, Part, Quote, Text, say
from replay.diagnosis.tracks import Track
from replay.history.values import value_at

NEAR = 0.75
"""How alike two keys must be for one to pass as a misspelling of the other."""


class Fault(NamedTuple):
    says: Text
    fix: Text
    locations: list[Location]
    cause: Cause | None = None
    """None where the record's own reading stands."""
    certain: bool = True
    """It is a bug whatever the author meant. A path that leaves a field alone may be meant."""


class Subject(NamedTuple):
    """A field, with the router that reads it."""

    scene: Scene
    inquiry: Inquiry
    track: Track
    gauge: Gauge | None

    @property
    def field(self) -> Mention:
        return Mention(self.track.path)

    def where_read(self, *note: Part | Text) -> list[Location]:
        return self.scene.at(self.inquiry.reads[self.track.path], *(note or ("reads ", self.field)))


def fault_of(subject: Subject) -> Fault | None:
    finders = [_added_to_itself, _overshot, _near_miss, _enum_against_value, _never_empties]
    if subject.track.frozen:
        lost = [_changed_in_router, _dropped_key, _unknown_key, _kept_in_subgraph]
        finders = [*lost, *finders, _changed_in_place, _omitted]
    return next((fault for find in finders for fault in find(subject)), None)


def _changed_in_router(subject: Subject) -> Iterator[Fault]:
    scene, field, path = subject.scene, subject.field, subject.track.path
    for router in (each.router for each in scene.inquiries):
        for changed, site in router.mutations:
            if changed[: len(path)] == path:
                node = scene.graph.node(router.node)
                yield Fault(
                    say(
                        f"{router.name} changes ",
                        field,
                        f" itself{place(site)}, and LangGraph saves nothing that a router changes.",
                    ),
                    say("return the new ", field, f" from a node, such as {node.function}."),
                    scene.at(site, "changes ", field, " inside a router, where the change is lost")
                    + scene.at(node.site, "could return ", field),
                )


def _dropped_key(subject: Subject) -> Iterator[Fault]:
    scene = subject.scene
    for node in scene.nodes if not subject.track.still_written else ():
        for taken in scene.taken(node):
            for key in sorted(taken.keys - scene.fields):
                yield from _stray(subject, node, taken, key)


def _stray(subject: Subject, node: Node, taken: Return, key: str) -> Iterator[Fault]:
    """A key outside the schema: the field itself, a misspelling of it, or a name akin to it."""
    scene, names = subject.scene, [*map(str, subject.track.path)]
    stray, site = Mention((key,)), taken.update.entries[key].site or taken.site
    is_misspelt = any(is_near(key, name) for name in names)
    is_akin = any(hints.words(key) & hints.words(name) for name in names)
    if key == names[0]:
        hint, fix = Text(), say("add ", stray, " to the state's schema.")
    elif scene.graph.schema.whole and (is_misspelt or is_akin):
        hint = say(" The schema has ", subject.field, ".")
        fix = say("spell it ", subject.field, f" in {site.function}{place(site)}.")
    else:
        return
    dropped = f"{place(site)}, which is not in the state's schema, so LangGraph drops it."
    locations = scene.at(site, "returns ", stray, ", which is not in the schema")
    yield Fault(
        say(f"{node.function} returns ", stray, dropped, hint),
        fix,
        locations + _in_node(scene, taken, site.function),
        certain=is_misspelt,
    )


def _kept_in_subgraph(subject: Subject) -> Iterator[Fault]:
    scene, track = subject.scene, subject.track
    for name in scene.cycle if track.value is not UNSET and not track.written_in else ():
        inner = scene.graph.subgraph(name)
        for node in map(inner.node, inner.builder.nodes) if inner else ():
            if inner and node.sets(track.path):
                yield Fault(
                    say(
                        f"{node.function} sets it inside the subgraph {name}"
                        f"{place(inner.builder.site)}, whose output leaves it out."
                    ),
                    say("add ", subject.field, f" to the output schema of {name}."),
                    scene.at(inner.builder.site, "does not hand back ", subject.field)
                    + scene.at(node.site, "sets ", subject.field, " inside the subgraph"),
                )


def _unknown_key(subject: Subject) -> Iterator[Fault]:
    scene, name = subject.scene, str(subject.track.path[0])
    if scene.graph.schema.whole and name not in scene.fields:
        near = [Mention((other,)) for other in sorted(scene.fields) if is_near(name, other)][:1]
        yield Fault(
            say(
                "The state's schema has no ",
                Mention((name,)),
                ".",
                *(say(" It has ", n, ".") for n in near),
            ),
            say(
                f"have {subject.inquiry.router.name} read ",
                near[0] if near else "a field of the schema",
                ".",
            ),
            subject.where_read("reads ", subject.field, ", which is not in the schema"),
        )


def is_near(a: str, b: str) -> bool:
    mine, theirs = hints.words(a), hints.words(b)
    shares_words = bool(mine and theirs) and (mine <= theirs or theirs <= mine)
    return shares_words or SequenceMatcher(None, a.lower(), b.lower()).ratio() >= NEAR


def _overshot(subject: Subject) -> Iterator[Fault]:
    gauge, router = subject.gauge, subject.inquiry.router
    if gauge and gauge.overshot:
        order = ">=" if gauge.direction > 0 else "<="
        yield Fault(
            say(f"It is past that, and {router.name} tests only for equality."),
            say(f"have {router.name} leave when ", subject.field, f" {order} its limit."),
            subject.where_read("tests ", subject.field, " for equality"),
            "field_only_grows",
        )


def _near_miss(subject: Subject) -> Iterator[Fault]:
    path, router = subject.track.path, subject.inquiry.router
    for way in subject.inquiry.ways:
        (changed, wanted), *others = way.changes
        held = value_at(way.start, path)
        if changed == path and not others and (how := _differ_only(held, wanted)):
            yield Fault(
                say(Quote(held, path), " and ", Quote(wanted, path), f" differ only in {how}."),
                say("normalise ", subject.field, f" before {router.name} compares it."),
                subject.where_read("compares ", subject.field, " with ", Quote(wanted, path)),
            )


def _enum_against_value(subject: Subject) -> Iterator[Fault]:
    scene, router, path = subject.scene, subject.inquiry.router, subject.track.path
    last = subject.inquiry.decisions[-1]
    stayed = not set(scene.cycle).isdisjoint(last.step.next)
    if stayed and router.destinations(Evaluation(last.state)).isdisjoint(scene.cycle):
        for test in enum_tests(router, last.state, scene.graph):
            if path in fields_in(test):
                yield Fault(
                    say(
                        "By value it passes that test, but a member of an Enum "
                        "does not equal its value."
                    ),
                    say(
                        "make ",
                        subject.field,
                        " and what it is compared with both members, or both values.",
                    ),
                    scene.at(test.site, "compares ", subject.field, " where an Enum is involved"),
                )


def _added_to_itself(subject: Subject) -> Iterator[Fault]:
    scene, track = subject.scene, subject.track
    declared = scene.declared(track.path)
    for node in scene.nodes if declared and declared.adds and track.direction else ():
        for entry in filter(None, (each.entry(track.path) for each in scene.taken(node))):
            if declared and track.path in fields_in(entry.value):
                yield Fault(
                    say(
                        f"{node.function} returns the new total{place(entry.site)}, "
                        f"and the reducer {declared.reducer} adds that to the old one."
                    ),
                    say("return only the difference for ", subject.field, ", or drop its reducer."),
                    scene.at(entry.site, "returns a total for ", subject.field),
                    "field_only_grows",
                    certain=bool(subject.gauge and subject.gauge.passed),
                )


def _differ_only(held: Any, wanted: Any) -> str | None:
    if not all(isinstance(each, str | int | float) for each in (held, wanted)):
        return None
    a, b = str(held), str(wanted)
    if type(held) is not type(wanted):
        return "type" if a.lower() == b.lower() else None
    if a.lower() == b.lower():
        return "case"
    bare = ["".join(filter(str.isalnum, each.lower())) for each in (a, b)]
    is_word = isinstance(held, str) and bare[0] and bare[0] == bare[1]
    return "case, spacing or punctuation" if is_word else None


def _never_empties(subject: Subject) -> Iterator[Fault]:
    scene, track = subject.scene, subject.track
    declared = scene.declared(track.path)
    emptied: list[Changes] = [((track.path, []),), ((track.path, {}),)]
    must_empty = any(way.changes in emptied for way in subject.inquiry.ways)
    if declared and declared.adds and must_empty and len(track.path) == 1 and not track.is_chat:
        yield Fault(
            say(
                f"Its reducer, {declared.reducer}{place(declared.site)}, only ever adds, so the "
                "items of earlier passes are still there."
            ),
            Text(),
            subject.where_read("tests all of ", subject.field),
            "field_only_grows",
        )


def _changed_in_place(subject: Subject) -> Iterator[Fault]:
    scene, path = subject.scene, subject.track.path
    for node in scene.nodes if not subject.track.still_written else ():
        for changed, site in node.mutations:
            if changed[: len(path)] == path and node.sets(path) is False:
                yield Fault(
                    say(
                        f"{node.function} changes it in place{place(site)} and doesn't return it, "
                        "so the change is not saved."
                    ),
                    say("return the new ", subject.field, f" from {node.function}."),
                    scene.at(site, "changes ", subject.field, " without returning it"),
                )


def _omitted(subject: Subject) -> Iterator[Fault]:
    scene, track = subject.scene, subject.track
    setters = [node for node in scene.nodes if node.sets(track.path)]
    for node in sorted(setters, key=lambda node: node.name not in track.writers):
        taken = scene.taken(node)
        if track.still_written and any(each.sets(track.path) is not False for each in taken):
            return
        for each in sorted(taken, key=lambda each: each.sets(track.path) is not False)[:1]:
            yield _omission(subject, node, each)


def _omission(subject: Subject, node: Node, taken: Return) -> Fault:
    scene, field = subject.scene, subject.field
    test = taken.condition(str(subject.track.path[0]))
    if test:
        how = say(f"sets it only under a condition{place(test)}")
        locations = scene.at(test, "decides whether ", field, " is returned")
        locations += _in_node(scene, taken, test.function)
    else:
        verb = "hands it back unchanged" if subject.track.still_written else "returns without it"
        how = say(f"{verb} at {taken.site.file}:{taken.site.line}")
        locations = scene.at(taken.site, "returns without a new ", field)
        if (built := taken.update.site) and built.function != taken.site.function:
            locations += scene.at(built, "builds that update")
    fix = say("return ", field, f" from every path of {node.function}.")
    return Fault(say(f"{node.function} ", how, "."), fix, locations, certain=False)


def _in_node(scene: Scene, taken: Return, function: str) -> list[Location]:
    """The node's own `return`, where the line at fault is in one of its helpers."""
    return scene.at(taken.site, "returns that") if taken.site.function != function else []
