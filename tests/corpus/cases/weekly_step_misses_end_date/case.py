"""A backfill moves a week at a time and steps over the end date that it compares with !=."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_only_grows"],
    "cycle": ["load_window", "advance"],
    "fields": ["window_start"],
    "blame": ["unfinished", "advance"],
}


def incident(graph, config):
    inputs = {"dataset": "clicks", "window_start": "2026-03-02", "until": "2026-03-26"}
    graph.invoke(inputs, {**config, "recursion_limit": 30})


def sibling(graph, config, i):
    inputs = {
        "dataset": f"events_{i}",
        "window_start": "2026-03-02",
        "until": f"2026-03-{9 + 7 * (i % 4):02}",
    }
    graph.invoke(inputs, {**config, "recursion_limit": 30})
