"""A fixed budget of 25 trials is being spent; the best score has been level for a few."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["mutate", "evaluate", "select"],
}
LIMIT = 42


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": LIMIT})


def incident(graph, config):
    run(graph, config, {"task": "intent", "trials": 25})


def sibling(graph, config, i):
    run(graph, config, {"task": f"tagging-{i}", "trials": 2 + i % 5})
