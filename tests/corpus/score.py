"""Score the diagnosis on a built corpus.

python -m tests.corpus.score CORPUS [history|siblings|source|graph ...]
"""

import json
import sys
from collections import defaultdict
from pathlib import Path

import replay

ALWAYS = {"outcome", "no_false_alarm", "verdict", "cycle", "cause", "field"}
MEASURES = {
    "history": ALWAYS | {"field_top3"},
    "siblings": ALWAYS,
    "source": ALWAYS | {"blame"},
    "graph": ALWAYS | {"blame"},
}


def diagnose(case, mode):
    store = replay.connect(case / ("fleet.sqlite" if mode == "siblings" else "alone.sqlite"))
    options = {"source": {"source": case / "src"}, "graph": {"graph": f"{case}/src/app.py:graph"}}
    return store.thread("incident").diagnose(**options.get(mode, {}))


def marks(truth, report):
    """Each measure that applies to the case, and whether the report got it right."""
    best, steps = report.best, truth["last_changed_step"]

    def names_culprit(finding):
        return finding.field in steps and finding.last_changed_step == steps[finding.field]

    got = {key: getattr(report, key) == truth[key] for key in ("outcome", "verdict")}
    if truth["verdict"] in ("healthy", "progressing"):
        got["no_false_alarm"] = report.verdict != "stuck"
    if truth["causes"]:
        got["cause"] = bool(best) and best.cause in truth["causes"]
    if truth["causes"] and truth["cycle"]:
        place = best and (set(best.cycle), best.namespace)
        got["cycle"] = place == (set(truth["cycle"]), truth["namespace"])
    if truth["fields"]:
        got["field"] = bool(best) and names_culprit(best)
        got["field_top3"] = any(map(names_culprit, report.findings[:3]))
    if truth["fields"] and truth["blame"]:
        got["blame"] = bool(best) and any(
            at.function in truth["blame"] for at in best.locations[:2]
        )
    return got


def score(corpus, mode, names=None):
    """For each measure of the mode, whether each case that it applies to was got right."""
    tally = defaultdict(dict)
    for path in sorted(Path(corpus).resolve().glob("*/truth.json")):
        truth, case = json.loads(path.read_text()), path.parent
        if (mode != "siblings" or truth["siblings"]) and (names is None or case.name in names):
            for measure, right in marks(truth, diagnose(case, mode)).items():
                if measure in MEASURES[mode]:
                    tally[measure][case.name] = right
    return tally


if __name__ == "__main__":
    for mode in sys.argv[2:] or MEASURES:
        tally = score(sys.argv[1], mode)
        print(
            f"{mode}:", ", ".join(f"{m} {sum(got.values())}/{len(got)}" for m, got in tally.items())
        )
