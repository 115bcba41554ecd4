"""An agent called from a tool keeps sending a station name where a code is needed."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["tool_error_loop", "repeated_tool_call"],
    "cycle": ["model", "tools"],
    "blame": ["timetable"],
    "namespace": "tools",
}


def incident(graph, config):
    graph.invoke(
        {"messages": [("user", "I need to get to Whitby")]}, {**config, "recursion_limit": 20}
    )


def sibling(graph, config, i):
    graph.invoke(
        {"messages": [("user", "I need to get to " + ["York", "Edinburgh", "Bath"][i % 3])]},
        {**config, "recursion_limit": 20},
    )
