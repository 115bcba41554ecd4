"""The application behind a thread: its source, and with `graph` its running routers."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path as FilePath
from typing import TYPE_CHECKING, Any

from replay.application.decisions import Decision, decisions_of
from replay.application.discovery import Footprint, Source
from replay.application.doubts import doubt_of
from replay.application.graphs import Graph
from replay.application.inquiry import Inquiry, inquire
from replay.application.loading import locate
from replay.application.oracles import (
    NotReplayableError,
    Oracle,
    ReplayOracle,
    SourceOracle,
    problem_text,
)
from replay.application.outlines import corrected, matching_namespace
from replay.application.process import Child
from replay.application.project import Project
from replay.application.protocol import Loaded
from replay.application.reader import TooMuchError
from replay.application.refine import refine, without_hint
from replay.application.routers import Router
from replay.application.scene import Scene, place
from replay.application.typed_states import TypedStates
from replay.diagnosis.assessment import Assessment
from replay.diagnosis.text import Part, Text, listed, say
from replay.diagnosis.tracks import FROZEN_LAPS
from replay.history.steps import EDIT, START
from replay.history.values import Path

if TYPE_CHECKING:
    from replay.thread import Thread

MOST_REPLAYED_LOOPS = 5
"""Each needs a pass over the store. Further loops are judged from the source."""


class Application:
    """Application code runs only if `graph` is given, and then only in a child process."""

    def __init__(
        self,
        thread: "Thread",
        source: str | os.PathLike[str] | None = None,
        graph: str | None = None,
    ) -> None:
        self._thread, self._notes = thread, list[Text]()
        self._replays_left = MOST_REPLAYED_LOOPS
        self._graphs: dict[str, tuple[Graph | None, str | None]] = {}
        project = Project(source) if source is not None else None
        target = locate(graph) if graph is not None else None
        self._child = Child(graph) if graph is not None else None
        self._loaded = self._load()
        file = FilePath(self._loaded.file) if self._loaded.file else target and target.file
        project = project or Project(file or os.curdir)
        project.parse_all_if_small()
        self._source = Source(project, (file, target.name) if file and target else None)

    def close(self) -> None:
        """End the child process now, rather than when this object is collected."""
        if self._child:
            self._child.close()

    @property
    def breakpoints(self) -> frozenset[str]:
        """The nodes with a static `interrupt_before`."""
        graph, _ = self._graph("")
        return frozenset(graph.builder.breakpoints if graph else ())

    @property
    def notes(self) -> list[Text]:
        notes = (*self._notes, *self._source.project.notes)
        return [*{str(note): note for note in notes}.values()]

    def refine(self, assessment: Assessment) -> Assessment:
        if assessment.verdict != "healthy" or len(assessment.loop) > FROZEN_LAPS:
            try:
                self._refine(assessment)
            except (TooMuchError, RecursionError):
                self._note("The loop's code is too long or too deeply nested to follow.")
        assessment.findings = [*map(without_hint, assessment.findings)]
        return assessment

    def _refine(self, assessment: Assessment) -> None:
        loop = assessment.loop
        graph, _ = self._graph(loop.last.namespace)
        if graph and (absent := [name for name in loop.cycle if name not in graph.builder.nodes]):
            if not graph.builder.prebuilt and assessment.findings:
                self._note("The source's graph has no node ", listed(absent, "or"), ".")
            graph = graph if graph.builder.prebuilt or graph.builder.partial else None
        if graph:
            inquiries = [*self._inquiries(assessment, graph)]
            refine(Scene(assessment, graph, self._source.project, inquiries), self._source)

    def _note(self, *parts: Part | Text) -> None:
        self._notes.append(say(*parts))

    def _load(self) -> Loaded:
        loaded = self._child.loaded() if self._child else Loaded()
        if loaded.problem:
            cause = problem_text(loaded.problem, loaded.detail)
            self._note("--graph could not be loaded: ", cause, ". Only its source was read.")
            self.close()
        return loaded

    def _graph(self, namespace: str) -> tuple[Graph | None, str | None]:
        """The graph that wrote a namespace, and the child's name for it if it is loaded."""
        if namespace not in self._graphs:
            footprint = self._footprint(namespace)
            outer, _, node = namespace.rpartition("|")
            parent = self._graph(outer)[0] if namespace else None
            graph = (parent and parent.subgraph(node)) or self._source.match(footprint)
            loaded = matching_namespace(self._loaded, namespace, footprint)
            nodes = listed(sorted(footprint.nodes)[:6])
            if loaded is not None:
                graph = corrected(self._source, graph, self._loaded.graphs[loaded])
            elif self._loaded.graphs and footprint.nodes:
                self._note("No router was run: --graph has no graph with the nodes ", nodes, ".")
            if graph is None and footprint.nodes:
                self._note("The Python source has no graph with the nodes ", nodes, ".")
            self._graphs[namespace] = graph, loaded
        return self._graphs[namespace]

    def _footprint(self, namespace: str) -> Footprint:
        steps = [step for step in self._thread.steps if step.namespace == namespace]
        shapes = {(step.ran, step.next) for step in steps}
        return Footprint(
            frozenset(name for ran, due in shapes for name in (*ran, *due)) - {START, EDIT},
            frozenset(write.field for step in steps for write in step.writes),
            frozenset((ran[0], name) for ran, due in shapes if len(ran) == 1 for name in due),
        )

    def _inquiries(self, assessment: Assessment, graph: Graph) -> Iterator[Inquiry]:
        loop, history = assessment.loop, assessment.history
        routers = [router for name in loop.cycle for router in graph.routers(name)]
        decisions = {router: decisions_of(history, router, loop.steps) for router in routers}
        oracles = self._replay_oracles(assessment, graph, decisions)

        @cache
        def hints(path: Path) -> Sequence[Any]:
            siblings = assessment.siblings if assessment.verdict == "stuck" else None
            return siblings.values(path) if siblings else ()

        for router in filter(decisions.get, routers):
            ask = partial(inquire, graph, router, decisions[router], loop.cycle, hints)
            inquiry = (
                self._replayed(ask, oracles[router], router, graph) if router in oracles else None
            )
            if inquiry is None:
                inquiry = ask(SourceOracle(router))
                if doubt_of(inquiry, graph):
                    inquiry.mismatch = None
            if not inquiry.complete and assessment.findings:
                self._note(_unresolved(inquiry))
            yield inquiry

    def _replayed(
        self, ask: Callable[[Oracle], Inquiry], oracle: Oracle, router: Router, graph: Graph
    ) -> Inquiry | None:
        try:
            inquiry = ask(oracle)
            if doubt := doubt_of(inquiry, graph):
                raise NotReplayableError(say(doubt))
        except NotReplayableError as error:
            who = f"{router.name}{place(router.site)}"
            self._note(f"{who} is not replayable: ", error.reason, ". Its source was read.")
            return None
        return inquiry

    def _replay_oracles(
        self, assessment: Assessment, graph: Graph, decisions: dict[Router, list[Decision]]
    ) -> dict[Router, ReplayOracle]:
        _, namespace = self._graph(assessment.loop.last.namespace)
        edges = [router for router in decisions if not router.is_command]
        if namespace is None or not self._child or assessment.verdict == "healthy":
            return {}
        for router in decisions:
            if router.is_command and len(router.destinations()) > 1:
                self._note(
                    f"{router.name} routes by Command. It is a node, so it was read and not run."
                )
        if self._thread.store is None:
            self._note("No router was run: an exported report holds no typed state.")
        if self._thread.store is None or not edges or not self._replays_left:
            return {}
        self._replays_left -= 1
        steps = [decision.step for router in edges for decision in decisions[router]]
        states = TypedStates(self._thread.store, assessment.history, steps)
        numbered = {r: (namespace, r.node, graph.routers(r.node).index(r)) for r in edges}
        return {
            r: ReplayOracle(self._child, states, self._source.project, numbered[r]) for r in edges
        }


def _unresolved(inquiry: Inquiry) -> Text:
    router = inquiry.router
    why = "hands the whole state to code that is not at hand" if router.found else "is not at hand"
    who = f"{router.name} after {router.node}{place(router.site)}"
    return say(f"Can't tell all that is read by {who}: it {why}.")
