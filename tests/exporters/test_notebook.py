import nbformat
from nbclient import NotebookClient

from tests.conftest import ROOT


def test_the_example_notebook_runs_and_shows_the_map():
    notebook = nbformat.read(ROOT / "docs" / "example.ipynb", as_version=4)
    NotebookClient(notebook, timeout=120).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    pages = [output.get("data", {}).get("text/html", "") for output in outputs]
    assert sum('class="map"' in page and "STUCK" in page for page in pages) == 1
    assert sum('class="dataframe"' in page for page in pages) == 4
    assert [output for output in outputs if output.get("name") == "stderr"] == []
