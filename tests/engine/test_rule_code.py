"""Every rule set has a code, and a code that has been shared keeps its meaning."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given

from game.engine.codes import MAX_TYPED, CodeError, CodeFault, read_code, write_code
from game.engine.rule_code import rules_from_code, rules_to_code
from game.engine.rules import (
    OPTIONS,
    PATTERNS,
    PRESETS,
    Rules,
    choices,
    parse_rules,
    rules_from_json,
)
from game.i18n.refusals import explain_code_error
from tests.engine.strategies import any_rules

SHARED = json.loads((Path(__file__).parents[1] / "fixtures" / "rule-codes-1.json").read_text())
SECOND = json.loads((Path(__file__).parents[1] / "fixtures" / "rule-codes-2.json").read_text())


@given(any_rules())
def test_any_rules_survive_their_code(rules):
    assert rules_from_code(rules_to_code(rules)) == rules


def test_the_most_changed_rules_still_fit():
    last = {name: choices(name, "extended")[-1] for name in OPTIONS} | {"shapes": "extended"}
    rules = Rules("zheng", **last | {"instant": frozenset(PATTERNS)})
    assert rules_from_code(rules_to_code(rules)) == rules
    assert len(rules_to_code(rules)) < MAX_TYPED // 2


@given(any_rules(first=True))
def test_rules_that_fit_version_one_get_its_code(rules):
    assert read_code(rules_to_code(rules), 7) >> 31 == 1


@pytest.mark.parametrize(("code", "typed"), SECOND.items())
def test_version_two_codes_keep_their_meaning(code, typed):
    assert (rules_from_code(code), rules_to_code(parse_rules(typed))) == (parse_rules(typed), code)


@pytest.mark.parametrize(
    "numbers",
    [
        [len(PRESETS)],
        [0, len(OPTIONS), 1],
        [0, 0, len(OPTIONS["suits"])],
        [0, list(OPTIONS).index("instant"), 1 << len(OPTIONS["instant"])],
    ],
    ids=["preset", "option", "value", "pattern"],
)
def test_a_code_with_something_yet_to_be_added_is_from_a_newer_version(numbers):
    bits = "0010" + "".join(f"{n + 1:0{2 * (n + 1).bit_length() - 1}b}" for n in numbers)
    with pytest.raises(CodeError) as caught:
        rules_from_code(write_code(int(bits.ljust(50, "0"), 2), 10))
    assert caught.value.fault is CodeFault.VERSION


@pytest.mark.parametrize("code", SHARED)
def test_version_one_codes_keep_their_meaning(code):
    assert rules_from_code(code) == rules_from_json(SHARED[code])


@pytest.mark.parametrize(
    ("number", "fault"),
    [(3 << 31, CodeFault.VERSION), (0, CodeFault.CONTENT), ((2 << 31) - 1, CodeFault.CONTENT)],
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
    with pytest.raises(CodeError, match="poker shapes contain no bombs") as caught:
        rules_from_code(write_code(number(PRESETS["big-two"]) + adding_bombs, 7))
    assert "bombs=quad cannot go with shapes=poker" in explain_code_error(caught.value)
