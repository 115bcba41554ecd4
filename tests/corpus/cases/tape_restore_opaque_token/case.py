"""The only sign of progress is an opaque continuation token; the router reads a constant flag."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["read_block", "write_out"],
}


def run(graph, config, inputs):
    return graph.invoke(inputs, {**config, "recursion_limit": 40})


def incident(graph, config):
    run(graph, config, {"cartridge": "FULL-09"})


def sibling(graph, config, i):
    run(graph, config, {"cartridge": f"INCR-{i}"})
