"""Every rule set has a code, and a code that has been shared keeps its meaning."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given

from game.engine.codes import CodeError, CodeFault, read_code, write_code
from game.engine.rule_code import rules_from_code, rules_to_code
from game.engine.rules import OPTIONS, PATTERNS, PRESETS, Rules, rules_from_json
from tests.engine.strategies import any_rules

SHARED = json.loads((Path(__file__).parents[1] / "fixtures" / "rule-codes-1.json").read_text())


@given(any_rules())
def test_any_rules_survive_their_code(rules):
    assert rules_from_code(rules_to_code(rules)) == rules


def test_the_last_value_of_every_option_still_fits():
    last = {name: values[-1] for name, values in OPTIONS.items()} | {"instant": frozenset(PATTERNS)}
    rules = Rules(list(PRESETS)[-1], **last)
    assert rules_from_code(rules_to_code(rules)) == rules


@pytest.mark.parametrize("code", SHARED)
def test_version_one_codes_keep_their_meaning(code):
    assert rules_from_code(code) == rules_from_json(SHARED[code])


@pytest.mark.parametrize(
    ("number", "fault"),
    [(2 << 31, CodeFault.VERSION), (0, CodeFault.CONTENT), ((2 << 31) - 1, CodeFault.CONTENT)],
)
def test_a_well_typed_code_may_still_not_be_rules(number, fault):
    with pytest.raises(CodeError) as caught:
        rules_from_code(write_code(number, 7))
    assert caught.value.fault is fault


def test_a_code_for_clashing_options_is_refused():
    def number(rules):
        return read_code(rules_to_code(rules), 7)

    standard = replace(PRESETS["big-two"], shapes="standard")
    adding_bombs = number(replace(standard, bombs="quad")) - number(standard)
    with pytest.raises(CodeError, match="poker shapes contain no bombs"):
        rules_from_code(write_code(number(PRESETS["big-two"]) + adding_bombs, 7))
