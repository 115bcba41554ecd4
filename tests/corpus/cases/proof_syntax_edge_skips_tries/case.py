"""In a subgraph, tactics that do not apply go back to the model by an edge that never tests the
limit on tries."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["guard_bypassed"],
    "cycle": ["suggest_tactic", "elaborate"],
    "fields": ["search.tried"],
    "blame": ["after_elaborate"],
    "namespace": "prover",
}
LIMIT = 26
INCIDENT = {"lemma": "measure_union", "library": "mathlib"}


def other(i):
    return {"lemma": f"{['add', 'le', 'prime'][i % 3]}_aux{i}", "library": "mathlib"}


def incident(graph, config):
    graph.invoke(INCIDENT, {**config, "recursion_limit": LIMIT})


def sibling(graph, config, i):
    graph.invoke(other(i), {**config, "recursion_limit": LIMIT})
