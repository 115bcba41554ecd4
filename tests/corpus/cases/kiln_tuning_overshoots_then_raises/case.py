"""A fixed correction jumps over the tolerance band both ways until the watchdog raises."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "failed",
    "causes": ["field_oscillates"],
    "cycle": ["sample", "trim_burner"],
    "fields": ["reading.error_c"],
    "blame": ["trim_burner", "in_band"],
}


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": 60})


def incident(graph, config):
    inputs = {"batch": "stoneware-9", "setpoint_c": 1102}
    run(graph, config, inputs)


def sibling(graph, config, i):
    inputs = {"batch": f"bisque-{i}", "setpoint_c": 925 + 40 * (i % 7)}
    run(graph, config, inputs)
