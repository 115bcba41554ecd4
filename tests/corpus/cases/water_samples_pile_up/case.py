"""Each new fan-out of samples is clean, but the router takes the maximum of all readings ever."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_only_grows"],
    "cycle": ["flush_main", "assay", "bulletin"],
    "fields": ["readings"],
    "blame": ["potable", "flush_main", "assay"],
}


def restore(graph, config, district, count):
    inputs = {"district": district, "hydrants": [f"{district}-{n}" for n in range(count)]}
    graph.invoke(inputs, {**config, "recursion_limit": 28})


def incident(graph, config):
    restore(graph, config, "quarry", 4)


def sibling(graph, config, i):
    restore(graph, config, f"estate{i}", 2 + i % 3)
