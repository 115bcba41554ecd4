"""The inner loop works through the plan, the total is over budget, and the same plan is made
again."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["make_plan", "price_step", "assess"],
    "fields": ["assessment"],
    "blame": ["make_plan", "assess", "after_assess"],
}


def incident(graph, config):
    graph.invoke({"traveller": "okafor", "budget": 900}, {**config, "recursion_limit": 38})


def sibling(graph, config, i):
    graph.invoke(
        {"traveller": f"guest{i}", "budget": 1300 + 50 * i}, {**config, "recursion_limit": 38}
    )
