"""Two judges score each example side by side and always pass it; the data set is too long."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["load_example", "judge_facts", "judge_tone", "tally"],
}
LIMIT = 30


def run(graph, config, n):
    config = {**config, "recursion_limit": LIMIT}
    inputs = {"examples": n, "totals": {"scored": 0, "failed": 0}}
    graph.invoke(inputs, config)


def incident(graph, config):
    run(graph, config, 50)


def sibling(graph, config, i):
    run(graph, config, 2 + i % 5)
