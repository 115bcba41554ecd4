"""Every candidate so far is turned down; the matches lie further on in the pool."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["next_candidate", "screen"],
}
LIMIT = 38


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": LIMIT})


def incident(graph, config):
    run(graph, config, {"skill": "cobol", "want": 2, "pool": 45})


def sibling(graph, config, i):
    run(graph, config, {"skill": "python", "want": 1 + i % 3, "pool": 30})
