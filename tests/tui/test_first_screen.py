import pytest
from rich.cells import cell_len

from replay.samples import APPS
from tests.tui.driver import LARGE, opened
from tests.tui.graphs import write_values


async def test_it_answers_without_a_key(sample):
    async with sample() as tui:
        banner = tui.text(tui.app.screen.banner)
        assert all(part in banner for part in ("STUCK", "`status`", "step 4", "21 wasted", "Fix"))
        assert "▶  4 poll_carrier ◀ last change" in tui.text(tui.panes.steps)
        assert 'status  "picked" → "packed"' in tui.text(tui.panes.detail)


async def test_a_repeated_call_opens_on_the_conversation(sample):
    async with sample("repeated-search") as tui:
        assert "11,184 tokens" in tui.text(tui.app.screen.banner)
        assert "3 agent ◀ first repeat" in tui.text(tui.panes.steps)
        assert "search_orders() ··▇·│=·=·=" in tui.text(tui.panes.map)
        assert "▶ ▸ ↻ same call and result, 11×" in tui.text(tui.panes.detail)


async def test_a_healthy_thread_opens_on_its_last_step_with_no_freeze(sample):
    async with sample("healthy-chat") as tui:
        assert tui.at.step is tui.at.recording.history.head()
        assert "HEALTHY" in tui.text() and "stuck" not in tui.text()
        await tui.press("f")
        assert "Nothing froze" in tui.toasts


async def test_a_large_screen_shows_the_findings_and_unfolds_what_fits(sample):
    async with sample(size=LARGE, source=APPS / "order_tracking.py") as tui:
        assert "Why this field" in tui.text() and "order_tracking.py:" in tui.text()
        assert "24 poll_carrier lap 12" in tui.text(tui.panes.steps)


async def test_stored_text_is_never_markup_or_escapes(sqlite_saver):
    text = "[bold]a[/] [@click=app.quit]b \x1b[31mc \u202ed"
    target = write_values(sqlite_saver, {text: text}, text, node="[red]n", thread_id="[b]\x1b[2J")
    async with opened(target, "[b]\x1b[2J", size=LARGE) as tui:
        for tab in "1245":
            await tui.press(tab)
            screen = tui.text()
            assert "\x1b" not in screen and "\u202e" not in screen
            assert "[red]n" in screen and r"[b]\x1b[2J" in screen
        await tui.press("2", "tab", "end", "enter")
        assert r"[bold]a[/] [@click=app.quit]b \x1b[31mc \u202ed" in tui.text()


async def test_wide_characters_keep_the_panes_aligned(sqlite_saver):
    target = write_values(sqlite_saver, "配送" * 60, "配送済み🙂" * 30, node="確認する" * 6)
    async with opened(target, "t") as tui:
        for tab in "1245":
            await tui.press(tab)
            for pane in (tui.panes.map, tui.panes.steps, tui.panes.detail):
                assert set(map(cell_len, tui.lines(pane))) == {pane.outer_size.width}


async def test_no_color_draws_no_colour_and_still_shows_the_focus(sample, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with sample() as tui:
        steps = tui.panes.steps
        styles = [s.style for strip in steps.render_lines(steps.region.reset_offset) for s in strip]
        colours = {colour for style in styles if style for colour in (style.color, style.bgcolor)}
        assert all(colour is None or colour.is_default for colour in colours)
        assert any(style and style.reverse for style in styles)
        assert tui.lines(steps)[0].startswith("┏") and tui.lines(tui.panes.map)[0].startswith("╭")


async def test_t_switches_to_the_light_theme(sample):
    async with sample() as tui:
        await tui.press("t")
        row = tui.panes.detail.render_line(0)
        assert all(min(segment.style.bgcolor.triplet) > 200 for segment in row)


@pytest.mark.parametrize("size", [(20, 6), (40, 12), (130, 20)])
async def test_any_size_of_terminal_is_survived(sample, size):
    async with sample("endless-review") as tui:
        await tui.pilot.resize_terminal(*size)
        await tui.press(*"2345")
        await tui.pilot.resize_terminal(80, 24)
        await tui.settle()
        assert "▶  6 review ◀ last change" in tui.text(tui.panes.steps)
