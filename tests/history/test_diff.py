import copy
import math
from itertools import pairwise

from hypothesis import given

from replay.history.diff import apply, diff
from replay.history.values import dotted
from tests.history.strategies import exactly, states, versions


def summary(before, after):
    return [(change.op, dotted(change.path)) for change in diff({"f": before}, {"f": after})]


def message(key, text="hi"):
    return {"type": "ai", "id": key, "content": text}


@given(states, states)
def test_applying_a_diff_gives_the_later_state_and_leaves_the_earlier(before, after):
    untouched = copy.deepcopy(before)
    assert exactly(apply(before, diff(before, after))) == exactly(after)
    assert exactly(before) == exactly(untouched)


@given(versions())
def test_a_run_of_diffs_applies_in_one_go(found):
    chain = [{}, *({"f": value} for value in found)]
    changes = [c for a, b in pairwise(chain) for c in diff(a, b)]
    assert exactly(apply({}, changes)) == exactly(chain[-1])


@given(states)
def test_an_equal_state_has_no_changes(state):
    assert diff(state, copy.deepcopy(state)) == []


def test_messages_are_added_edited_and_removed_by_id():
    before = [message("a"), message("b"), message("c")]
    after = [message("b", "edited"), message("c"), message("d")]
    assert summary(before, after) == [
        ("remove", "f[0]"),
        ("replace", "f[0].content"),
        ("add", "f[2]"),
    ]


def test_a_nested_change_has_its_whole_path():
    assert summary({"a": {"b": 1, "c": 2}}, {"a": {"b": 1, "c": 3}}) == [("replace", "f.a.c")]


def test_a_vector_with_nothing_in_common_is_one_change():
    assert summary([0.1, 0.2], [0.3, 0.4]) == [("replace", "f")]


def test_nan_equals_itself_and_true_is_not_one():
    assert summary([math.nan], [float("nan")]) == []
    assert summary({"a": 1}, {"a": True}) == [("replace", "f.a")]
