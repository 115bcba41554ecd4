"""The plan keeps its length, as each finished step is replaced by the next office to survey."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["execute", "replan"],
}


def run(graph, config, inputs):
    config = {**config, "recursion_limit": 30}
    graph.invoke(inputs, config)


def incident(graph, config):
    run(graph, config, {"objective": "desk census", "offices": 26})


def sibling(graph, config, i):
    run(graph, config, {"objective": "desk census", "offices": 1 + i % 5})
