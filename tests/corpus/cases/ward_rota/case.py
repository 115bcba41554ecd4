"""Two subgraphs down, repairs of varying length reshuffle a rota that has too few nurses."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["audit", "swap_shifts", "move_leave", "rebalance"],
    "fields": ["audit.feasible"],
    "blame": ["audit", "choose_repair"],
    "namespace": "plan|solve",
}


def incident(graph, config):
    graph.invoke(
        {"ward": "7C", "week": 52, "nurses": ["amy", "bo", "cal", "di"], "needed": 5},
        {**config, "recursion_limit": 36},
    )


def sibling(graph, config, i):
    graph.invoke(
        {"ward": "2A", "week": 1 + i, "nurses": ["amy", "bo", "cal", "di"], "needed": 2 + i % 3},
        {**config, "recursion_limit": 36},
    )
