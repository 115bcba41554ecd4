"""A bisection says bad every time while its upper bound keeps halving."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["check_out", "build", "run_suite"],
}


def run(graph, config, inputs):
    return graph.invoke(inputs, {**config, "recursion_limit": 30})


def incident(graph, config):
    run(graph, config, {"repo": "kernel", "broke_at": 9, "span": {"good": 0, "bad": 65000}})


def sibling(graph, config, i):
    run(graph, config, {"repo": f"lib{i}", "broke_at": 1 + i, "span": {"good": 0, "bad": 16}})
