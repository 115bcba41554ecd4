"""The model tries a new priority each time, and the schema rejects every one."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["tool_error_loop"],
    "cycle": ["model", "tools"],
    "blame": ["create_ticket"],
}


def incident(graph, config):
    graph.invoke(
        {"messages": [("user", "Checkout outage in all regions")]},
        {**config, "recursion_limit": 22},
    )


def sibling(graph, config, i):
    graph.invoke(
        {"messages": [("user", f"{['A typo', 'Slow images'][i % 2]} on page {i}")]}, config
    )
