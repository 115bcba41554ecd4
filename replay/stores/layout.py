"""Telling LangGraph's `checkpoints` table from its look-alikes."""

from collections.abc import Collection

from replay.errors import StoreError

CORE_COLUMNS = {"thread_id", "checkpoint_ns", "checkpoint", "metadata"}


def check_layout(name: str, columns: Collection[str]) -> None:
    """Refuse a store whose `checkpoints` table, with these columns, is not one that we read."""
    if not columns:
        raise StoreError(
            f"{name} is not a checkpoint database: it has no `checkpoints` table. "
            "Give the database that the application's checkpointer uses."
        )
    if "thread_ts" in columns:
        raise StoreError(
            f"{name} has the 2024 layout with a `thread_ts` column (LangGraph before 0.2), which "
            "replay does not read. Record the incident again with LangGraph 0.2 or later."
        )
    if missing := CORE_COLUMNS - set(columns):
        raise StoreError(
            f"{name} is not a checkpoint database: its `checkpoints` table is not LangGraph's "
            f"(it lacks {', '.join(sorted(missing))}). "
            "Give the database that the application's checkpointer uses."
        )
