"""Waves of parallel searches close one knowledge gap each."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["write_queries", "web_research", "reflect"],
}
LIMIT = 22


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": LIMIT})


def incident(graph, config):
    run(graph, config, {"topic": "heat pumps", "breadth": 11, "max_loops": 15})


def sibling(graph, config, i):
    run(graph, config, {"topic": f"battery type {i}", "breadth": 1 + i % 4, "max_loops": 15})
