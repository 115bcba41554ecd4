"""The flag is raised once and never lowered, so the user is asked for the city they keep giving."""

from langgraph.types import Command

TRUTH = {
    "verdict": "stuck",
    "outcome": "paused",
    "causes": ["field_not_written"],
    "cycle": ["understand", "clarify"],
    "fields": ["needs_clarification"],
    "blame": ["__call__", "clarify"],
}


def incident(graph, config):
    graph.invoke(
        {"messages": [("user", "Two beds under 1200")], "visitor": "v-5", "currency": "GBP"}, config
    )
    for text in [
        "Leeds",
        "In Leeds",
        "Leeds, Yorkshire",
        "I said Leeds",
        "Leeds!",
        "Leeds city centre",
    ]:
        graph.invoke(Command(resume=text), config)


def sibling(graph, config, i):
    text = f"{1 + i % 4} beds in {['Leeds', 'Bristol', 'Cardiff'][i % 3]}"
    graph.invoke(
        {"messages": [("user", text)], "visitor": f"v-{10 + i}", "currency": "GBP"}, config
    )
