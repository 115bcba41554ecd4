"""A text-protocol agent keeps its steps in a list and retries an unlock that the gateway
refuses."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["tool_error_loop", "repeated_tool_call"],
    "cycle": ["think", "act"],
    "blame": ["unlock", "act", "think"],
}


def incident(graph, config):
    graph.invoke({"task": "Open van EV-204", "depot": "south"}, {**config, "recursion_limit": 24})


def sibling(graph, config, i):
    graph.invoke(
        {"task": f"Open van D-{100 + i}", "depot": "south"}, {**config, "recursion_limit": 24}
    )
