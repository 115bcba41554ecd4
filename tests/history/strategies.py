"""Hypothesis strategies for plain data."""

from hypothesis import strategies as st

words = st.sampled_from(["a", "b", "c", "id", "x" * 300, "é✓"])
scalars = st.one_of(
    st.none(), st.booleans(), st.integers(-3, 3), st.sampled_from([0.5, 1.0]), words
)
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(words, inner, max_size=4),
    max_leaves=20,
)
states = st.dictionaries(st.sampled_from(["p", "q", "r"]), values)


@st.composite
def edited(draw, value):
    """The value after one small edit somewhere inside it."""
    if isinstance(value, list) and draw(st.integers(0, 9)):
        at, drop = draw(st.integers(0, len(value))), draw(st.integers(0, 1))
        new = (
            [draw(edited(value[at]))]
            if drop and at < len(value) and draw(st.booleans())
            else draw(st.lists(values, max_size=2))
        )
        return [*value[:at], *new, *value[at + drop :]]
    if isinstance(value, dict) and draw(st.integers(0, 9)):
        key = draw(words)
        return {**value, key: draw(edited(value.get(key)))}
    return draw(values)


@st.composite
def versions(draw, count=6):
    """A value and its successive edits."""
    found = [draw(st.lists(values, max_size=8) | st.dictionaries(words, values))]
    for _ in range(count):
        found.append(draw(edited(found[-1])))
    return found


def exactly(value):
    """A form in which 1, 1.0 and True differ, and the order of keys does not count."""
    if isinstance(value, dict):
        return {key: exactly(member) for key, member in value.items()}
    return list(map(exactly, value)) if isinstance(value, list) else repr(value)
