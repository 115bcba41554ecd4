"""Rain lifts the level on some days, but it is falling toward the mark."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["open_sluice", "survey"],
}


def run(graph, config, inputs):
    return graph.invoke(inputs, {**config, "recursion_limit": 48})


def incident(graph, config):
    run(graph, config, {"name": "Ladybower", "level_cm": 1200, "works_level_cm": 1000})


def sibling(graph, config, i):
    run(graph, config, {"name": f"pond {i}", "level_cm": 310 + 4 * i, "works_level_cm": 300})
