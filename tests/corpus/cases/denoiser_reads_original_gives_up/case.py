"""The recogniser always hears the original take, so its error rate holds until the
guard gives up.
"""

TRUTH = {
    "verdict": "stuck",
    "outcome": "finished",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["transcribe", "denoise"],
    "fields": ["word_error"],
    "blame": ["listen"],
}


def incident(graph, config):
    inputs = {"clinic": "ent", "take": "0412.wav", "noise_db": 44, "archived": True}
    graph.invoke(inputs, {**config, "recursion_limit": 50})


def sibling(graph, config, i):
    inputs = {"clinic": "ent", "take": f"05{i:02}.wav", "noise_db": 10 + 3 * i}
    graph.invoke(inputs, {**config, "recursion_limit": 50})
