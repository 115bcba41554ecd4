"""Two tests want opposite rounding, and each patch looks at only one of them."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_oscillates"],
    "cycle": ["run_tests", "write_patch"],
    "fields": ["failing"],
    "blame": ["write_patch"],
}


def incident(graph, config):
    graph.invoke({"package": "billing", "issue": 812}, {**config, "recursion_limit": 28})


def sibling(graph, config, i):
    graph.invoke({"package": ["dates", "slugs", "csv"][i % 3], "issue": 700 + i}, config)
