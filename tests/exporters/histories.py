"""Random plain data, and threads made straight from a list of states."""

from itertools import pairwise

from hypothesis import strategies as st

from replay import Secret, Step, Thread, Undecodable
from replay.history.diff import diff
from replay.history.tree import History

AWKWARD = ["a@b.io", "c@d.io", "<email 1>", "<text 1>", "password", "value", "name", "$map", "$int"]
texts = st.sampled_from(AWKWARD) | st.text(max_size=6)
keys = texts | st.integers(0, 3) | st.none() | st.just(4111111111111111) | st.tuples(texts, texts)
scalars = st.one_of(
    *(texts, st.none(), st.booleans(), st.integers(), st.floats(), st.binary(max_size=4)),
    *(st.builds(Secret, texts), st.just(Undecodable("pickled", "0badf00d")), st.just(10**30)),
)
values = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3)
)
states = st.lists(st.dictionaries(st.sampled_from("ab"), values), min_size=1, max_size=5)


def thread_of(states):
    steps = [
        Step(
            *(f"{at:06}", f"{at - 1:06}" if at else None, "", at, "loop" if at else "input"),
            ran=("work",) if at else (),
            changes=tuple(diff(before, after)),
        )
        for at, (before, after) in enumerate(pairwise([{}, *states]))
    ]
    return Thread(History("made", steps), "nowhere")
