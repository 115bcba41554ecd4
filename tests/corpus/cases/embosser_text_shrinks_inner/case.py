"""In a subgraph, the only progress is a string getting shorter."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["feed", "emboss"],
    "namespace": "press",
}


def run(graph, config, inputs):
    return graph.invoke(inputs, {**config, "recursion_limit": 38})


def incident(graph, config):
    run(
        graph,
        config,
        {
            "order": "timetable",
            "manuscript": " ".join(f"Bus {n} leaves at {6 + n % 14}:15." for n in range(60)),
        },
    )


def sibling(graph, config, i):
    run(graph, config, {"order": f"menu {i}", "manuscript": "Soup, bread and tea. " * (1 + i)})
