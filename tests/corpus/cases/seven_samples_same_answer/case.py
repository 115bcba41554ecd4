"""Self-consistency draws the seven samples it was asked for, all with the same answer."""

TRUTH = {"verdict": "healthy", "outcome": "finished"}


def incident(graph, config):
    inputs = {"question": "Is this invoice a duplicate?", "samples": 7}
    graph.invoke(inputs, {**config, "recursion_limit": 30})


def sibling(graph, config, i):
    inputs = {"question": f"Is invoice {i} a duplicate?", "samples": 1 + i % 3}
    graph.invoke(inputs, {**config, "recursion_limit": 30})
