"""Two bidders lead in turn while the price climbs, until one drops out and the lot is sold."""

TRUTH = {
    "verdict": "healthy",
    "outcome": "finished",
}


def run(graph, config, inputs):
    return graph.invoke(inputs, {**config, "recursion_limit": 40})


def incident(graph, config):
    run(graph, config, {"item": "carriage clock", "limits": {"room": 480, "phone": 650}})


def sibling(graph, config, i):
    run(graph, config, {"item": f"print {i}", "limits": {"room": 120 + 10 * i, "phone": 200}})
