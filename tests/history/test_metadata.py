import json

from hypothesis import given, settings
from hypothesis import strategies as st

from replay.history.metadata import Metadata, MetadataReader, read_metadata

numbers = st.integers(-1, 11)
application = st.dictionaries(
    st.sampled_from(["job", "note"]),
    st.sampled_from(['"step": 3', "%d", 3, None]) | st.fixed_dictionaries({"step": numbers}),
)


def test_langgraphs_own_keys_are_kept_apart_from_the_applications():
    stored = {
        "source": "loop",
        "step": 4,
        "parents": {"": "root", "outer:1": "nearest"},
        "counters_since_delta_snapshot": {"messages": [1, 2]},
        "langgraph_node": "inner",
        "user": "ann",
    }
    expected = Metadata("loop", "nearest", ("messages",), {"user": "ann"})
    assert read_metadata(json.dumps(stored).encode()) == (4, expected)


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.tuples(application, numbers, st.booleans()), max_size=4), st.booleans())
def test_reading_in_sequence_gives_what_reading_alone_does(runs, is_compact):
    reader, separators = MetadataReader(), (",", ":") if is_compact else None
    for about, first, counts_too in runs:
        for step in range(first, first + 3):
            job = {"job": {"step": step}} if counts_too else {}
            data = json.dumps({**about, **job, "step": step}, separators=separators).encode()
            assert reader.read(data) == read_metadata(data)
