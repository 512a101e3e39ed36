"""The description of the rules, and the editor's pictures, agree with the engine."""

from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings

from game.engine.cards import parse_cards
from game.engine.rules import FIRST_OPTIONS, FIRST_PRESETS, PATTERNS, PRESETS, Rules
from game.engine.shapes import classify
from game.i18n.language import speaking
from game.i18n.options import GROUPS, why_no_effect
from game.i18n.rulebook.description import describe
from game.i18n.rulebook.example import Claim
from game.i18n.rulebook.pictures import option_example, pattern_example, where_it_matters
from tests.engine.strategies import any_rules
from tests.rules.proof import is_true

CHOICES = [option for option in FIRST_OPTIONS if option != "instant"]


def entries(rules):
    return [entry for section in describe(rules) for entry in section.entries]


def wording(rules):
    return [(entry.term, entry.text, entry.figures) for entry in entries(rules)]


def check_every_picture(rules):
    for entry in entries(rules):
        for example in entry.examples:
            assert is_true(example, rules), (entry.text, example)
    for option in CHOICES:
        assert is_true(option_example(option, rules), where_it_matters(option, rules)), option


@pytest.mark.parametrize("shapes", FIRST_OPTIONS["shapes"])
def test_every_picture_is_true_for_every_way_of_playing_and_scoring(shapes):
    bombs = ["none"] if shapes == "poker" else FIRST_OPTIONS["bombs"]
    for bomb, scoring, suits in product(bombs, FIRST_OPTIONS["scoring"], FIRST_OPTIONS["suits"]):
        check_every_picture(
            Rules(
                suits=suits, shapes=shapes, bombs=bomb, scoring=scoring, interrupt=True, extras=True
            )
        )


@settings(max_examples=120, deadline=None, derandomize=True)
@given(any_rules(first=True))
def test_every_picture_is_true_under_any_rules(rules):
    check_every_picture(rules)


@pytest.mark.parametrize("pattern", PATTERNS)
def test_each_instant_win_picture_holds_its_pattern(pattern):
    example = pattern_example(pattern)
    assert len(example.cards.split()) == 13
    assert is_true(example, Rules())


@pytest.mark.parametrize("option", CHOICES)
def test_the_proof_rejects_the_opposite_claim(option):
    rules = where_it_matters(option, PRESETS["southern"])
    example = option_example(option, rules)
    assert not is_true(example._replace(holds=not example.holds), rules)


def test_five_card_hands_are_listed_from_the_weakest():
    rules = PRESETS["big-two"]
    shown = [entry.examples[0] for entry in entries(rules) if entry.examples]
    hands = [e.cards for e in shown if e.claim is Claim.LEAD and len(e.cards.split()) == 5]
    powers = [classify(parse_cards(hand), rules).power for hand in hands]
    assert len(powers) == 5
    assert powers == sorted(powers)


@pytest.mark.parametrize("preset", FIRST_PRESETS)
@pytest.mark.parametrize("option", CHOICES)
def test_an_option_changes_the_words_exactly_when_it_has_an_effect(preset, option):
    rules = PRESETS[preset]
    for value in FIRST_OPTIONS[option]:
        clashes = {"shapes": value == "poker", "bombs": rules.shapes == "poker"}.get(option)
        same_as_quad = rules.shapes == "suited" and value in ("stepped", "slams")
        if value != getattr(rules, option) and not clashes and not same_as_quad:
            unchanged = wording(replace(rules, **{option: value})) == wording(rules)
            assert unchanged == bool(why_no_effect(option, rules)), value


def test_only_changed_rules_are_marked_as_house_rules():
    assert not any(
        entry.house_rule for rules in map(PRESETS.get, FIRST_PRESETS) for entry in entries(rules)
    )
    [marked] = [e for e in entries(replace(Rules(), last_card="declare")) if e.house_rule]
    assert "Last card!" in marked.text


def test_nothing_is_left_in_english_on_the_vietnamese_page():
    for preset in map(PRESETS.get, FIRST_PRESETS):
        rules = replace(preset, cheating=True, cover=True, instant=frozenset(PATTERNS))
        with speaking("vi"):
            vietnamese = [entry.text for entry in entries(rules)]
        for english, translated in zip(entries(rules), vietnamese, strict=True):
            assert not set(english.text.split(". ")) & set(translated.split(". "))


def test_the_editor_groups_hold_every_option_once():
    assert sorted(option for group in GROUPS.values() for option in group) == sorted(FIRST_OPTIONS)
