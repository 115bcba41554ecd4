import os
import sqlite3
from contextlib import closing

import pytest

import replay
from replay import halves
from replay.forking import forked
from replay.history.read import read_history


@pytest.fixture(autouse=True)
def split_even_short_threads(monkeypatch):
    monkeypatch.setattr(halves, "FEWEST_CHECKPOINTS", 4)
    monkeypatch.setattr(halves, "can_fork", lambda: True)  # the test runner has a thread
    monkeypatch.setattr(os, "cpu_count", lambda: 2)


def in_halves(store, thread_id):
    return halves.read_in_halves(store.reader, thread_id, store.unwrap)


def in_one_piece(store, thread_id):
    return store.reader.read(lambda snapshot: read_history(snapshot, thread_id))


@pytest.fixture
def copy(corpus, tmp_path):
    path = tmp_path / "copy.sqlite"
    path.write_bytes((corpus / "cache_hit_skips_status" / "alone.sqlite").read_bytes())
    return path


def test_halves_give_the_steps_that_one_read_does(corpus):
    split = set()
    for path in sorted(corpus.glob("*/alone.sqlite")):
        store = replay.connect(path)
        if history := in_halves(store, "incident"):
            whole = in_one_piece(store, "incident")
            assert (history.steps, history.notes) == (whole.steps, whole.notes), path.parent.name
            split.add(path.parent.name)
    assert {"thirty_turn_chat", "approval_loop_through_interrupts", "map_reduce"} <= split
    odd = {"fork_takes_unguarded_branch", "subgraph_stale_cursor", "deep_agent_delta_messages"}
    assert split.isdisjoint(odd)


@pytest.mark.parametrize("step", [3, 13, 20])
def test_a_damaged_checkpoint_is_left_to_the_one_piece_read(copy, step):
    store = replay.connect(copy)
    damaged = store.thread("incident").step(step).checkpoint_id
    with closing(sqlite3.connect(copy)) as db, db:
        db.execute("UPDATE checkpoints SET checkpoint = x'c1' WHERE checkpoint_id = ?", (damaged,))
    assert in_halves(store, "incident") is None
    assert store.thread("incident").step(step).gap


def test_a_file_that_a_writer_has_open_is_not_split(copy):
    store = replay.connect(copy)
    assert in_halves(store, "incident")
    with closing(sqlite3.connect(copy)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("CREATE TABLE other (x)")
        assert in_halves(store, "incident") is None


def test_a_file_that_changes_meanwhile_is_not_joined(copy, monkeypatch):
    def read_and_touch(*arguments, **options):
        os.utime(copy, ns=(1, 1))
        return read_history(*arguments, **options)

    monkeypatch.setattr(halves, "read_history", read_and_touch)
    assert in_halves(replay.connect(copy), "incident") is None


def test_a_failure_in_the_other_process_gives_none_and_leaves_nothing_behind():
    with forked(lambda: 1 / 0) as result:
        assert result() is None
    with forked(os.getpid) as result:
        child = result()
    with pytest.raises(ProcessLookupError):
        os.kill(child, 0)
