import pytest

from replay.samples import DATABASE
from tests.tui.driver import opened


@pytest.fixture(autouse=True)
def colour(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture
def sample():
    """Opens one of the bundled incidents."""
    return lambda thread_id="stuck-order", **options: opened(DATABASE, thread_id, **options)


@pytest.fixture
def case(corpus):
    """Opens the incident of a corpus case."""
    return lambda name, **options: opened(corpus / name / "alone.sqlite", "incident", **options)
