import pytest
from langgraph.checkpoint.sqlite import SqliteSaver

import replay
from replay.exporters.formats import export
from tests.exporters.planted import plant


@pytest.fixture(scope="session")
def planted(tmp_path_factory):
    """The thread of `planted.py`."""
    path = tmp_path_factory.mktemp("planted") / "checkpoints.sqlite"
    with SqliteSaver.from_conn_string(str(path)) as saver:
        plant(saver)
    return replay.connect(path).thread("incident")


@pytest.fixture
def case(corpus):
    """Opens the thread of a corpus case."""
    return lambda name: replay.connect(corpus / name / "fleet.sqlite").thread("incident")


@pytest.fixture
def saved(tmp_path):
    """Exports a thread, with its own diagnosis unless given a report, and gives the file."""

    def save(thread, format, report=None, **options):
        path = tmp_path / f"export-{len(list(tmp_path.iterdir()))}.{format}"
        export(thread, report or thread.diagnose(), format, path, **options)
        return path

    return save
