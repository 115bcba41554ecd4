"""A foreman alternates between two workers, who finish one more aisle on each round."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["foreman", "counter", "checker"],
}


def run(graph, config, inputs):
    return graph.invoke(inputs, {**config, "recursion_limit": 46})


def incident(graph, config):
    run(
        graph, config, {"store": "Retail Park", "aisles": 28, "sheet": {"counted": 0, "checked": 0}}
    )


def sibling(graph, config, i):
    run(
        graph,
        config,
        {"store": f"kiosk {i}", "aisles": 1 + i % 4, "sheet": {"counted": 0, "checked": 0}},
    )
