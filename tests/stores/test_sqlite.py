import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from langgraph.checkpoint.sqlite import SqliteSaver

import replay
from replay.stores.sqlite_file import read_untouched
from tests.graphs import agent, ask, execute, poll_loop, run, sqlite_file


def contents(folder):
    return {
        path.name: path.read_bytes() for path in folder.iterdir() if not path.name.endswith("-shm")
    }


@pytest.fixture
def closed(tmp_path):
    """A database whose application has ended."""
    (folder := tmp_path / "closed").mkdir()
    with SqliteSaver.from_conn_string(str(folder / "app.db")) as saver:
        run(saver, poll_loop())
    return folder / "app.db"


@pytest.fixture
def only_in_wal(sqlite_saver, tmp_path):
    """A copy of a running application's files, without the -shm: even the schema is in the WAL."""
    run(sqlite_saver, poll_loop())
    (folder := tmp_path / "copy").mkdir()
    for suffix in ("", "-wal"):
        shutil.copy(sqlite_saver.target + suffix, folder / f"app.db{suffix}")
    return folder / "app.db"


@pytest.mark.parametrize("fixture", ["closed", "only_in_wal"])
def test_reading_leaves_no_trace(request, fixture):
    path = request.getfixturevalue(fixture)
    before, names = contents(path.parent), set(os.listdir(path.parent))
    store = replay.connect(path)
    assert store.thread("t").diagnose().verdict == store.scan().threads[0].verdict == "stuck"
    assert (contents(path.parent), set(os.listdir(path.parent))) == (before, names)


def test_rows_in_a_running_applications_wal_are_seen(sqlite_saver, tmp_path):
    run(sqlite_saver, poll_loop())
    before = contents(tmp_path)
    assert len(replay.connect(sqlite_saver.target).thread("t").steps) == 22
    assert contents(tmp_path) == before


@pytest.mark.parametrize("fixture", ["closed", "only_in_wal"])
def test_a_read_only_folder(request, fixture):
    path = request.getfixturevalue(fixture)
    # Root ignores permissions, so the child drops to another user once it has imported all.
    script = f"""
import os, replay, tempfile, shutil
tempfile.tempdir = "/tmp"
count = lambda: len(replay.connect({str(path)!r}).thread("t").steps)
count()
if os.geteuid() == 0: os.setuid(65534)
print(count())
"""
    for folder in path.parents[1:5]:
        if folder.stat().st_uid == os.geteuid() and folder.name.startswith(
            ("pytest", "popen", "test_")
        ):
            folder.chmod(0o755)
    path.parent.chmod(0o555)
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "22\n"


def test_a_live_writer_never_gives_a_torn_thread(sqlite_saver):
    run(sqlite_saver, poll_loop(), thread="first", limit=2)
    writer = threading.Thread(
        target=run, args=(sqlite_saver, poll_loop()), kwargs={"limit": 300, "thread": "first"}
    )
    writer.start()
    while writer.is_alive():
        thread = replay.connect(sqlite_saver.target).thread("first")
        assert not any(step.gap for step in thread.steps)
        assert len(thread.state().get("log", [])) == thread.state().get("tries", 0)
    writer.join()


def test_a_file_that_changes_during_an_unlocked_read_is_read_again(closed):
    counts = []

    def count(db):
        counts.append(db.execute("SELECT count(*) FROM checkpoints").fetchone()[0])
        if len(counts) == 1:
            sqlite_file(closed, "DELETE FROM checkpoints WHERE rowid = 1")
        return counts[-1]

    assert (read_untouched(closed, count), counts) == (21, [22, 21])


def test_the_connection_refuses_writes(closed):
    with pytest.raises(sqlite3.OperationalError, match="readonly"):
        read_untouched(closed, lambda db: db.execute("DELETE FROM checkpoints"))


def test_application_tables_and_several_graphs_in_one_file(sqlite_saver):
    run(sqlite_saver, poll_loop(), thread="poll")
    run(sqlite_saver, agent([("find", {})] * 20, lambda n, args: "no"), ask(), thread="chat")
    execute(sqlite_saver, "CREATE TABLE users (id, name)")
    store = replay.connect(sqlite_saver.target)
    assert [store.thread(t).diagnose().best.cause for t in ("poll", "chat")] == [
        "field_rewritten_unchanged",
        "repeated_tool_call",
    ]


def test_a_truncated_file_shows_what_is_left_and_gives_no_verdict(tmp_path):
    with SqliteSaver.from_conn_string(str(path := tmp_path / "app.db")) as saver:
        run(saver, poll_loop(), {"data": "x" * 20_000}, limit=30)
    os.truncate(path, path.stat().st_size // 2)
    thread = replay.connect(path).thread("t")
    assert 5 < len(thread.steps) < 32
    assert thread.diagnose().verdict == "unknown"
    assert "cut short" in str(thread.diagnose().notes)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("CREATE TABLE users (id)", "no `checkpoints` table"),
        ("CREATE TABLE checkpoints (epoch, loss)", "is not LangGraph's"),
        ("CREATE TABLE checkpoints (thread_id, thread_ts, checkpoint)", "2024 layout"),
    ],
)
def test_other_databases_are_named(tmp_path, script, message):
    with pytest.raises(replay.StoreError, match=message):
        replay.connect(sqlite_file(tmp_path / "app.db", script)).thread("t")


@pytest.mark.parametrize(("data", "message"), [(b"", "0 bytes"), (b"hello " * 50, "not a SQLite")])
def test_other_files_are_named(tmp_path, data, message):
    (path := tmp_path / "app.db").write_bytes(data)
    with pytest.raises(replay.StoreError, match=message):
        replay.connect(path).thread("t")


def test_a_mistyped_path_creates_nothing(tmp_path):
    with pytest.raises(replay.StoreError, match="There is no file"):
        replay.connect(tmp_path / "chekpoints.db")
    assert not os.listdir(tmp_path)


@pytest.mark.parametrize(
    "typed",
    [
        "{0}/{1}",
        "~/{1}",
        "sqlite:///{0}/{1}",
        "sqlite://{0}/{1}",
        "sqlite+aiosqlite:///{1}",
        " '{1}' ",
        "file:{0}/my%20app%20%231%3F.db?mode=ro",
        "link.db",
    ],
)
def test_paths_as_people_paste_them(closed, monkeypatch, typed):
    closed.rename(closed.with_name(name := "my app #1?.db"))
    monkeypatch.setenv("HOME", str(closed.parent))
    monkeypatch.chdir(closed.parent)
    Path("link.db").symlink_to(name)
    assert len(replay.connect(typed.format(closed.parent, name)).threads()) == 1
