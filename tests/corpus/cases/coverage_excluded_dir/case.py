"""New tests go to a folder the runner ignores, so coverage is the same on each pass."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["add_test", "measure"],
    "fields": ["coverage"],
    "blame": ["add_test", "measure"],
}


def run(graph, config, inputs):
    config = {**config, "recursion_limit": 26}
    graph.invoke(inputs, config)


def incident(graph, config):
    run(graph, config, {"repo": "pricing", "test_dir": "spec", "goal": 80})


def sibling(graph, config, i):
    run(graph, config, {"repo": f"r{i}", "test_dir": "tests", "goal": 74 + i})
