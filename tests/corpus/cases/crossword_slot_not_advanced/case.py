"""A pre-filled slot is skipped without moving on, until the step budget ends the run."""

from app import Grid

TRUTH = {
    "verdict": "stuck",
    "outcome": "finished",
    "causes": ["field_not_written"],
    "cycle": ["pick_word", "place_word"],
    "fields": ["grid.slot"],
    "blame": ["place_word"],
}

LIMIT = 32
INCIDENT = {
    "edition": "sat-412",
    "setter": "Wren",
    "grid": Grid(lengths=[4, 5, 3, 6, 4, 5], entries={"3": "EASTER"}),
}


def other(i):
    return {
        "edition": f"day-{i}",
        "setter": "Wren",
        "grid": Grid(lengths=[4, 5, 3, 6, 4, 5][: 2 + i % 5]),
    }


def incident(graph, config):
    graph.invoke(INCIDENT, {**config, "recursion_limit": LIMIT})


def sibling(graph, config, i):
    graph.invoke(other(i), {**config, "recursion_limit": LIMIT})
