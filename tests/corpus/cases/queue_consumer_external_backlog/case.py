"""The backlog lives in a broker; each pass handles a different event."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["receive", "handle", "acknowledge"],
}
LIMIT = 45


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": LIMIT})


def incident(graph, config):
    run(graph, config, {"queue": "webhooks"})


def sibling(graph, config, i):
    run(graph, config, {"queue": f"retries-{i}"})
