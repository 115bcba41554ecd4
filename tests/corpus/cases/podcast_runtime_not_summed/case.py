"""A cloned voice has no speaking rate, so the running time that ends the episode stays at zero."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_not_written"],
    "cycle": ["write_segment", "voice"],
    "fields": ["runtime_s"],
    "blame": ["voice"],
}


def incident(graph, config):
    inputs = {"theme": "salt", "narrator": "clone-maya", "slot_s": 15}
    graph.invoke(inputs, {**config, "recursion_limit": 33})


def sibling(graph, config, i):
    inputs = {"theme": "tea", "narrator": ["alloy", "verse"][i % 2], "slot_s": 8 + i}
    graph.invoke(inputs, {**config, "recursion_limit": 33})
