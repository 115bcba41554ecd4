"""Both branches of the router lead back into the cycle; the closing node is never wired in."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["no_exit"],
    "cycle": ["read_grid", "post_all_clear"],
    "blame": ["build"],
}


def incident(graph, config):
    graph.invoke(
        {"district": "Eastmoor", "homes_off": 1100, "crew": "C4"}, {**config, "recursion_limit": 30}
    )


def sibling(graph, config, i):
    graph.invoke(
        {"district": f"Zone {i}", "homes_off": 0, "crew": "C1"}, {**config, "recursion_limit": 30}
    )
