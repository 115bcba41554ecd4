"""Each chapter is sent back twice and then kept; the book is longer than the limit."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["translate", "critique", "keep"],
}


def run(graph, config, inputs):
    return graph.invoke(inputs, {**config, "recursion_limit": 55})


def incident(graph, config):
    run(graph, config, {"title": "Havet", "chapters": 19})


def sibling(graph, config, i):
    run(graph, config, {"title": f"story {i}", "chapters": 1 + i % 3})
