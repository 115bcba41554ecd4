"""For the self-employed the result is merged one level too high, so checks.income is never
written."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_not_written"],
    "cycle": ["request", "verify"],
    "fields": ["checks.income.passed"],
    "blame": ["verify_income"],
}


def incident(graph, config):
    graph.invoke(
        {"borrower": "okafor", "employment": "self", "principal": 18000},
        {**config, "recursion_limit": 28},
    )


def sibling(graph, config, i):
    graph.invoke(
        {"borrower": f"b{i}", "employment": "salaried", "principal": 4000 + 1500 * i},
        {**config, "recursion_limit": 28},
    )
