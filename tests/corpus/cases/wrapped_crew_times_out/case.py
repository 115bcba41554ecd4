"""A wrapped crew reports that it ran out of turns and is queued again with the same task."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_rewritten_unchanged", "tool_error_loop"],
    "cycle": ["research", "requeue"],
    "fields": ["finding"],
    "blame": ["research", "usable", "requeue"],
}


def enquire(graph, config, first, count):
    task = "Check " + ", ".join(f"EP{first + n}" for n in range(count))
    graph.invoke({"task": task, "analyst": "wen"}, {**config, "recursion_limit": 21})


def incident(graph, config):
    enquire(graph, config, 33100, 6)


def sibling(graph, config, i):
    enquire(graph, config, 41000 + 9 * i, 1 + i % 3)
