"""A fixed dose is too strong for a small pool, so the pH jumps from one side of the band to the
other."""

import asyncio

from app import Water

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_oscillates"],
    "cycle": ["test_water", "dose"],
    "fields": ["water.ph"],
    "blame": ["dose"],
}

LIMIT = 26
INCIDENT = {"site": "spa", "volume_m3": 20, "water": Water(ph=8.6)}


def other(i):
    return {"site": f"lido-{i}", "volume_m3": 80, "water": Water(ph=round(6.7 + i * 0.15, 2))}


async def run_async(graph, inputs, config):
    saver = graph.checkpointer  # the builder's saver is synchronous

    def lift(method):
        async def call(*args, **kwargs):
            return method(*args, **kwargs)

        return call

    for name in ("get_tuple", "put", "put_writes"):
        setattr(saver, f"a{name}", lift(getattr(saver, name)))
    await graph.ainvoke(inputs, config)


def incident(graph, config):
    asyncio.run(run_async(graph, INCIDENT, {**config, "recursion_limit": LIMIT}))


def sibling(graph, config, i):
    asyncio.run(run_async(graph, other(i), {**config, "recursion_limit": LIMIT}))
