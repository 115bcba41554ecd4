"""The model has no recording and says so; a nudge stored as a human message asks again each
time."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "finished",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["scribe", "nudge"],
    "fields": ["complete"],
    "blame": ["scribe", "keep_going", "nudge"],
}


def incident(graph, config):
    graph.invoke(
        {"messages": [("user", "Minute the attached recording")], "meeting": "board-12"},
        {**config, "recursion_limit": 24},
    )


def sibling(graph, config, i):
    graph.invoke(
        {
            "messages": [("user", f"Chair: budget {i} is agreed. Treasurer: I'll publish.")],
            "meeting": f"board-{i}",
        },
        {**config, "recursion_limit": 24},
    )
