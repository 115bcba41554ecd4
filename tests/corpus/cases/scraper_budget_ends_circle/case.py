"""The last page's "next" link points to itself; it is scraped again until the request budget
ends the run."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "finished",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["download", "parse"],
    "fields": ["next_url"],
    "blame": ["parse"],
}


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": 60})


def incident(graph, config):
    run(graph, config, {"shop": "outlet", "next_url": "/list?page=1", "requests": 0, "budget": 18})


def sibling(graph, config, i):
    run(
        graph,
        config,
        {"shop": f"shop{i}", "next_url": f"/list?page={1 + i % 3}", "requests": 0, "budget": 18},
    )
