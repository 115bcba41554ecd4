"""The node returns the new remainder, but the reducer adds it to the old one."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_only_grows"],
    "cycle": ["fill_case", "stamp"],
    "fields": ["litres_left"],
    "blame": ["fill_case"],
}


def incident(graph, config):
    graph.invoke(
        {"cask": "C-118", "abv": 46.0, "litres_left": 40}, {**config, "recursion_limit": 25}
    )


def sibling(graph, config, i):
    graph.invoke(
        {"cask": f"S-{i}", "abv": 43.0, "litres_left": 1 + i % 8}, {**config, "recursion_limit": 25}
    )
