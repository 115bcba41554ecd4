"""Reading behind one of LangGraph's own SQLite or Postgres savers, whose read path writes."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from replay.errors import StoreError
from replay.stores.rows import Payload, Reader, Snapshot, T
from replay.stores.saver import SaverReader, serialize
from replay.stores.sqlite import SqliteReader, SqliteSnapshot


def reader_for(saver: Any) -> Reader:
    """Our own reader where the saver is an official one, and the general path for any other."""
    modules = [kind.__module__ for kind in type(saver).__mro__]
    if any(module.startswith("langgraph.checkpoint.sqlite") for module in modules):
        return _sqlite_reader(saver)
    if any(module.startswith("langgraph.checkpoint.postgres") for module in modules):
        return _postgres_reader(saver.conn)
    return SaverReader(saver)


def unwrapper_for(saver: Any) -> Callable[[Payload], Payload]:
    """Opens payloads with the saver's own cipher and, for types of its own, its serializer."""

    def unwrap(payload: Payload) -> Payload:
        kind, _, cipher = payload.type.partition("+")
        try:
            if cipher and hasattr(saver.serde, "cipher"):
                return Payload(kind, saver.serde.cipher.decrypt(cipher, payload.data))
            if kind == "pickle":
                return payload
            return serialize(saver.serde.loads_typed((payload.type, payload.data)))
        except Exception:  # not our code; the value then shows as undecodable
            return payload

    return unwrap


class _MemoryReader:
    """An in-memory database can be reached through the saver's connection alone."""

    name = "the saver's in-memory database"

    def __init__(self, saver: Any) -> None:
        self._saver = saver

    def read(self, work: Callable[[Snapshot], T]) -> T:
        with self._saver.lock:
            return work(SqliteSnapshot(self._saver.conn, self.name))


def _sqlite_reader(saver: Any) -> Reader:
    if isinstance(saver.conn, sqlite3.Connection):
        file = saver.conn.execute("PRAGMA database_list").fetchone()[2]
        return SqliteReader(Path(file)) if file else _MemoryReader(saver)
    file = _file_of_async(saver.conn)
    if not file:
        raise StoreError("An async saver's in-memory database can't be read. Give it a file.")
    return SqliteReader(Path(file))


def _file_of_async(connection: Any) -> str:
    """aiosqlite answers on whichever loop asks, so this works while a notebook's loop waits."""
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    async def ask() -> str:
        return str((await connection.execute_fetchall("PRAGMA database_list"))[0][2])

    try:
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(asyncio.run, ask()).result()
    except ValueError:
        raise StoreError("The saver's connection is not open. Give its file's path.") from None


def _postgres_reader(connection: Any) -> Reader:
    """A connection of our own, to the address of the saver's connection or pool."""
    from psycopg.conninfo import make_conninfo

    from replay.stores.postgres import PostgresReader

    if hasattr(connection, "info"):
        return PostgresReader(make_conninfo(connection.info.dsn, password=connection.info.password))
    not_libpq = {"autocommit", "prepare_threshold", "row_factory", "cursor_factory", "context"}
    options = {k: v for k, v in (connection.kwargs or {}).items() if k not in not_libpq}
    return PostgresReader(make_conninfo(connection.conninfo, **options))
