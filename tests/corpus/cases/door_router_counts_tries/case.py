"""The router counts the tries itself, and what a router writes to the state is thrown away."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_not_written"],
    "cycle": ["push_pin", "let_radio_settle"],
    "fields": ["nudges", "lock_ack"],
    "blame": ["next_move", "push_pin", "let_radio_settle"],
}


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": 25})


def incident(graph, config):
    inputs = {"room": "412", "guest": "Okafor", "checkout": "2027-02-11"}
    run(graph, config, inputs)


def sibling(graph, config, i):
    inputs = {"room": str(201 + i), "guest": f"guest{i}", "checkout": "2027-02-09"}
    run(graph, config, inputs)
