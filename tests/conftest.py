import os
import subprocess
import sys
import uuid
from pathlib import Path

import psycopg
import pytest
from filelock import FileLock
from hypothesis import settings
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.sqlite import SqliteSaver

from tests.postgres_server import find_binaries, running_server

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def skip_or_fail(reason):
    """A missing program skips its tests on a laptop. In CI nothing may be skipped."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("PG", "REPLAY_GRAPH", "REPLAY_DB", "LANGGRAPH_AES_KEY")):
            monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    """The built corpus: NAME/{alone.sqlite, fleet.sqlite, truth.json, src/}. Don't change it.

    REPLAY_TEST_CORPUS names a folder in which to keep it between test runs.
    """
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    out = Path(os.environ.get("REPLAY_TEST_CORPUS", shared / "corpus"))
    with FileLock(f"{out}.lock"):
        if not out.exists():
            subprocess.run([sys.executable, "-m", "tests.corpus.build", out], cwd=ROOT, check=True)
    return out


@pytest.fixture(scope="session")
def postgres_server():
    binaries = find_binaries()
    if binaries is None:
        skip_or_fail("Postgres is not installed (no initdb found)")
    with running_server(binaries) as url:
        yield url


@pytest.fixture
def postgres_url(postgres_server):
    """The URL of a new, empty database."""
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(f"{postgres_server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{postgres_server}/{name}"


@pytest.fixture
def sqlite_saver(tmp_path):
    """LangGraph's own saver on a new file. Its `target` is what `replay.connect` takes."""
    with SqliteSaver.from_conn_string(str(tmp_path / "checkpoints.sqlite")) as saver:
        saver.conn.execute("PRAGMA synchronous = OFF")
        saver.target = str(tmp_path / "checkpoints.sqlite")
        yield saver


@pytest.fixture
def postgres_saver(postgres_url):
    with PostgresSaver.from_conn_string(postgres_url) as saver:
        saver.setup()
        saver.target = postgres_url
        yield saver


@pytest.fixture(params=["sqlite", "postgres"])
def saver(request):
    """Each of LangGraph's own database savers in turn."""
    return request.getfixturevalue(f"{request.param}_saver")
