"""A bot upgrades packages one at a time; a merged dict of constant size records each status."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["choose", "bump", "run_suite"],
}
LIMIT = 38


def run(graph, config, n):
    config = {**config, "recursion_limit": LIMIT}
    inputs = {"packages": {f"@acme/lib-{k}": "outdated" for k in range(n)}}
    graph.invoke(inputs, config)


def incident(graph, config):
    run(graph, config, 21)


def sibling(graph, config, i):
    run(graph, config, 1 + i % 6)
