import json
from collections import defaultdict
from pathlib import Path

import pytest

from tests.corpus.score import MEASURES, score

KNOWN_MISSES = json.loads(Path(__file__).with_name("misses.json").read_text())


@pytest.mark.parametrize("mode", MEASURES)
def test_every_case_is_diagnosed_rightly_but_for_the_known_misses(corpus, mode):
    tally, missed = score(corpus, mode), defaultdict(list)
    assert tally.keys() == MEASURES[mode]
    assert all(tally["no_false_alarm"].values())
    for measure, got in sorted(tally.items()):
        for name in (name for name, right in got.items() if not right):
            missed[name].append(measure)
    assert missed == KNOWN_MISSES[mode]
