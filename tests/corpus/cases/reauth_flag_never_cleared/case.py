"""The token is refreshed on each pass, but nothing clears the flag that asked for it."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_not_written"],
    "cycle": ["upload", "refresh_token"],
    "fields": ["needs_auth"],
    "blame": ["refresh_token", "upload"],
}


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": 25})


def incident(graph, config):
    run(graph, config, {"files": ["a.csv", "b.csv", "c.csv"], "session_age": 5000})


def sibling(graph, config, i):
    run(graph, config, {"files": [f"{n}.csv" for n in range(1 + i % 4)], "session_age": 60 * i})
