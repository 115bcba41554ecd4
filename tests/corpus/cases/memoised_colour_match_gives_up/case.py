"""A reading memoised by batch gives the same colour error until the guard scraps the batch."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "finished",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["measure", "tint"],
    "fields": ["delta_e"],
    "blame": ["read_swatch"],
}


def run(graph, config, inputs):
    return graph.invoke(inputs, {**config, "recursion_limit": 45})


def incident(graph, config):
    inputs = {"batch_no": "B-7740", "shade": "sage", "target_ml": 60, "pigment_ml": 41}
    run(graph, config, inputs)


def sibling(graph, config, i):
    run(graph, config, {"batch_no": "", "shade": "clay", "target_ml": 42 + i, "pigment_ml": 41})
