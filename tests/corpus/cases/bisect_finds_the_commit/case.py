"""Pass and fail alternate for ten rounds while the range halves."""

TRUTH = {"verdict": "healthy", "outcome": "finished"}


def incident(graph, config):
    graph.invoke(
        {"repo": "engine", "bad": 1024, "regression_at": 683}, {**config, "recursion_limit": 50}
    )


def sibling(graph, config, i):
    graph.invoke({"repo": f"lib{i}", "bad": 16, "regression_at": 1 + i}, config)
