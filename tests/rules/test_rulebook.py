"""The description of the rules, and the editor's pictures, agree with the engine."""

from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings

from game.engine.cards import parse_cards
from game.engine.rules import OPTIONS, PRESETS, Rules, acts, choices, parse_rules
from game.engine.shapes import classify
from game.i18n.glance import at_a_glance, rules_summary
from game.i18n.language import speaking
from game.i18n.option_words import GROUPS, WORDS
from game.i18n.options import is_points, offered_values, why_no_effect
from game.i18n.rulebook.description import describe
from game.i18n.rulebook.example import Claim
from game.i18n.rulebook.pictures import option_example, pattern_example
from tests.engine.strategies import any_rules
from tests.rules.proof import is_true

CHOICES = [option for option in OPTIONS if option != "instant"]


def entries(rules):
    return [entry for section in describe(rules) for entry in section.entries]


def wording(rules):
    return [(entry.term, entry.text, entry.figures) for entry in entries(rules)]


def check_every_picture(rules):
    for entry in entries(rules):
        for example in entry.examples:
            assert is_true(example, rules), (entry.text, example)
    for option in CHOICES:
        example = option_example(option, rules)
        assert not example or is_true(example, rules), option


@pytest.mark.parametrize("shapes", ["standard", "extended", "suited", "poker"])
def test_every_picture_is_true_for_every_way_of_playing_and_scoring(shapes):
    for bombs, scoring in product(choices("bombs", shapes), choices("scoring", shapes)):
        check_every_picture(
            Rules(shapes=shapes, bombs=bombs, scoring=scoring, interrupt=True, extras=True)
        )


@pytest.mark.parametrize("preset", PRESETS)
def test_every_picture_is_true_in_every_preset(preset):
    check_every_picture(PRESETS[preset])


@settings(max_examples=150, deadline=None, derandomize=True)
@given(any_rules())
def test_every_picture_is_true_under_any_rules(rules):
    check_every_picture(rules)
    assert all(at_a_glance(rules))


@pytest.mark.parametrize("preset", ["classic", "sam"])
def test_each_instant_win_picture_holds_its_pattern(preset):
    rules = PRESETS[preset]
    for pattern in rules.description.patterns:
        example = pattern_example(pattern, rules)
        assert len(example.cards.split()) == rules.description.instant_size
        assert is_true(example, rules), pattern


@pytest.mark.parametrize("preset", ["southern", "northern", "big-two", "zheng", "sam"])
def test_the_proof_rejects_the_opposite_claim(preset):
    rules = PRESETS[preset]
    for example in filter(None, (option_example(option, rules) for option in CHOICES)):
        wrong = example._replace(holds=not example.holds, points=example.points + 1)
        assert not is_true(wrong, rules), example


def test_every_way_to_cheat_and_every_rule_of_turns_has_a_true_picture():
    rules = Rules(cheating=True, last_card="declare", finish_on_two=False)
    sections = {section.title: section.entries for section in describe(rules)}
    assert all(entry.examples for entry in sections["Turns"] + sections["Cheating"][1:])
    check_every_picture(rules)


def test_five_card_hands_are_listed_from_the_weakest():
    rules = PRESETS["big-two"]
    shown = [entry.examples[0] for entry in entries(rules) if entry.examples]
    hands = [e.cards for e in shown if e.claim is Claim.LEAD and len(e.cards.split()) == 5]
    powers = [classify(parse_cards(hand), rules).power for hand in hands]
    assert len(powers) == 5
    assert powers == sorted(powers)


@pytest.mark.parametrize("typed", [*PRESETS, "southern,scoring=count", "zheng,tribute=true"])
def test_an_option_changes_the_words_exactly_when_it_has_an_effect(typed):
    rules = parse_rules(typed)
    before = wording(rules)
    for option in CHOICES:
        values = (
            choices(option, rules.shapes)[17:18]
            if is_points(option)
            else offered_values(option, rules)
        )
        for value in values:
            same_as_quad = rules.shapes == "suited" and value in ("stepped", "slams")
            if value != getattr(rules, option) and not same_as_quad:
                changed = wording(replace(rules, **{option: value})) != before
                assert changed == acts(option, rules), (option, value)


def test_an_option_without_effect_names_the_rule_in_its_way():
    assert why_no_effect("tribute", PRESETS["zheng"]) == ""
    assert "“Pay the winner for each card left”" in why_no_effect(
        "tribute", parse_rules("zheng,scoring=count")
    )
    assert "“No bombs”" in why_no_effect("interrupt", parse_rules("southern,bombs=none"))


def test_only_changed_rules_are_marked_as_house_rules():
    assert not any(e.is_house_rule(rules) for rules in PRESETS.values() for e in entries(rules))
    rules = Rules(last_card="declare")
    [marked] = [entry for entry in entries(rules) if entry.is_house_rule(rules)]
    assert "Last card!" in marked.text


def test_changed_rules_are_summed_up_by_their_changes():
    assert rules_summary(parse_rules("southern,scoring=count,points_red_two=5")) == (
        "Southern, but pay the winner for each card left; a red 2 costs 10."
    )


@settings(max_examples=40, deadline=None, derandomize=True)
@given(any_rules())
def test_nothing_is_left_in_english_on_the_vietnamese_page(rules):
    with speaking("vi"):
        vietnamese = [entry.text for entry in entries(rules)]
    for english, translated in zip(entries(rules), vietnamese, strict=True):
        assert not set(english.text.split(". ")) & set(translated.split(". "))


def test_every_option_has_one_place_in_the_editor_and_words_for_each_value():
    assert sorted(option for group in GROUPS.values() for option in group) == sorted(OPTIONS)
    for option in CHOICES:
        words = WORDS[option]
        assert words.amount if is_points(option) else set(words.meanings) == set(OPTIONS[option])


@pytest.mark.parametrize(
    ("preset", "option", "size"),
    [("sam", "points_sam_frozen", 10), ("southern", "points_frozen", 13)],
)
def test_a_frozen_hand_is_shown_whole(preset, option, size):
    assert len(option_example(option, PRESETS[preset]).cards.split()) == size
