"""What names and values tend to mean, in English.

These are hints. They weigh between readings that the record leaves open, such as whether a rising
number counts items or attempts. No finding rests on a name alone.
"""

import math
import re
from functools import lru_cache
from typing import Any

from replay.history.values import Path


def _stems(text: str) -> frozenset[str]:
    return frozenset(map(_stem, text.split()))


def _stem(word: str) -> str:
    if word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("sses", "ches")):
        return word[:-2]
    return word[:-1] if len(word) > 2 and word[-1] == "s" and word[-2] not in "su" else word


@lru_cache(maxsize=4096)
def words(name: str) -> frozenset[str]:
    """The words of an identifier, without plural endings."""
    return _stems(" ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)).lower())


def named(path: Path, hints: frozenset[str]) -> bool:
    return not hints.isdisjoint(words(str(path[-1])))


ATTEMPTS = _stems(
    "attempt retry try tried poll round iteration iter loop pass revision rewrite repair reminder "
    "check turn hop handoff cycle lap redo draft version heartbeat nudge ping probe"
)
SPENDING = _stems(
    "token cost usd eur dollar cent spent spend credit fee bill charge interest quota budget used "
    "usage elapsed latency duration second sec s ms minute hour time age uptime wait waited delay "
    "backoff sleep cpu kb mb gb call request step"
)
POSITIONS = _stems(
    "index idx i offset page cursor position pos processed done completed finished row batch chunk "
    "item epoch percent pct progress current remaining left pending chapter section migrated "
    "indexed copied scanned checkpoint watermark seen visited"
)
CURSORS = _stems("cursor offset scroll next resume continuation marker bookmark after since")
QUERIES = _stems("query q search question keyword term")
MORE = _stems("more next truncated")
LIMITS = _stems("max maximum limit cap budget allowed allowance ceiling")
TOTALS = _stems(
    "total count target goal num n last latest head end needed required wanted expected horizon "
    "estimated"
)
TARGETS = _stems("target goal threshold wanted required desired minimum min")
ENDS = _stems("end until till to through last final stop")
RECORDS = _stems("best max min peak worst lowest highest top largest smallest longest cheapest")
LOGS = _stems("log history trail audit journal timeline event trace activity")
REMARKS = _stems("note remark comment detail")
GOING_ON = _stems("next has should keep again continue")
IDENTIFIERS = _stems("id uuid key ref url path name")
VERDICTS = _stems(
    "status state phase stage decision verdict grade next route action goto result outcome done "
    "complete finished continue more score confidence quality ruling judgement judgment"
)
CHECKS = _stems(
    "check checker test validate validator verify verifier grade grader review reviewer judge "
    "evaluate evaluator assess critic critique inspect lint score audit"
)
COMPLETIONS = _stems("done complete completed finished final")
SEARCHES = _stems("found sufficient enough answerable empty exhausted drained")
STOPPING = _stems("cancel cancelled canceled abort aborted stop halt fatal expired skip")
DATA_UNITS = _stems("byte kb mb gb tb")
SUCCESSES = _stems(
    "approved accepted valid validated verified passed passes passing ok success succeeded ready "
    "found resolved confirmed satisfied sufficient enough good compliant healthy relevant "
    "grounded correct matched acceptable safe green signed paid available converged "
    "feasible solved fixed cleared clean balanced reconciled fit authorised authorized stable"
)
TROUBLES = _stems(
    "error failure failed failing problem issue violation missing need retry blocked blocker "
    "invalid rejected conflict unresolved defect gap outstanding"
)

# Patterns, in lower case. `re` compiles each on first use, which keeps start-up short.
_EMPTY = r"""(?:null|none|false|0|""|''|\[\])"""
_FAILURE_AT_START = (
    rf"""\W{{0,3}}(?:[\w ]{{0,24}}?(?:error|exception|failed|failure)\b(?!["']?: ?{_EMPTY})"""
    r"|traceback|invalid\b|unable to|could ?n[o']t|cannot\b|can't|timed? ?out|forbidden"
    r"|(?:access|permission) denied|unauthori[sz]ed|rate.limit|http [45]\d\d\b)"
)
_FAILURE_IN_JSON = (
    rf"""["'](?:(?:errors?|exception)["']: ?(?!{_EMPTY})[^ ]|(?:ok|success)["']: ?false"""
    r"""|status["']: ?(?:["'](?:error|failed)|[45]\d\d\b))"""
)
_FAILURE_CODE = r"[45](?<!\w.)\d\d:? (?:bad|unauth|forb|too|internal)"
_FAILURE_PHRASES = (
    "is not a valid tool",
    "timed out",
    "try again",
    "service unavailable",
    "temporarily unavailable",
)
_NO_FAILURE = r"\b(?:no|0|zero|without) (?:error|fail|issue|problem)"
_NOTHING = (
    r"^\W*(?:null|none)?\W*$|\bno (?:\w+ ){0,2}(?:results?|match|hits|found|data|records|documents)"
    r"|not found|nothing|\b0 (?:results|matches|hits|rows)|: ?\[\]"
)
_ACKNOWLEDGEMENT = (
    r"\b(?:ok|okay|done|success\w*|sent|saved|stored|queued|created|updated|deleted|added|written"
    r"|wrote|recorded|accepted|applied|posted|archived|moved|logged|noted|scheduled|removed)\b"
)
_REFUSAL = (
    r"^(?:no|not|non|un(?:clear|known|resolved|verified|supported|available|healthy|grounded)"
    r"|in(?:valid|sufficient|complete|correct)|irrelevant|bad|poor|needs?|changes)\b"
    r"|\b(?:revise|rework|rewrite|redo|redraft|replan|regenerate|retry\w*|reject\w*|fail\w*|error|denied|declined|pending"
    r"|waiting|blocked|timeout|mismatch|not (?:yet|approved|ready|good)|stopped|halted"
    r"|exceeded|limit reached|reached (?:the|its) (?:max\w*|limit))\b"
)
_SURRENDER = (
    r"\bg[ai]ve ?up|giving up|\babort|abandon|escalat|fallback|\bfail|\btime[d ]*out|exceeded"
    r"|exhausted|dead ?letter|\bmanual|\bhand (?:off|over|to)|\b(?:to|page|ask) (?:a )?human"
    r"|apolog|\bsorry|\bbail|\bpark\b|too many|limit reached|max(?:imum)? \w+ reached"
    r"|iteration limit|unable to|could ?n[o']t"
)


def _opening(text: str, within: int) -> str:
    return text[:within].lower().replace("_", " ").strip()


def _opens_with(pattern: str, text: str, within: int) -> bool:
    return re.search(pattern, _opening(text, within)) is not None


@lru_cache(maxsize=256)
def reads_as_failure(text: str) -> bool:
    """Many tools return their errors as ordinary text. One pattern for all would be slower."""
    opening = _opening(text, 200)
    return bool(
        re.match(_FAILURE_AT_START, opening)
        or re.search(_FAILURE_IN_JSON, opening)
        or re.search(_FAILURE_CODE, opening)
        or any(phrase in opening for phrase in _FAILURE_PHRASES)
    ) and not _opens_with(_NO_FAILURE, text, 60)


def reads_as_nothing(text: str) -> bool:
    return _opens_with(_NOTHING, text, 200)


def reads_as_acknowledgement(text: str) -> bool:
    return _opens_with(_ACKNOWLEDGEMENT, text, 120)


def reads_as_giving_up(text: str) -> bool:
    return _opens_with(_SURRENDER, text, 200) and not _opens_with(_NO_FAILURE, text, 200)


def says_not_yet(path: Path, value: Any) -> bool:
    """Whether a value reads as a refusal, a failure or a wait, as `approved: false` does."""
    if isinstance(value, str):
        if not value or value.lower() == "none" or _opens_with(_NO_FAILURE, value, 60):
            return False
        describes_trouble = named(path, TROUBLES) and value.count(" ") > 1
        return _opens_with(_REFUSAL, value, 60) or reads_as_failure(value) or describes_trouble
    if isinstance(value, float):
        return math.isnan(value)  # it fails every comparison
    if value is False:
        return named(path, SUCCESSES)
    return (value is True or isinstance(value, list)) and bool(value) and named(path, TROUBLES)
