"""A run is cut off, resumed twice and cut off again, a little deeper each time."""

from contextlib import suppress

from langgraph.errors import GraphRecursionError

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["drill", "log_core"],
}


def run(graph, config, inputs):
    return graph.invoke(inputs, {**config, "recursion_limit": 20})


def incident(graph, config):
    for inputs in ({"site": "Col Sud", "bedrock_m": 61.0}, None):
        with suppress(GraphRecursionError):
            run(graph, config, inputs)
    run(graph, config, None)


def sibling(graph, config, i):
    run(graph, config, {"site": f"moraine {i}", "bedrock_m": 2.0 + i / 2})
