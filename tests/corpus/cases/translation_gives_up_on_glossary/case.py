"""The tokeniser splits E-Mail, so a right translation scores a half on every round until the
cap."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "finished",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["translate", "check_terms"],
    "fields": ["term_hits"],
    "blame": ["check_terms"],
}


def run(graph, config, segment):
    graph.invoke(
        {"segment": segment, "locale": "de-DE", "max_rounds": 9}, {**config, "recursion_limit": 50}
    )


def incident(graph, config):
    run(graph, config, "Your invoice comes by e-mail.")


def sibling(graph, config, i):
    run(graph, config, ["Your invoice is ready.", "Your invoice is in your account."][i % 2])
