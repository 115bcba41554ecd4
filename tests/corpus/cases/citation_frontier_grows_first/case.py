"""A breadth-first walk of a finite citation tree: the frontier is still growing, but each pass
reads a new paper."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["expand_paper"],
}
LIMIT = 25
INCIDENT = {"topic": "peat", "corpus_size": 42, "frontier": [1]}


def other(i):
    return {"topic": f"moss {i}", "corpus_size": 3 + i, "frontier": [1]}


def incident(graph, config):
    graph.invoke(INCIDENT, {**config, "recursion_limit": LIMIT})


def sibling(graph, config, i):
    graph.invoke(other(i), {**config, "recursion_limit": LIMIT})
