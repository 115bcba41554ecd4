"""A restore says RESTORING on every poll while its copied bytes rise."""

import asyncio

from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["describe", "wait"],
}
LIMIT = 30


def run(graph, config, inputs):
    path = graph.checkpointer.conn.execute("PRAGMA database_list").fetchone()[2]

    async def main():
        async with AsyncSqliteSaver.from_conn_string(path) as saver:
            await saver.conn.execute("PRAGMA synchronous=OFF")
            bound = graph.copy({"checkpointer": saver})
            await bound.ainvoke(inputs, {**config, "recursion_limit": LIMIT})

    asyncio.run(main())


def incident(graph, config):
    run(graph, config, {"snapshot": "orders-full", "size_gb": 900})


def sibling(graph, config, i):
    run(graph, config, {"snapshot": f"config-{i}", "size_gb": 30 + 15 * i})
