"""An async scroll gets a new opaque cursor and new documents on each pass, and meets the limit."""

import asyncio

from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

TRUTH = {
    "verdict": "progressing",
    "outcome": "cut_off",
    "causes": ["too_much_work"],
    "cycle": ["scroll", "write_batch"],
}


def run(graph, config, inputs):
    path = graph.checkpointer.conn.execute("PRAGMA database_list").fetchone()[2]

    async def main():
        async with AsyncSqliteSaver.from_conn_string(path) as saver:
            await saver.conn.execute("PRAGMA synchronous=OFF")
            limited = {**config, "recursion_limit": 32}
            await graph.copy({"checkpointer": saver}).ainvoke(inputs, limited)

    asyncio.run(main())


def incident(graph, config):
    run(graph, config, {"source": "patents", "alias": "live"})


def sibling(graph, config, i):
    run(graph, config, {"source": f"memos{i}", "alias": "live"})
