"""A purge deletes a full batch of 500 on each pass and stops at the first short batch."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["delete_batch", "throttle"],
}
LIMIT = 25


def run(graph, config, n):
    config = {**config, "recursion_limit": LIMIT}
    inputs = {"tenant": f"t{n}", "estimated_rows": n}
    graph.invoke(inputs, config)


def incident(graph, config):
    run(graph, config, 14230)


def sibling(graph, config, i):
    run(graph, config, 320 + 210 * i)
