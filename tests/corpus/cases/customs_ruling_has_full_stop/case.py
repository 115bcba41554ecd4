"""The checker answers 'agree.' for textiles, and the match statement knows only 'agree'."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["classify", "second_opinion"],
    "fields": ["ruling"],
    "blame": ["second_opinion", "after_opinion"],
}
LIMIT = 25
INCIDENT = {"consignment": "CN-880", "goods": "cotton shirts"}


def other(i):
    return {"consignment": f"CN-{i}", "goods": ["toasters", "kettles", "rice cookers"][i % 3]}


def incident(graph, config):
    graph.invoke(INCIDENT, {**config, "recursion_limit": LIMIT})


def sibling(graph, config, i):
    graph.invoke(other(i), {**config, "recursion_limit": LIMIT})
