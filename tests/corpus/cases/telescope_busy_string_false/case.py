"""In a subgraph, an older mount reports slewing as the string "false", which is always
truthy."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["read_mount", "dwell"],
    "fields": ["mount.slewing"],
    "blame": ["read_mount", "settled"],
    "namespace": "point",
}


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": 22})


def incident(graph, config):
    inputs = {"target": "M57", "dome": "west"}
    run(graph, config, inputs)


def sibling(graph, config, i):
    inputs = {"target": f"NGC{6200 + i}", "dome": ["east", "north"][i % 2]}
    run(graph, config, inputs)
