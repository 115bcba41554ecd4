"""A subgraph called from a node steps ten microns across a plane that lies between two stops."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_oscillates"],
    "cycle": ["expose", "nudge"],
    "fields": ["defocus_um"],
    "blame": ["nudge", "sharp"],
    "namespace": "focus",
}


def incident(graph, config):
    graph.invoke(
        {"barcode": "H26-0193", "objective": "40x", "plane_um": 34},
        {**config, "recursion_limit": 32},
    )


def sibling(graph, config, i):
    graph.invoke(
        {"barcode": f"H26-{i:04}", "objective": "10x", "plane_um": 5 + i},
        {**config, "recursion_limit": 32},
    )
