"""Putting a judged loop into words. What is inferred is worded as inferred."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec import UNSET
from msgspec.structs import replace

from replay.diagnosis import advice, counters
from replay.diagnosis import vocabulary as hints
from replay.diagnosis.loops import Loop
from replay.diagnosis.progress import Advance, Strength
from replay.diagnosis.ranking import Suspect
from replay.diagnosis.report import Cause, Finding, Pass
from replay.diagnosis.siblings import Siblings
from replay.diagnosis.text import Mention, Quote, Text, count, listed, say
from replay.diagnosis.tools import Exchange
from replay.diagnosis.tracks import Track, Tracks
from replay.history.messages import Message
from replay.history.steps import START, Step
from replay.history.values import value_at

T = TypeVar("T")

SHOWN_FIRST, SHOWN_LAST = 5, 3
ADD_SOURCE = "Add --source . to see the line."


def route(loop: Loop) -> str:
    return " → ".join(loop.cycle)


def finding(loop: Loop, cause: Cause, focus: Step | None, **fields: Any) -> Finding:
    """A finding about `loop`. Its laps count as wasted from the step after `focus`."""
    first = loop.lap(0)[-1]
    inside = focus is not None and first.checkpoint_id <= focus.checkpoint_id
    since = focus if focus is not None and inside else first
    wasted = next((s for s in loop.steps if s.checkpoint_id > since.checkpoint_id), None)
    defaults = {
        "namespace": loop.last.namespace,
        "checkpoint_ns": loop.last.checkpoint_ns,
        "checkpoint_id": (focus or first).checkpoint_id,
        "wasted_from": wasted and wasted.checkpoint_id,
        "loop_end": loop.last.checkpoint_id,
        "run": loop.last.run,
        "laps": len(loop),
        "remedies": (advice.pass_counter(loop), advice.REMAINING_STEPS, advice.LIMIT_WONT_HELP),
    }
    return Finding(cause=cause, cycle=loop.cycle, **defaults | fields)


def ranked(findings: Sequence[Finding]) -> list[Finding]:
    """Mark all but the first as its rivals."""
    return [replace(each, rival=bool(place)) for place, each in enumerate(findings)]


def field_finding(track: Track, cause: Cause, **fields: Any) -> Finding:
    """A finding that blames a field. `fields` adds to it or overrides."""
    headline, details, focus = _field_story(track, cause)
    defaults = {
        "path": track.path,
        "last_changed_step": track.last_change and track.last_change.step,
        "headline": headline,
        "details": details,
        "fix": advice.field_fix(track, cause),
        "passes": _passes(track),
    }
    return finding(track.tracks.loop, cause, focus, **defaults | fields)


def suspected(suspect: Suspect, siblings: Siblings | None, has_rivals: bool) -> Finding:
    """A field that the record points to. That the router reads it is an inference."""
    field = Mention(suspect.track.path)
    found = field_finding(suspect.track, suspect.cause, reasons=tuple(suspect.reasons))
    doubt = "is a guess among close rivals" if has_rivals else "is inferred"
    inferred = say("That the router reads ", field, f" {doubt}. {ADD_SOURCE}")
    if not (suspect.confirmed and siblings):
        return replace(found, basis=say("history alone. ", inferred))
    return replace(
        found,
        evidence="siblings",
        details=(*found.details, say(suspect.reasons[-1], ".")),
        basis=say(f"history and {siblings.described}. ", inferred),
    )


def _field_story(track: Track, cause: Cause) -> tuple[Text, tuple[Text, ...], Step | None]:
    loop, field, value = track.tracks.loop, Mention(track.path), Quote(track.value, track.path)
    laps = say(f"{route(loop)} ran {count(len(loop), 'time')}.")
    if track.frozen:
        return _frozen_story(track, cause)
    bound = counters.passed_limit(track) or counters.overshot_goal(track)
    if bound or counters.fell_past_zero(track):
        edge = bound.value if bound else 0
        steps = zip(track.tracks.steps, track.values[1:], strict=True)
        past = next(
            (s for s, v in steps if v is not UNSET and (v - edge) * track.direction > 0), None
        )
        past = past if past is not track.tracks.steps[0] else None
        what = say(Mention(bound.path), " (", Quote(edge, bound.path), ")") if bound else say("0")
        when = f" at step {past.step}" if past else ""
        return say(field, " went past ", what, f"{when} and on to ", value, "."), (laps,), past
    if cause == "field_oscillates":
        recent = track.values[len(track.values) // 2 :]
        taken = [v for i, v in enumerate(recent) if v not in recent[:i]]
        shown = listed([*(Quote(v, track.path) for v in taken[:4]), *["others"] * (len(taken) > 4)])
        who = say(f"It is written by {' and '.join(track.writers)}.") if track.writers else Text()
        return say(field, " kept going between ", shown, "."), (laps, who), None
    size = say(f"only grew, to {count(track.sizes[-1], 'item')}") if track.sizes else Text()
    return say(field, " ", size or say("moved one way only, to ", value), "."), (laps,), None


def _frozen_story(track: Track, cause: Cause) -> tuple[Text, tuple[Text, ...], Step | None]:
    loop, field, value = track.tracks.loop, Mention(track.path), Quote(track.value, track.path)
    last = track.last_change
    if last is None:
        headline = say(field, " was never set.")
    elif track.moved_in:
        headline = say(field, f" stopped changing at step {last.step} and stayed ", value, ".")
    else:
        headline = say(field, f" was set to ", value, f" at step {last.step} and never changed.")
    more = len(loop) - 1 - track.moved_in[-1] if track.moved_in else len(loop)
    ran = f"{route(loop)} then ran {count(more, 'more time' if track.moved_in else 'time')}."
    who = " and ".join(track.writers) or "The loop"
    if not track.written_in:
        wrote = say("None of its nodes wrote ", field, ".")
    elif not track.still_written:
        passes = len(track.written_in)
        first = "its first " if track.written_in[-1] == passes - 1 else ""
        times = "its first pass" if first and passes == 1 else first + count(passes, "pass")
        wrote = say(f"{who} wrote ", field, f" on {times} and never again.")
    elif cause == "field_only_grows":
        wrote = say(f"{who} returned [] for it, which adds nothing and removes nothing.")
    else:
        wrote = say(f"{who} kept writing it, and the value stayed the same.")
    return headline, (say(ran if last else ran.replace(" then", "")), wrote), last


def _passes(track: Track) -> tuple[Pass, ...]:
    """The value after each pass of the node that writes it, which is what its router saw."""
    loop, history, field = track.tracks.loop, track.tracks.history, str(track.path[0])
    rows, writer = [], None
    if not track.moved_in and track.last_change:
        writer = next(iter(track.last_change.writers(field)), None)
    for number in _ends(range(len(loop))):
        lap = loop.lap(number)
        wrote = [step for step in lap if any(write.field == field for write in step.writes)]
        step = wrote[-1] if wrote else lap[-1]
        earlier = [write.node for at, write in track.writes if at <= number]
        writer = earlier[-1] if earlier else writer
        value = value_at(history.state(step), track.path)
        rows.append(Pass(step.step, value, "the input" if writer == START else writer, bool(wrote)))
    return tuple(rows)


def _ends(items: Sequence[T]) -> list[T]:
    if len(items) <= SHOWN_FIRST + SHOWN_LAST:
        return list(items)
    return [*items[:SHOWN_FIRST], *items[-SHOWN_LAST:]]


def tool_loop(loop: Loop, exchanges: list[Exchange], repeats: list[Exchange]) -> Finding:
    counts = Counter(each.call.name for each in repeats)
    tools = [tool for tool, _ in counts.most_common(3)]
    failures = [each for each in repeats if each.failed]
    failing = len(failures) * len(tools) >= 0.6 * len(repeats)
    last = failures[-1] if failing else next((e for e in repeats[::-1] if e.reply), repeats[-1])
    tool = last.call.name if failing else tools[0]
    kinds = {each.repeats for each in repeats}
    how = "with the same arguments"
    if kinds & {"reworded", "failing"}:
        how = "with varying arguments"
    elif "volatile" in kinds:
        how = "with arguments that differ only in ids or clocks"
    start = max(exchanges.index(repeats[0]) - 1, 0)
    since = f"{count(len(repeats), 'more time')} after step {exchanges[start].step.step}"
    if failing:
        headline = say(f"{tool} kept failing, and was called {since}, {how}.")
    elif last.reply is None:
        headline = say(f"{tool} was called {since} and never got a reply.")
    else:
        names = listed(tools)
        verb = " were called in turn " if len(tools) > 1 else " was called "
        headline = say(names, verb, f"{since}, {how}, and gave nothing new.")
    result = say(" → ", Quote(last.reply.text)) if last.reply else Text()
    before = [step for step in loop.steps if step.checkpoint_id < repeats[0].step.checkpoint_id]
    return finding(
        loop,
        "tool_error_loop" if failing else "repeated_tool_call",
        before[-1] if before else None,
        checkpoint_id=repeats[0].step.checkpoint_id,
        tool=tool,
        headline=headline,
        details=(
            say(f"Last: {last.call.name}(", Quote(last.call.args), ")", result, "."),
            say(f"{route(loop)} ran {count(len(loop), 'time')}."),
        ),
        calls=tuple(each.as_call() for each in _ends(exchanges[start:])),
        fix=_tool_fix(tool, last),
        remedies=(advice.REPEATED_CALL_STOP, advice.REMAINING_STEPS, advice.LIMIT_WONT_HELP),
        basis=say("the recorded calls and their results."),
    )


def _tool_fix(tool: str, last: Exchange) -> Text:
    if last.reply is None:
        return say(f"route calls of {tool} to a node that answers each with a ToolMessage.")
    if "not a valid tool" in last.reply.text:
        return say(f"register {tool} with the agent, or take its name out of the prompt.")
    if last.failed:
        return say(f"mend the error in {tool}, or have it say that retrying won't help.")
    if hints.reads_as_nothing(last.reply.text):
        return say(f"have {tool} say plainly what happened and what to do next; stop on repeats.")
    return say(f"have {tool} or the prompt say what to do with this result; stop on repeats.")


def error_replies(loop: Loop, replies: list[tuple[Step, Message]]) -> Finding:
    (first, _), (last, message) = replies[0], replies[-1]
    node = " and ".join(last.ran)
    return finding(
        loop,
        "tool_error_loop",
        first if len(loop) <= len(replies) + 10 else None,
        headline=say(f"{node} sent back the same error on each lap: ", Quote(message.text), "."),
        details=(say(f"{route(loop)} ran {count(len(loop), 'time')}."),),
        fix=say(f"have {node} accept or repair this output, or give up after a few tries."),
        basis=say(f"the recorded messages. {ADD_SOURCE}"),
    )


def same_reply(chat: Track, replies: list[tuple[Step, Message]]) -> Finding:
    """The message list grows, but what a router sees in it, the last reply, does not change."""
    step, message = replies[-1]
    node, field = " and ".join(step.ran), Mention(chat.path)
    return finding(
        chat.tracks.loop,
        "field_rewritten_unchanged",
        None if chat.tracks.first_lap else replies[0][0],
        path=chat.path,
        last_changed_step=chat.last_change and chat.last_change.step,
        headline=say(f"{node} kept adding nearly the same reply: ", Quote(message.text), "."),
        details=(say(f"{route(chat.tracks.loop)} ran {count(chat.laps, 'time')}."),),
        fix=say("route on a structured field, not on a phrase in ", field, "."),
        basis=say("history alone. That the router reads ", field, f" is inferred. {ADD_SOURCE}"),
    )


def no_exit(
    tracks: Tracks, replies: list[tuple[Step, Message]], both_ways: Track | None = None
) -> Finding:
    """No field explains the loop. That it has no exit at all is an inference."""
    loop, details, focus = tracks.loop, [], None
    if both_ways:
        focus = both_ways.last_change
        details.append(
            say("The route changed with ", Mention(both_ways.path), ", but both ways led back.")
        )
    elif replies:
        step, message = replies[-1]
        focus = replies[0][0] if not tracks.first_lap else None
        details.append(
            say(f"{' and '.join(step.ran)} kept saying nearly the same: ", Quote(message.text), ".")
        )
    details.append(
        say(
            "The cycle may have no exit, or its router may wait for a phrase or for a field that is never set."
        )
    )
    return finding(
        loop,
        "no_exit",
        focus,
        headline=say(f"{route(loop)} ran {count(len(loop), 'time')} with nothing new to show."),
        details=tuple(details),
        fix=say(f"give {' or '.join(loop.cycle)} an edge to END that this state can take."),
        basis=say("history alone, which does not record edges. Add --source . to settle it."),
    )


def advance_of_calls(exchanges: list[Exchange]) -> Advance:
    new = sum(not each.repeats for each in exchanges)
    says = say(f"{new:,} of its {count(len(exchanges), 'tool call')} brought something new")
    return Advance(Strength.LEARNED, says)


def too_much_work(loop: Loop, advance: Advance | None) -> Finding:
    done = sum(step.source == "loop" and step.ran != (START,) for step in loop.run)
    details = [say(f"{route(loop)} ran {count(len(loop), 'time')}.")]
    fix = say("raise recursion_limit, or resume the thread with invoke(None, config).")
    if advance and advance.left is not None:
        lap = (loop.bounds[-2] - loop.bounds[0]) / (len(loop) - 1)
        needed = done + math.ceil(advance.left * lap)
        details.append(say(f"At this pace the loop needs about {count(needed, 'step')} in all."))
        limit = math.ceil(needed * 1.1 / 10 + 0.5) * 10
        fix = say(f"raise recursion_limit to about {limit}, or do more in each lap.")
    basis = "history alone."
    if advance is None or advance.strength == Strength.REPHRASED:
        basis += " New text is weak evidence: read the last laps before raising the limit."
    says = say(": ", advance.says) if advance else Text()
    return finding(
        loop,
        "too_much_work",
        loop.last,
        headline=say("It was still advancing", says, "."),
        details=tuple(details),
        fix=fix,
        remedies=(advice.BATCHING, advice.WHERE_LIMITS_ARE_SET, advice.REMAINING_STEPS),
        basis=say(basis),
    )
