"""What a user writes without replay: LangGraph's own history, with neighbours compared.

    python baseline.py STORE [THREAD]      # without THREAD: every thread

It prints the step at which each field last changed, and is the baseline of every ratio.
"""

import sys

target, threads = sys.argv[1], sys.argv[2:]
if target.startswith("postgres"):
    from langgraph.checkpoint.postgres import PostgresSaver as Saver
else:
    from langgraph.checkpoint.sqlite import SqliteSaver as Saver

with Saver.from_conn_string(target) as saver:
    if not threads:
        rows = saver.conn.execute("SELECT DISTINCT thread_id FROM checkpoints").fetchall()
        threads = [row["thread_id"] if isinstance(row, dict) else row[0] for row in rows]
    for thread in threads:
        last_changed, newer, newer_step = {}, None, None
        for saved in saver.list({"configurable": {"thread_id": thread}}):
            values = saved.checkpoint["channel_values"]
            for field, value in (newer or {}).items():
                if field not in last_changed and values.get(field) != value:
                    last_changed[field] = newer_step
            newer, newer_step = values, saved.metadata["step"]
        print(thread, last_changed)
