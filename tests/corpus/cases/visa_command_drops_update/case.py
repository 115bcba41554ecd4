"""The partner-centre branch notes the enrolment but leaves biometrics out of its Command."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_not_written"],
    "cycle": ["triage", "chase_centre"],
    "fields": ["biometrics"],
    "blame": ["chase_centre"],
}


def incident(graph, config):
    graph.invoke({"reference": "GWF-7712", "nationality": "NZ"}, {**config, "recursion_limit": 26})


def sibling(graph, config, i):
    graph.invoke(
        {"reference": f"GWF-{i}", "nationality": ["IN", "BR", "KE"][i % 3]},
        {**config, "recursion_limit": 26},
    )
