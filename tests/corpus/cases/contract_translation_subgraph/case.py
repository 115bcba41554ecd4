"""A subgraph translates 31 clauses; its glossary check always passes."""

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["translate_clause", "check_terms"],
    "namespace": "translate",
}
LIMIT = 28


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": LIMIT})


def incident(graph, config):
    run(
        graph,
        config,
        {"document": "; ".join(f"Clause {n} binds the buyer" for n in range(31)), "target": "de"},
    )


def sibling(graph, config, i):
    run(
        graph,
        config,
        {"document": "; ".join(f"Term {n} binds the buyer" for n in range(1 + i)), "target": "de"},
    )
