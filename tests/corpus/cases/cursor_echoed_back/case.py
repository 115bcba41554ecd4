"""The legacy endpoint takes another parameter name, so every request returns the first cursor."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["list_events", "save"],
    "fields": ["cursor"],
    "blame": ["list_events"],
}


def run(graph, config, inputs):
    config = {**config, "recursion_limit": 25}
    graph.invoke(inputs, config)


def incident(graph, config):
    run(graph, config, {"calendar": "rooms", "version": 1})


def sibling(graph, config, i):
    run(graph, config, {"calendar": f"c{i}", "version": 2})
