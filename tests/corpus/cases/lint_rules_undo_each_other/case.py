"""The fix for one lint rule breaks another, whose fix restores the first."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_oscillates"],
    "cycle": ["run_linter", "autofix"],
    "fields": ["violation"],
    "blame": ["autofix", "run_linter"],
}


def run(graph, config, inputs):
    graph.invoke(inputs, {**config, "recursion_limit": 25})


def incident(graph, config):
    inputs = {"path": "tax.py", "line": "gross_total=net_total + tax_21  "}
    run(graph, config, inputs)


def sibling(graph, config, i):
    inputs = {"path": f"m{i}.py", "line": ["x=1", "y = 2 ", "z=3 ", "w = 4"][i % 4]}
    run(graph, config, inputs)
