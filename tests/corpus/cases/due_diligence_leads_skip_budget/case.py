"""The credit budget is tested only when there is no new lead, and there is always a new
lead."""

from policy import Budget

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["guard_bypassed"],
    "cycle": ["pull_filing", "extract_parties"],
    "fields": ["budget.used"],
    "blame": ["__call__"],
}


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": 32})


def incident(graph, config):
    inputs = {"subject": "Marlin Holdings", "budget": Budget(allowed=60)}
    run(graph, config, inputs)


def sibling(graph, config, i):
    inputs = {"subject": f"Bakery {i} Ltd", "budget": Budget(allowed=30 + 15 * (i % 3))}
    run(graph, config, inputs)
