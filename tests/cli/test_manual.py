"""The reference pages say what the commands and the rules really are."""

import argparse
import importlib
import re
import shlex
from pathlib import Path

import pytest

from game.cli.main import COMMANDS, main
from game.cli.rules_argument import read_rules
from game.engine.rules import OPTIONS, PRESETS, rules_to_json

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "commands.md").read_text("utf-8")
RULES = (DOCS / "rules.md").read_text("utf-8")


def section(page, heading):
    return page.split(f"\n## {heading}\n")[1].split("\n## ")[0]


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_is_listed_with_exactly_its_flags(command):
    parser = argparse.ArgumentParser(add_help=False)
    importlib.import_module(f"game.cli.{command}").add_arguments(parser)
    flags = re.compile(r"--[a-z][a-z-]*")
    assert set(flags.findall(section(MANUAL, command))) == set(flags.findall(parser.format_usage()))


@pytest.mark.parametrize(("typed", "printed"), re.findall(r"\$ tienlen (.*)\n(.*\n)", MANUAL))
def test_the_transcripts_are_real(capsys, typed, printed):
    main(shlex.split(typed))
    assert capsys.readouterr().out == printed


def test_the_sample_code_is_southern():
    [code] = re.findall(r"A code from the game \| `(.*)`", MANUAL)
    assert read_rules(code) == PRESETS["southern"]


@pytest.mark.parametrize("option", OPTIONS)
def test_every_option_and_value_is_in_the_rules_page(option):
    assert f"\n| `{option}` |" in RULES.split("\n## Options\n")[1]
    assert all(f"`{value}`" in RULES for value in OPTIONS[option] if isinstance(value, str))


def test_the_table_of_presets_has_every_difference_between_them():
    def cell(value):
        if isinstance(value, list):
            return ", ".join(value) or "none"
        return str(value).lower() if isinstance(value, bool) else value

    for option in OPTIONS:
        cells = [cell(rules_to_json(rules).get(option, "")) for rules in PRESETS.values()]
        row = f"| `{option}` | {' | '.join(cells)} |"
        assert (row in section(RULES, "Presets")) == (len(set(cells)) > 1), option
