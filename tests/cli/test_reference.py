"""docs/cli.md ends with each command's --help. REPLAY_REWRITE=1 writes that part again."""

import os

import click

from replay.cli import replay
from tests.conftest import ROOT

PAGE = ROOT / "docs" / "cli.md"
HEADING = "## Reference\n"


def help_of(name, command):
    text = command.get_help(
        click.Context(command, info_name=name, terminal_width=96, **replay.context_settings)
    )
    return f"\n### {name}\n\n```text\n{text}\n```\n"


def test_the_reference_matches_the_help():
    commands = {"replay": replay, **{f"replay {name}": c for name, c in replay.commands.items()}}
    intro = PAGE.read_text().partition(HEADING)[0]
    expected = intro + HEADING + "".join(help_of(*each) for each in commands.items())
    if os.environ.get("REPLAY_REWRITE"):
        PAGE.write_text(expected)
    assert PAGE.read_text() == expected
