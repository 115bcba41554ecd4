"""After cleaning only one row is bad, within tolerance, but the count has an adding reducer and
can only rise."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_only_grows"],
    "cycle": ["validate", "normalise"],
    "fields": ["invalid_count"],
    "blame": ["validate", "gate", "make_validator", "make_gate"],
}


def incident(graph, config):
    rows = ["+1 202 555 0101", "+1-202-555-0102", "+1 2025550103", "+12025550104", "n/a"]
    graph.invoke(
        {"file": "leads.csv", "owner": "growth", "rows": rows}, {**config, "recursion_limit": 22}
    )


def sibling(graph, config, i):
    rows = [f"+120255501{n:02}" for n in range(3 + i)] + ["n/a"] * (i % 3)
    graph.invoke({"file": f"list{i}.csv", "owner": "growth", "rows": rows}, config)
