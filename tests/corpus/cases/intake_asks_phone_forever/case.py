"""The user gives a valid phone number again and again, but the parser accepts only bare digits."""

from langgraph.types import Command

TRUTH = {
    "verdict": "stuck",
    "outcome": "paused",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["ask", "parse_answer"],
    "fields": ["missing"],
    "blame": ["parse_answer"],
}


def run(graph, config, replies):
    graph.invoke({"clinic": "north"}, config)
    for reply in replies:
        graph.invoke(Command(resume=reply), config)


def incident(graph, config):
    run(
        graph,
        config,
        [
            "Ana",
            "ana@x.example",
            "555 0142",
            "555-0142",
            "+1 555 0142",
            "it is 5550142",
            "(555) 0142",
            "555 0142",
            "I said 555 0142",
            "555.0142",
            "555 0142!",
        ],
    )


def sibling(graph, config, i):
    run(graph, config, [f"Pat {i}", f"p{i}@x.example", *["555 0100"] * (i % 2), "5550100"])
