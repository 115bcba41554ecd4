"""Votes are keyed by rack, so voters that share a rack overwrite each other and the tally stays
below quorum."""

import asyncio

TRUTH = {
    "verdict": "stuck",
    "outcome": "cut_off",
    "causes": ["field_rewritten_unchanged"],
    "cycle": ["propose", "vote", "tally"],
    "fields": ["yes_votes"],
    "blame": ["tally", "vote"],
}
LIMIT = 24
INCIDENT = {"change_id": "cfg-91", "voters": ["r1/a", "r1/b", "r1/c", "r2/a", "r2/b"]}


def other(i):
    return {"change_id": f"cfg-{i}", "voters": [f"r{n}/a" for n in range(3 + i % 3)]}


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
