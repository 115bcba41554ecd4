"""Two ways to ask a router where it would go: by reading its source, and by running it."""

from pathlib import Path as FilePath
from typing import Any, Protocol

from replay.application.decisions import Decision, with_value
from replay.application.evaluation import Evaluation
from replay.application.process import Child
from replay.application.project import Project
from replay.application.protocol import Answer, Ask, Keys, Retry
from replay.application.routers import Router
from replay.application.search import Changes
from replay.application.terms import END, Site, Term
from replay.application.typed_states import TypedStates
from replay.diagnosis.text import Quote, Text, say
from replay.history.values import Path


class NotReplayableError(Exception):
    def __init__(self, reason: Text) -> None:
        self.reason = reason


class Oracle(Protocol):
    reads: dict[Path, Site | None]
    """The paths that the router reads, each with its line. An empty one is the whole state."""
    constants: list[Any]

    def decide(self, decision: Decision) -> frozenset[str]:
        """Where the router may go on a recorded state."""

    def retry(self, decision: Decision, changes: Changes) -> frozenset[str]:
        """The same with some values changed, for the decision last given to `decide`."""


class SourceOracle:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._misfits: set[Term] = set()
        self.reads = {read.path: router.site_of(read.path) for read in router.reads}
        self.constants: list[Any] = []

    def decide(self, decision: Decision) -> frozenset[str]:
        evaluation = Evaluation(decision.state)
        self._misfits = evaluation.misfits
        return self._router.destinations(evaluation)

    def retry(self, decision: Decision, changes: Changes) -> frozenset[str]:
        state = decision.state
        for path, value in changes:
            state = with_value(state, path, value)
        evaluation = Evaluation(state)
        destinations = self._router.destinations(evaluation)
        is_open = len(destinations) > 1 and evaluation.misfits - self._misfits
        return frozenset() if is_open else destinations  # A value that breaks it is no way out.


class ReplayOracle:
    def __init__(
        self, child: Child, states: TypedStates, project: Project, edge: tuple[str, str, int]
    ) -> None:
        """`edge` is the namespace, the node and the number of a conditional edge, as in `Ask`."""
        self._child, self._states, self._project, self._edge = child, states, project, edge
        self.reads: dict[Path, Site | None] = {}
        self.constants: list[Any] = []
        self.calls_out = False

    def decide(self, decision: Decision) -> frozenset[str]:
        step, node = decision.step, self._edge[1]
        # LangGraph copies a run's simple settings into each checkpoint's metadata.
        about = {**step.metadata, "langgraph_step": step.step, "langgraph_node": node}
        config = {"configurable": step.metadata, "metadata": about}
        found: set[str] = set()
        for state in self._states.of(step, node):
            answer = self._child.ask(Ask(*self._edge, state, config))
            self._note(answer)
            if answer.problem:
                raise NotReplayableError(problem_text(answer.problem, answer.detail))
            found.update(answer.destinations or [END])
        return frozenset(found)

    def retry(self, decision: Decision, changes: Changes) -> frozenset[str]:
        answer = self._child.ask(Retry([(_keys(path), value) for path, value in changes]))
        self.calls_out |= answer.calls_out
        return frozenset(() if answer.problem else answer.destinations or [END])

    def _note(self, answer: Answer) -> None:
        self.calls_out |= answer.calls_out
        self.constants += [value for value in answer.constants if value not in self.constants]
        for path, frame in answer.reads:
            site = frame and Site(self._project.label(FilePath(frame[0])), *frame[1:])
            self.reads.setdefault(path, site)


def _keys(path: Path) -> Keys:
    return tuple(key if isinstance(key, int) else str(key) for key in path)


def problem_text(problem: str, detail: str) -> Text:
    """An error's own words may hold a key or a piece of the state, so they are quoted."""
    return say(problem, ": ", Quote(detail)) if detail else say(problem)
