"""Nine parts upload and reading the tenth raises."""

TRUTH = {"verdict": "healthy", "outcome": "failed"}


def run(graph, config, inputs):
    config = {**config, "recursion_limit": 40}
    graph.invoke(inputs, config)


def incident(graph, config):
    run(graph, config, {"path": "backup.tar", "parts": 20})


def sibling(graph, config, i):
    run(graph, config, {"path": f"f{i}.zip", "parts": 1 + i % 6})
