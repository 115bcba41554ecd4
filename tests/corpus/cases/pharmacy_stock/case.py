"""The dispatcher skips a tool it does not know, so that call gets no reply and is made again."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["repeated_tool_call", "tool_error_loop"],
    "cycle": ["assistant", "dispatch"],
    "blame": ["dispatch"],
}


def incident(graph, config):
    graph.invoke(
        {"messages": [("user", "Stock and next delivery of saline")], "store": "041"},
        {**config, "recursion_limit": 20},
    )


def sibling(graph, config, i):
    graph.invoke(
        {
            "messages": [("user", "Stock of " + ["gauze", "plasters", "saline"][i % 3])],
            "store": "041",
        },
        {**config, "recursion_limit": 20},
    )
