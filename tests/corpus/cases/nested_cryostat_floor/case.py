"""Two subgraphs down, a coolant's floor holds the chamber at 77 K while the router
waits for 20.
"""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["pump", "log_sensors"],
    "fields": ["chamber.kelvin"],
    "blame": ["pump", "cold_enough"],
    "namespace": "prepare|cooldown",
}


def incident(graph, config):
    graph.invoke({"sample": "YBCO", "coolant": "nitrogen"}, {**config, "recursion_limit": 27})


def sibling(graph, config, i):
    graph.invoke({"sample": f"Nb{i}", "coolant": "helium"}, {**config, "recursion_limit": 27})
