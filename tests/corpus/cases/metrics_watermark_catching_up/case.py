"""A date watermark moves one day on each pass toward today, over mostly empty days."""

from datetime import UTC, datetime, timedelta

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["read_window", "commit"],
}


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": 32})


TODAY = datetime(2026, 4, 10, tzinfo=UTC)


def incident(graph, config):
    run(graph, config, {"source": "ads", "watermark": TODAY - timedelta(days=40), "until": TODAY})


def sibling(graph, config, i):
    run(
        graph,
        config,
        {"source": "ads", "watermark": TODAY - timedelta(days=1 + i % 5), "until": TODAY},
    )
