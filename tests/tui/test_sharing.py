"""Masking on screen, copying and exporting."""

import json

import pytest

import replay
from replay.exporters.formats import export
from tests.tui.driver import LARGE, opened
from tests.tui.graphs import write_values

SECRETS = ("ada@example.com", "hunter2-horse", "swordfish-9")


@pytest.fixture
def private(sqlite_saver):
    pair = {"name": "password", "value": SECRETS[2]}
    return write_values(sqlite_saver, {"to": SECRETS[0], "api_key": SECRETS[1], "header": pair})


def leaks(text):
    return [secret for secret in SECRETS if secret in text]


async def test_every_tab_is_masked_until_u_reveals(private):
    async with opened(private, "t", size=LARGE) as tui:
        for tab in "1234567":
            await tui.press(tab)
            assert not leaks(tui.text())
        await tui.press("1")
        assert "<email 1>" in tui.text() and "3 masked" in tui.text()
        await tui.press("u")
        assert SECRETS[0] in tui.text() and "NOT MASKED" in tui.text()
        await tui.press("u")
        assert not leaks(tui.text())


async def test_the_level_all_masks_prose(sample):
    async with sample("repeated-search", level="all") as tui:
        assert "Where is order" not in tui.text() and "search_orders" in tui.text()


@pytest.mark.parametrize("reveal", [(), ("u",)])
async def test_copies_are_masked_even_while_the_screen_is_not(private, reveal):
    async with opened(private, "t") as tui:
        await tui.press(*reveal, "2", "tab", "end", "y")
        assert json.loads(tui.app.clipboard)["to"] == "<email 1>"
        await tui.press("space", "end", "space", "end", "y")
        assert tui.app.clipboard.startswith("<secret")
        await tui.press("up", "up", "up", "enter", "y")
        assert tui.app.clipboard.startswith("<secret") and "masked" in tui.toasts


async def test_a_revealed_value_with_no_masked_counterpart_is_not_copied(sample):
    async with sample("repeated-search") as tui:
        await tui.press("u", "enter", "home", "y")
        assert not tui.app.clipboard and "press u" in tui.toasts


async def test_the_level_none_copies_the_real_value(private):
    async with opened(private, "t", level="none") as tui:
        await tui.press("2", "tab", "end", "y")
        assert len(leaks(tui.app.clipboard)) == 3


async def test_y_in_the_step_list_copies_the_report(sample):
    async with sample() as tui:
        await tui.press("y")
        assert tui.app.clipboard.startswith("stuck-order: STUCK")


async def test_a_value_too_long_for_the_clipboard_is_refused(sqlite_saver):
    async with opened(write_values(sqlite_saver, "word " * 20_000), "t") as tui:
        await tui.press("2", "tab", "end", "y")
        assert not tui.app.clipboard and "Not copied" in tui.toasts


async def test_an_export_is_the_command_s_own_and_masked_while_revealed(
    private, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    async with opened(private, "t") as tui:
        await tui.press("u", "x", "down", "left", "left", "enter")
        assert "Saved t.json" in tui.toasts
    thread = replay.connect(private).thread("t")
    export(thread, thread.diagnose(), "json", tmp_path / "direct.json")
    saved = (tmp_path / "t.json").read_text()
    assert saved == (tmp_path / "direct.json").read_text() and not leaks(saved)


async def test_an_export_replaces_a_file_only_when_told_to(sample, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "a.csv").write_text("mine")
    async with sample() as tui:
        await tui.press("x")
        await tui.type("a.csv")
        await tui.press("enter")
        assert "already exists" in tui.text() and file.read_text() == "mine"
        await tui.click(tui.app.screen.tables, "steps")
        await tui.click(tui.app.screen.clash, "replace it")
        await tui.press("enter")
        assert len(file.read_text().splitlines()) == 1 + 27


async def test_a_sqlite_export_needs_the_mask_off_and_spares_the_store(
    private, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    async with opened(private, "t") as tui:
        await tui.press("x")
        await tui.type("checkpoints.sqlite")
        await tui.press("enter")
        assert "Set Mask to none" in tui.text()
        await tui.press("down", "down", "left", "down", "right", "enter")
        assert "part of the store" in tui.text()


async def test_an_exported_report_opens_with_nothing_to_reveal(private, tmp_path):
    thread = replay.connect(private).thread("t")
    export(thread, thread.diagnose(), "json", tmp_path / "t.json")
    async with opened(tmp_path / "t.json", None) as tui:
        await tui.press("enter", "u")
        assert "<email 1>" in tui.text() and "nothing to reveal" in tui.toasts
