"""Nine vacuum pulses, a constant in the code, give the same reading each time."""

TRUTH = {"verdict": "healthy", "outcome": "finished"}


def run(graph, config, inputs):
    return graph.invoke(inputs, {**config, "recursion_limit": 50})


def incident(graph, config):
    run(graph, config, {"tray": "ortho-2"})


def sibling(graph, config, i):
    run(graph, config, {"tray": f"dental-{i}"})
