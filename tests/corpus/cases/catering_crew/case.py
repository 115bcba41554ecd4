"""The supervisor picks the sommelier on every pass; replies are stored as human messages."""

from langchain_core.messages import HumanMessage

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["supervisor", "sommelier"],
    "fields": ["next"],
    "blame": ["supervisor", "agent_node"],
}


def incident(graph, config):
    graph.invoke(
        {
            "messages": [HumanMessage("Plan dinner at a dry venue")],
            "event_id": "EV-19",
            "covers": 80,
        },
        {**config, "recursion_limit": 25},
    )


def sibling(graph, config, i):
    graph.invoke(
        {
            "messages": [HumanMessage(f"Plan dinner for {20 + i}")],
            "event_id": f"EV-{i}",
            "covers": 20 + i,
        },
        {**config, "recursion_limit": 25},
    )
