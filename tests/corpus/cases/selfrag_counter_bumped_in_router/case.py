"""The retry counter is incremented inside the router, where changes to state are thrown away."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_not_written"],
    "cycle": ["generate"],
    "fields": ["retries"],
    "blame": ["grade_generation", "generate"],
}


def incident(graph, config):
    graph.invoke({"question": "price match", "session": "s-71"}, {**config, "recursion_limit": 16})


def sibling(graph, config, i):
    graph.invoke(
        {"question": ["warranty", "returns", "shipping"][i % 3], "session": f"s-{i}"}, config
    )
