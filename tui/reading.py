"""Reading, diagnosing and masking one thread: the slow part of opening it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from msgspec import UNSET

from replay.diagnosis.report import Report
from replay.diagnosis.text import count
from replay.exporters.redaction import Level, Redactor, redact
from replay.exporters.terminal import printable
from replay.exporters.text import render_text
from replay.history.values import Path, preview
from replay.store import Store
from replay.thread import Thread
from replay.tui.recording import Recording

COPY_LIMIT = 70_000
"""Characters. Terminals drop a clipboard sequence past about 100 kB, without a word."""


@dataclass(frozen=True, repr=False)
class Source:
    """What the command line chose."""

    store: Store
    diagnose: Callable[[Thread], Report]
    level: Level

    def read(self, thread_id: str, shown: Level, tell: Callable[[str], None]) -> "Reading":
        """`tell` is given a line about each stage, and may raise to cancel."""
        thread = self.store.thread(thread_id, lambda n: tell(f"Reading: {count(n, 'checkpoint')}"))
        size = count(len(thread.steps), "checkpoint")
        tell(f"Diagnosing {size}")
        reading = Reading(thread, self.diagnose(thread))
        tell(f"Laying out {size}")
        reading.recording(shown)
        return reading


@dataclass(frozen=True, repr=False)
class Reading:
    """A thread and its report in the clear. Panes see only a `recording` of it."""

    thread: Thread
    report: Report
    _recordings: dict[Level, Recording] = field(default_factory=dict)

    def recording(self, level: Level) -> Recording:
        if level not in self._recordings:
            self._recordings[level] = Recording(redact(self.report, level))
        return self._recordings[level]

    def copied(self, value: Any, path: Path, shown: Level, level: Level) -> str:
        """The text for the clipboard, masked at `level` even if the screen is not.

        Without a value it is the text report.
        """
        if value is UNSET:
            return render_text(self.recording(level).report, details=True)
        if shown == "none":
            value = Redactor(level, self.report.history).value(value, path)
        return printable(value if isinstance(value, str) else preview(value, COPY_LIMIT + 1))
