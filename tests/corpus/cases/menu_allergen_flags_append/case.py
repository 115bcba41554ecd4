"""Returning an empty list does not clear an append-only list of flags, and each pass adds a
reminder to it."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_only_grows"],
    "cycle": ["screen_dish", "substitute"],
    "fields": ["flags"],
    "blame": ["substitute", "screen_dish"],
}
LIMIT = 22
INCIDENT = {"name": "pilaf", "covers": 80, "ingredients": ["rice", "butter", "almonds", "onion"]}


def other(i):
    return {
        "name": f"soup {i}",
        "covers": 20 + i,
        "ingredients": ["leek", "potato", "thyme", "stock"][: 2 + i % 3],
    }


def incident(graph, config):
    graph.invoke(INCIDENT, {**config, "recursion_limit": LIMIT})


def sibling(graph, config, i):
    graph.invoke(other(i), {**config, "recursion_limit": LIMIT})
