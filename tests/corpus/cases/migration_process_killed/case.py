"""The worker is stopped in the middle of a list of migrations that it was applying in order."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["apply_next", "smoke_test"],
}


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": 200})


def incident(graph, config):
    stream = graph.stream(
        {"database": "crm", "version": 112, "head": 160},
        {**config, "recursion_limit": 200},
        durability="sync",
    )
    for n, _ in enumerate(stream):
        if n == 27:
            break
    stream.close()


def sibling(graph, config, i):
    run(graph, config, {"database": f"db{i}", "version": 159 - i % 5, "head": 160})
