import pytest

from tests.corpus.score import TARGETS, score

# The cases that the record alone gets wrong. Any other miss is a regression.
KNOWN_MISSES = {
    "history": {
        "autofocus_hunts_in_subgraph",
        "card_dunning_soft_decline_skips_cap",
        "early_return_skips_balance",
        "fork_takes_unguarded_branch",
        "loan_flag_at_wrong_depth",
        "misspelt_key_lambda_router",
        "replica_quorum_counts_by_rack",
        "scraper_budget_ends_circle",
        "selfrag_counter_bumped_in_router",
        "translation_gives_up_on_glossary",
    },
    "siblings": {
        "card_dunning_soft_decline_skips_cap",
        "loan_flag_at_wrong_depth",
        "reauth_flag_never_cleared",
        "reviewer_output_schema_drops_flag",
        "selfrag_counter_bumped_in_router",
        "translation_gives_up_on_glossary",
    },
}


@pytest.mark.parametrize("mode", TARGETS)
def test_the_diagnosis_meets_its_targets(corpus, mode):
    tally = score(corpus, mode)
    assert tally.keys() == TARGETS[mode].keys()
    for measure, got in tally.items():
        missed = [name for name, right in got.items() if not right]
        assert len(missed) <= (1 - TARGETS[mode][measure]) * len(got), (measure, missed)
        assert set(missed) <= KNOWN_MISSES.get(mode, set()), measure
