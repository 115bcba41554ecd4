"""Only a bad checksum consults the allowance; a silent board is power-cycled and flashed for
ever."""

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["guard_bypassed"],
    "cycle": ["flash", "verify", "power_cycle"],
    "fields": ["flashes_left"],
    "blame": ["after_verify"],
}


def run(graph, config, inputs):
    return graph.invoke(inputs, {**config, "recursion_limit": 36})


def incident(graph, config):
    run(graph, config, {"serial": "SN-7", "fault": "silent"})


def sibling(graph, config, i):
    run(graph, config, {"serial": f"SN-{100 + i}", "fault": "" if i % 4 else "crc"})
