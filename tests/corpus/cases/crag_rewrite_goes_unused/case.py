"""The retriever reads the original question, not the rewrite, so grading keeps nothing every
time."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["retrieve", "grade_documents", "transform_query"],
    "fields": ["documents"],
    "blame": ["retrieve", "transform_query"],
}


def ask(graph, config, q):
    graph.invoke({"question": q, "collection": "help", "k": 2}, {**config, "recursion_limit": 25})


def incident(graph, config):
    ask(graph, config, "where is my receipt")


def sibling(graph, config, i):
    ask(graph, config, ["where is my invoice", "lost my password", "can I cancel today"][i % 3])
