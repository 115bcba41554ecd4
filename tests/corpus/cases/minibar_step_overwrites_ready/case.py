"""Inspection marks the suite ready on each pass, and the next node overwrites that."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_oscillates", "field_rewritten_unchanged"],
    "cycle": ["housekeep", "inspect", "restock"],
    "fields": ["condition"],
    "blame": ["restock"],
}


def turn_over(graph, config, number, grade, done):
    inputs = {"number": number, "grade": grade, "attendant": "lu", "chores_done": done}
    graph.invoke(inputs, {**config, "recursion_limit": 35})


def incident(graph, config):
    turn_over(graph, config, 801, "suite", [])


def sibling(graph, config, i):
    turn_over(graph, config, 200 + i, ["twin", "double"][i % 2], ["linen", "bathroom"][: i % 3])
