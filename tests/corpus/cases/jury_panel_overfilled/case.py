"""Five jurors are seated at a time, so the panel goes from ten to fifteen and is never exactly
twelve."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_only_grows"],
    "cycle": ["summon", "examine"],
    "fields": ["seated"],
    "blame": ["examine"],
}


def incident(graph, config):
    graph.invoke({"court": "Crown 4", "seats": 12, "batch": 6}, {**config, "recursion_limit": 24})


def sibling(graph, config, i):
    graph.invoke(
        {"court": f"Crown {i}", "seats": 12, "batch": [4, 5, 7][i % 3]},
        {**config, "recursion_limit": 24},
    )
