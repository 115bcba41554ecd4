"""A manuscript gains a new scene on each pass and is short of its word target at the limit."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["write_scene", "continuity"],
}


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": 25})


def incident(graph, config):
    run(graph, config, {"genre": "mystery", "target_words": 220, "manuscript": ""})


def sibling(graph, config, i):
    run(graph, config, {"genre": "fable", "target_words": 16 + 4 * i, "manuscript": ""})
