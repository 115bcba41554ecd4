"""A subgraph advances one day at a time, retrying a throttled pull on each."""

from datetime import date

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["pull", "post"],
    "namespace": "backfill",
}


def run(graph, config, inputs):
    return graph.invoke(inputs, {**config, "recursion_limit": 42})


def incident(graph, config):
    run(graph, config, {"entity": "NL01", "through": date(2026, 1, 1), "until": date(2026, 3, 1)})


def sibling(graph, config, i):
    run(
        graph,
        config,
        {"entity": f"DE{i}", "through": date(2026, 1, 1), "until": date(2026, 1, 2 + i % 4)},
    )
