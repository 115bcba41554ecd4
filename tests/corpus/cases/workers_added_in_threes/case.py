"""Workers are added three at a time and pass the wanted number, which is tested with ==."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_only_grows"],
    "cycle": ["add_workers", "register"],
    "fields": ["workers"],
    "blame": ["at_size", "add_workers"],
}


def incident(graph, config):
    inputs = {"pool": "render", "workers": 2, "wanted": 10}
    graph.invoke(inputs, {**config, "recursion_limit": 28})


def sibling(graph, config, i):
    inputs = {"pool": f"pool{i}", "workers": 2, "wanted": 5 + 3 * (i % 4)}
    graph.invoke(inputs, {**config, "recursion_limit": 28})
