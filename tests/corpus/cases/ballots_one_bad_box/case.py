"""Eleven boxes are counted, and the twelfth has a broken seal."""

TRUTH = {"verdict": "healthy", "outcome": "failed"}


def run(graph, config, inputs):
    return graph.invoke(inputs, {**config, "recursion_limit": 50})


def incident(graph, config):
    run(graph, config, {"ward": "Abbey", "seals": ["intact"] * 11 + ["broken", "intact"]})


def sibling(graph, config, i):
    run(graph, config, {"ward": f"ward{i}", "seals": ["intact"] * (2 + i % 5)})
