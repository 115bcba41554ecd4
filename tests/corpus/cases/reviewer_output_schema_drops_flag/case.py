"""The review subgraph approves, but its output schema leaves `approved` out, so the parent
never sees it."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_not_written"],
    "cycle": ["write", "review_team"],
    "fields": ["approved"],
    "blame": [],
}


def incident(graph, config):
    graph.invoke(
        {"slug": "port-contracts", "desk": "investigations"}, {**config, "recursion_limit": 21}
    )


def sibling(graph, config, i):
    graph.invoke({"slug": f"story-{i}", "desk": ["sport", "business", "arts"][i % 3]}, config)
