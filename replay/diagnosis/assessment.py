"""Judging one loop: stuck, advancing or merely short, and if stuck, why."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeAlias

from replay.diagnosis import explain, stalls, tools
from replay.diagnosis import vocabulary as hints
from replay.diagnosis.loops import Loop
from replay.diagnosis.progress import Advance, Strength, advances, closing_in
from replay.diagnosis.ranking import PLAUSIBLE, POSSIBLE, Suspect, decides_branch, rank
from replay.diagnosis.report import Finding, Outcome, Verdict
from replay.diagnosis.siblings import Siblings, gather, weigh
from replay.diagnosis.stalls import Sign
from replay.diagnosis.text import Text, count, say
from replay.diagnosis.tracks import FROZEN_LAPS, Tracks
from replay.history.tree import History

Others: TypeAlias = Callable[[], Iterable[History]]
"""Gives a sample of the store's other threads. It is called only when they could matter."""

MOST_RIVALS = 3
RIVAL_MARGIN = 3.0

# The signs of a stall that outweigh the best sign of progress.
OUTWEIGHED_BY: dict[Strength, set[Sign]] = {
    Strength.MEASURED: set(),
    Strength.LEARNED: {Sign.OVERRUN},
    Strength.COLLECTED: {Sign.OVERRUN, Sign.REFUSED},
    Strength.COUNTED: {Sign.OVERRUN, Sign.REFUSED, Sign.STALLED, Sign.IDLE_GUARD},
    Strength.TICKING: set(Sign) - {Sign.CONSTANT},
    Strength.REPHRASED: set(Sign),
}


class Assessment:
    """One loop, judged from the record. The application's code may then refine it."""

    def __init__(self, history: History, loop: Loop, outcome: Outcome, others: Others) -> None:
        self.history, self.loop, self._others = history, loop, others
        self.outcome = outcome
        """How the loop's own run ended."""
        self.exchanges = tools.exchanges_in(history, loop)
        self.doubt = Text()
        """Why the verdict is `unknown`, if it is."""
        self.verdict: Verdict = self._judge()
        self.findings: list[Finding] = self._explain()
        """Best first; empty unless the verdict is `stuck` or `progressing`."""

    @cached_property
    def tracks(self) -> Tracks:
        return Tracks(self.history, self.loop)

    @cached_property
    def repeats(self) -> list[tools.Exchange]:
        """The tool calls that brought nothing new, if the loop ended in a run of them."""
        tools.mark_repeats(self.history, self.loop, self.exchanges)
        return tools.idle_tail(self.exchanges, self.loop)

    @cached_property
    def advance(self) -> Advance | None:
        """The strongest sign that the loop was still getting somewhere."""
        found = advances(self.tracks)
        calling = self.exchanges and len(self.loop) - self.exchanges[-1].lap <= FROZEN_LAPS
        if calling and not self.repeats:
            found.append(explain.advance_of_calls(self.exchanges))
        return max(found, key=lambda each: (each.strength, each.left is not None), default=None)

    @cached_property
    def signs(self) -> set[Sign]:
        return set().union(*map(stalls.signs_of, self.tracks))

    @cached_property
    def siblings(self) -> Siblings | None:
        return gather(self.history, self.loop, self._others())

    @cached_property
    def suspects(self) -> list[Suspect]:
        """Every field, ranked by the history and by the siblings, the likeliest first."""
        found = rank(self.tracks)
        return weigh(found, self.tracks, self.siblings) if self.siblings else found

    def _judge(self) -> Verdict:
        cut_off = self.loop.is_open and self.outcome == "cut_off"
        if len(self.loop) < self._laps_needed():
            if not cut_off:
                return "healthy"
            if self.advance:
                return "progressing"
            return self._unsure(
                f"It stopped after {count(len(self.loop), 'lap')}, too few to tell."
            )
        if not self.loop.is_open and self.exchanges and tools.all_distinct(self.exchanges):
            return "healthy"
        if not (self._went_nowhere() and (self.loop.is_open or self._was_ended_by_guard())):
            return "progressing" if cut_off else "healthy"
        if not self.repeats and not all(track.is_readable for track in self.tracks):
            return self._unsure(
                "Some values in its loop can't be read, and may have been changing."
            )
        return "stuck"

    def _laps_needed(self) -> int:
        """A few tries are normal. More are needed to blame a loop that ended or waits on a person."""
        if not self.loop.is_open or self.outcome == "paused":
            return FROZEN_LAPS + 2
        return FROZEN_LAPS if len(self.loop.steps) > 15 else FROZEN_LAPS + 1

    def _unsure(self, why: str) -> Verdict:
        self.doubt = say(why)
        return "unknown"

    def _went_nowhere(self) -> bool:
        strength = self.advance.strength if self.advance else None
        if strength is not None and strength >= Strength.COLLECTED:
            return not self.signs.isdisjoint(OUTWEIGHED_BY[strength])
        if self.repeats or Sign.OVERRUN in self.signs:
            return True
        if self.loop.is_open and self.siblings:
            watched = [each.track for each in self.suspects if each.confirmed]
            if closing := next(filter(self.siblings.is_closing_in, watched), None):
                self.advance = closing_in(closing, self.siblings.described)
                return False
            if any(track.frozen and self.siblings.keep_moving(track) for track in watched):
                return True
            if watched and not watched[0].written_in and strength != Strength.COUNTED:
                return True
        if strength is None or not self.signs.isdisjoint(OUTWEIGHED_BY[strength]):
            return True
        return strength <= Strength.TICKING and bool(stalls.repeated_replies(self.tracks))

    def _was_ended_by_guard(self) -> bool:
        """A loop that left is healthy, unless the record shows that it left empty-handed."""
        if self.repeats:
            return len({each.lap for each in self.repeats}) > FROZEN_LAPS
        if stalls.left_on_news(self.tracks):
            return False
        if Sign.REFUSED in self.signs or stalls.gave_up(self.tracks):
            return True
        if self.advance or not (self.siblings and self.siblings.left):
            return False
        departures = self.siblings.departures
        return len(departures) > 2 and all(d.step.next != self.loop.last.next for d in departures)

    def _explain(self) -> list[Finding]:
        if self.verdict == "progressing":
            return [explain.too_much_work(self.loop, self.advance)]
        if self.verdict != "stuck":
            return []
        if self.repeats and Sign.OVERRUN not in self.signs:
            return [explain.tool_loop(self.loop, self.exchanges, self.repeats)]
        suspects = [each for each in self.suspects if each.score >= PLAUSIBLE]
        others = self._without_a_field(suspects[0] if suspects else None)
        suspects = suspects or [each for each in self.suspects[:2] if each.score >= POSSIBLE]
        close = [s for s in suspects if s.score >= suspects[0].score - RIVAL_MARGIN]
        findings = [explain.suspected(each, self.siblings, len(close) > 1) for each in close]
        if self.repeats:
            findings.insert(1, explain.tool_loop(self.loop, self.exchanges, self.repeats))
        return explain.ranked([*others, *findings][: MOST_RIVALS + 1])

    def _without_a_field(self, best: Suspect | None) -> list[Finding]:
        """The explanations that fit better than the best suspect does."""
        replies = stalls.repeated_replies(self.tracks)
        if best and best.score >= 2 * PLAUSIBLE and (best.track.written_in or best.track.numbers):
            replies = []
        if replies and hints.reads_as_failure(replies[-1][1].text):
            return [explain.error_replies(self.loop, replies)]
        has_exit = self.siblings is not None and self.siblings.left
        chat = next((track for track in self.tracks if track.is_chat and not track.frozen), None)
        if replies and chat and not (best and best.track.written_in):
            same_reply = explain.same_reply(chat, replies)
            if has_exit or hints.says_not_yet(("",), replies[-1][1].text):
                return [same_reply]
            return [explain.no_exit(self.tracks, replies), same_reply]
        if best is None:
            if has_exit and self.suspects and self.suspects[0].score >= POSSIBLE:
                return []
            return [explain.no_exit(self.tracks, replies)]
        track = best.track
        is_spent = track.value in (0, []) and track.value is not False
        succeeded = is_spent or (track.value is True and not hints.says_not_yet(track.path, True))
        if succeeded and track.stalled and decides_branch(track) and not has_exit:
            return [explain.no_exit(self.tracks, replies, both_ways=track)]
        return []
