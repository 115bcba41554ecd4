"""Stock saws up and down as a simulation advances day by day toward its horizon."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["sell", "restock"],
}


def run(graph, config, inputs):
    config = {**config, "recursion_limit": 45}
    graph.invoke(inputs, config)


def incident(graph, config):
    run(graph, config, {"horizon": 365})


def sibling(graph, config, i):
    run(graph, config, {"horizon": 3 + i})
