"""A fixed window of messages slides through a long hearing."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["read_chunk", "refine", "trim"],
}
LIMIT = 44


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": LIMIT})


def incident(graph, config):
    run(graph, config, {"recording": "hearing-7", "minutes": 180})


def sibling(graph, config, i):
    run(graph, config, {"recording": f"standup-{i}", "minutes": 10 + 3 * i})
