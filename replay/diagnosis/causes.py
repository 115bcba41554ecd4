"""Choosing the explanations of a stuck loop, best first."""

from typing import TYPE_CHECKING

from replay.diagnosis import explain, explain_messages, stalls
from replay.diagnosis import vocabulary as hints
from replay.diagnosis.ranking import PLAUSIBLE, POSSIBLE, Suspect
from replay.diagnosis.report import Finding
from replay.diagnosis.stalls import Sign

if TYPE_CHECKING:
    from replay.diagnosis.assessment import Assessment

MOST_RIVALS = 3
RIVAL_MARGIN = 3.0
CONVINCING = 5.0
"""A suspect with this score explains a loop better than its repeated replies do."""
OTHER_EXPLANATIONS = {Sign.OVERRUN, Sign.REFUSED, Sign.SWINGING}


def causes(judged: "Assessment") -> list[Finding]:
    calls = []
    if judged.repeats:
        calls = [explain_messages.tool_loop(judged.loop, judged.exchanges, judged.repeats)]
        if Sign.OVERRUN not in judged.signs:
            return calls
    suspects = [each for each in judged.suspects if each.score >= PLAUSIBLE]
    better = _without_a_field(judged, suspects[0] if suspects else None)
    suspects = suspects or [each for each in judged.suspects[:2] if each.score >= POSSIBLE]
    close = [each for each in suspects if each.score >= suspects[0].score - RIVAL_MARGIN]
    is_open_race = len(close) > 1 and (close[1].confirmed or not close[0].confirmed)
    fields = [explain.suspected(each, judged.siblings, is_open_race) for each in close]
    return explain.ranked([*better, *fields[:1], *calls, *fields[1:]][: MOST_RIVALS + 1])


def _without_a_field(judged: "Assessment", best: Suspect | None) -> list[Finding]:
    """The explanations that fit better than the best suspect does."""
    tracks, replies = judged.tracks, stalls.repeated_replies(judged.tracks)
    has_exit = judged.siblings is not None and judged.siblings.left
    is_written = best is not None and bool(best.track.written_in)
    if best and best.score >= CONVINCING and (is_written or best.track.last_change):
        replies = []
    if best and best.confirmed and isinstance(best.track.value, bool):
        replies = []
    if replies and hints.reads_as_failure(replies[-1][1].text):
        return [explain_messages.error_replies(judged.loop, replies)]
    chat = next((track for track in tracks if track.is_chat and not track.frozen), None)
    if replies and chat and not is_written:
        same_reply = explain_messages.same_reply(chat, replies)
        if has_exit or hints.says_not_yet(("",), replies[-1][1].text):
            return [same_reply]
        return [explain.no_exit(tracks, replies), same_reply]
    in_vain = next(filter(stalls.succeeded_in_vain, tracks), None)
    is_waiting = any(
        each.track.value is False and each.score >= PLAUSIBLE for each in judged.suspects
    )
    if in_vain and not (has_exit or is_waiting) and judged.signs.isdisjoint(OTHER_EXPLANATIONS):
        return [explain.no_exit(tracks, replies, both_ways=in_vain)]
    has_guess = judged.suspects and judged.suspects[0].score >= POSSIBLE
    return [] if best or (has_exit and has_guess) else [explain.no_exit(tracks, replies)]
