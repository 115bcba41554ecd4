"""A controller overshoots in turn on each side, by less each time."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["measure", "adjust"],
}
LIMIT = 34


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": LIMIT})


def incident(graph, config):
    run(graph, config, {"setpoint": 60.0, "valve": 10.0, "tolerance": 0.05})


def sibling(graph, config, i):
    run(graph, config, {"setpoint": 40.0 + i, "valve": 38.0 + i, "tolerance": 1.0})
