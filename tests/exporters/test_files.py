import os
import subprocess
import sys
from pathlib import Path

import pytest

import replay
from replay import ReplayError
from replay.exporters.files import open_output
from replay.exporters.formats import export, format_for
from replay.exporters.terminal import printable


def test_the_extension_picks_the_format():
    names = ["a.TXT", "a.json", "a.b.csv", "a.markdown", "a.htm", "a.db"]
    assert [format_for(Path(name)) for name in names] == [
        "text",
        "json",
        "csv",
        "md",
        "html",
        "sqlite",
    ]
    with pytest.raises(ReplayError, match="add --format"):
        format_for(Path("a.xlsx"))


@pytest.mark.parametrize("format", ["json", "sqlite"])
def test_nothing_is_overwritten_without_force(planted, tmp_path, format):
    (path := tmp_path / "out").write_text("mine")
    with pytest.raises(ReplayError, match="--force"):
        export(planted, planted.diagnose(), format, path, level="none")
    assert path.read_text() == "mine"
    export(planted, planted.diagnose(), format, path, level="none", force=True)
    assert os.listdir(tmp_path) == ["out"] and path.stat().st_size > 1000
    assert path.stat().st_mode & 0o077 == 0, "an unmasked file is its owner's alone"


@pytest.mark.parametrize("format", ["json", "sqlite"])
def test_the_store_is_never_overwritten(planted, tmp_path, format):
    store = Path(planted.origin)
    before = store.read_bytes()
    (tmp_path / "soft").symlink_to(store)
    (tmp_path / "hard").hardlink_to(store)
    for path in (store, Path(f"{store}-wal"), Path(f"{store}-shm"), *tmp_path.iterdir()):
        with pytest.raises(ReplayError, match="part of the store"):
            export(planted, planted.diagnose(), format, path, level="none", force=True)
    assert store.read_bytes() == before


def test_a_reopened_report_is_never_overwritten(planted, saved):
    thread = replay.connect(path := saved(planted, "json")).thread("incident")
    with pytest.raises(ReplayError, match="part of the store"):
        export(thread, thread.diagnose(), "json", path, force=True)


def test_only_a_file_in_a_folder_is_written(planted, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    cases = {"": "is a folder", "pipe": "not a regular file", "no/a.md": "there is no folder"}
    for name, message in (cases | {"a" * 300: "Can't write"}).items():
        with pytest.raises(ReplayError, match=message):
            export(planted, planted.diagnose(), "md", tmp_path / name, force=True)


def test_an_interrupted_write_leaves_the_old_file(tmp_path):
    (path := tmp_path / "out").write_text("old")
    with pytest.raises(KeyboardInterrupt), open_output(path, force=True) as stream:
        stream.write("new" * 10_000)
        raise KeyboardInterrupt
    assert os.listdir(tmp_path) == ["out"] and path.read_text() == "old"


FULL_DISK = """
import pathlib, resource, sys, replay
from replay.exporters.formats import export
thread = replay.connect(sys.argv[1]).thread("incident")
resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))
for format in ("json", "sqlite"):
    try:
        export(thread, thread.diagnose(), format, pathlib.Path(sys.argv[2], "out"), level="none")
    except replay.ReplayError as error:
        print(error)
"""


def test_a_full_disk_is_reported_and_leaves_nothing(planted, tmp_path):
    command = [sys.executable, "-B", "-c", FULL_DISK, planted.origin, tmp_path]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert said.count("Nothing was saved.") == 2 and os.listdir(tmp_path) == []


def test_without_a_file_the_export_goes_to_stdout(planted, capsys):
    masking = export(planted, planted.diagnose(), "csv", None)
    assert capsys.readouterr().out.startswith("thread_id,") and masking.counts["email"] > 10


def test_printable_spells_out_controls_and_keeps_text():
    assert printable("\x1b[2J\x9b\u202e\ud83d a\rb") == r"\x1b[2J\x9b\u202e\ud83d a\rb"
    assert printable(text := "é\t👩‍💻 עברית\r\n\n") == text
