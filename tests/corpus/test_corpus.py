import pytest

from tests.corpus.score import TARGETS, score


@pytest.mark.parametrize("mode", TARGETS)
def test_the_diagnosis_meets_its_targets(corpus, mode):
    tally = score(corpus, mode)
    assert tally.keys() == TARGETS[mode].keys()
    for measure, got in tally.items():
        missed = [name for name, right in got.items() if not right]
        assert len(missed) <= (1 - TARGETS[mode][measure]) * len(got), (measure, missed)
