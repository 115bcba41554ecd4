"""Soft declines return to the charge before the cap on presentments is tested."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["guard_bypassed"],
    "cycle": ["charge", "cool_off"],
    "fields": ["presentments"],
    "blame": ["after_charge"],
}
LIMIT = 28
INCIDENT = {"member": "gym-771", "card": "tok_4051", "amount": "39.00"}


def other(i):
    return {"member": f"gym-{i}", "card": f"tok_400{i % 6}", "amount": "39.00"}


def incident(graph, config):
    graph.invoke(INCIDENT, {**config, "recursion_limit": LIMIT})


def sibling(graph, config, i):
    graph.invoke(other(i), {**config, "recursion_limit": LIMIT})
