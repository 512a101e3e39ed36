"""Plays, refusals, events and score lines in words."""

from dataclasses import replace

import pytest
from hypothesis import given, settings

from game.engine.beating import judge
from game.engine.cards import parse_cards
from game.engine.events import Event, Happening
from game.engine.refusals import Reason, Refusal
from game.engine.replay import advance
from game.engine.rules import PRESETS, parse_rules
from game.engine.scoring import Line, result_of
from game.engine.shapes import classify
from game.engine.state import Charge
from game.i18n.events import event_headline, tell_event
from game.i18n.glance import at_a_glance, rules_title
from game.i18n.language import LANGUAGES, speaking
from game.i18n.learn.luck import luck_text
from game.i18n.plays import name_play
from game.i18n.refusals import explain_refusal, refusal_rule
from game.i18n.rulebook.example import Claim, Example
from game.i18n.scores import explain_line
from game.i18n.verdicts import state_refusal
from tests.engine.strategies import any_game

NAMES = ["Lan", "Minh", "{Hoa}", "Tư"]
SOUTHERN = PRESETS["southern"]
QUAD, THREE_PAIRS = "9S 9C 9D 9H", "4S 4H 5S 5H 6S 6H"


def play(cards, rules=SOUTHERN):
    return classify(parse_cards(cards), rules)


def in_each_language(say):
    said = []
    for language in LANGUAGES:
        with speaking(language):
            said.append(say())
    return said


@pytest.mark.parametrize(
    ("preset", "cards", "english", "vietnamese"),
    [
        ("classic", "10D", "Single 10♦", "Lá lẻ 10♦"),
        ("classic", "2S 2H", "Pair of 2s", "Đôi heo"),
        ("classic", "KS KC KH", "Three kings", "Sám cô K"),
        ("classic", "6S 7C 8D 9H", "Run 6-7-8-9", "Sảnh 6-7-8-9"),
        ("classic", "2H", "Single 2♥", "Heo cơ"),
        ("sam", "AS 2H 3D 4D 5D 6S", "Run A to 6", "Sảnh A tới 6"),
        ("zheng", "RJ", "Red joker", "Joker đỏ"),
        ("zheng", "BJ RJ", "Rocket", "Đôi Joker"),
        ("classic", THREE_PAIRS, "Three pairs in a row, to 6♥", "Ba đôi thông, tới 6♥"),
        ("big-two", "8S 8D 8H KS KC", "Full house of 8s", "Cù lũ 8"),
        ("big-two", "AS 2H 3D 4D 5D", "Straight A-2-3-4-5, with 2♥", "Sảnh A-2-3-4-5, có 2♥"),
    ],
)
def test_plays_are_named(preset, cards, english, vietnamese):
    named = in_each_language(lambda: name_play(play(cards, PRESETS[preset])))
    assert named == [english, vietnamese]


@pytest.mark.parametrize(
    ("rules", "table", "cards", "expected"),
    [
        ("classic", "9C 9D", "8S 8H", "You need a pair higher than 9♣ 9♦"),
        ("classic", "7S 8S 9H", "6C 7C 8C", "You need a run of three ending higher than 9♥"),
        ("classic", "3S 4S 5D", "6C 6D", "You need a run of three to answer, not a pair"),
        ("classic", "", "KS AS 2S", "A run cannot contain a 2"),
        ("classic", "", "4S 9H", "4♠ 9♥ is not a pair"),
        ("classic", QUAD, THREE_PAIRS, "four pairs in a row or a stronger bomb"),
        ("southern", "KS", QUAD, "bombs chop 2s, not ordinary cards"),
        ("southern", "2S 2H", THREE_PAIRS, "takes four of a kind or a stronger bomb to chop 2♠ 2♥"),
        ("southern", "2S 2D 2H", QUAD, "no bomb chops 2♠ 2♦ 2♥"),
        ("viet-cong", "2S 2H", QUAD, "two fours in a row or five pairs in a row"),
        ("viet-cong", THREE_PAIRS, QUAD, "only to a higher bomb of the same kind"),
        ("northern", "8D 8H", "JS JC", "you need a pair in ♦ ♥"),
        ("northern", "", THREE_PAIRS, "pairs or fours in a row are not a play"),
        ("classic,bombs=quad", "2H", THREE_PAIRS, "is not a bomb, so it cannot chop 2♥"),
        ("big-two", "8S 8D 8H KS KC", "3H 5H 7H 9H JH", "A flush loses to a full house"),
        ("big-two", "", QUAD, "five-card poker hand"),
        ("zheng", "7S", "7H", "Suits are equal in this game"),
        ("zheng", "BJ", "2H", "higher than black joker"),
        ("zheng", "RJ", "2H", "Only a bomb beats the red joker"),
        ("zheng", "BJ RJ", QUAD, "Nothing beats the rocket"),
        ("zheng", "2H", THREE_PAIRS, "is not a bomb"),
        ("zheng,min_run=5", "", "3S 4S 5S", "at least five cards"),
        ("zheng,min_run=5", "", "3S 3C 4S 4C", "three pairs in a row"),
        ("southern", "2H", "AH", "No card beats 2♥: it takes a bomb"),
        ("sam", "", "KS AS 2S", "cannot go on past an ace"),
        ("sam", "", THREE_PAIRS, "pairs or fours in a row are not a play"),
        ("taiwan", "", "3H 5H 7H 9H JH", "a straight, a full house"),
        ("taiwan", "3S 4H 5H 6H 7H", "8S 8D 8H KS KC", "You need a straight to answer"),
        ("taiwan", "3H 4H 5H 6H 7H", f"{QUAD} 3S", "a higher bomb of the same kind"),
    ],
)
def test_a_refusal_says_what_it_would_take(rules, table, cards, expected):
    rules = parse_rules(rules)
    assert expected in explain_refusal(judge(parse_cards(cards), play(table, rules), rules), rules)


def test_a_refusal_names_the_house_rule_behind_it():
    refusal = judge(parse_cards(QUAD), play("KS"), SOUTHERN)
    assert refusal_rule(refusal, SOUTHERN) == "At this table: bombs chop only 2s and weaker bombs"
    assert refusal_rule(judge(parse_cards("3S"), play("KS"), SOUTHERN), SOUTHERN) == ""


@pytest.mark.parametrize("reason", Reason)
def test_every_refusal_has_words_in_every_voice(reason):
    refusal = Refusal(reason, parse_cards("6C 6D 6H"), play("6C 6D 6H"), play("7S 8S 9H"), 1)
    english, vietnamese = in_each_language(lambda: explain_refusal(refusal, SOUTHERN))
    assert english != vietnamese
    plain, also_plain = in_each_language(lambda: state_refusal(refusal, SOUTHERN))
    assert plain == also_plain
    assert plain.isascii()
    assert "you" not in plain.lower()


@pytest.mark.parametrize("kind", Happening)
def test_every_event_is_told_by_name(kind):
    event = Event(kind, 2, play(QUAD), 0, play("2H"), points=2, place=1, pattern="dragon")
    english, vietnamese = in_each_language(lambda: tell_event(event, NAMES, SOUTHERN))
    assert english != vietnamese
    assert "{Hoa}" in english
    assert "{Hoa}" in vietnamese
    assert "you" not in english.lower()


def test_a_chop_is_announced_with_what_it_took():
    chop = Event(Happening.CHOPPED, 0, play(QUAD), 1, play("2H"), points=2)
    assert tell_event(chop, NAMES, SOUTHERN) == "Lan chops Minh’s 2♥ with four of a kind: +2"
    assert event_headline(chop, SOUTHERN) == "Chop!"
    assert event_headline(chop._replace(beaten=play(THREE_PAIRS)), SOUTHERN) == "Over-chop!"
    assert event_headline(Event(Happening.PASSED, 0), SOUTHERN) == ""


@pytest.mark.parametrize("charge", [charge for charge in Charge if charge is not Charge.PLACE])
def test_a_payment_reads_differently_from_each_side(charge):
    paying = Line(0, -3, charge, 1, parse_cards("2H"), 1)
    for said in in_each_language(
        lambda: [
            explain_line(line, NAMES, SOUTHERN) for line in (paying, paying._replace(points=3))
        ]
    ):
        assert said[0].rule == said[1].rule
        assert said[0].detail != said[1].detail
        assert all("Minh" in side.detail for side in said)


def test_the_bottom_place_is_last_at_any_table():
    second = Line(1, -2, Charge.PLACE, number=2)
    assert str(explain_line(second, NAMES[:2], SOUTHERN)) == "Came last"
    assert in_each_language(lambda: str(explain_line(second, NAMES, SOUTHERN))) == [
        "Came second",
        "Về nhì",
    ]


def test_the_south_has_its_own_word_for_rot():
    rotted = Line(0, -2, Charge.ROT, 1, parse_cards("2H"))
    with speaking("vi"):
        words = [explain_line(rotted, NAMES, PRESETS[p]).rule for p in ("southern", "northern")]
    assert words == ["Thúi heo", "Thối"]


def test_the_worst_hand_is_called_weak_and_not_better_than_none():
    assert [luck_text(0), luck_text(40)] == [
        "Dealt one of the weakest hands",
        "Dealt stronger cards than 40% of all hands",
    ]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(any_game())
def test_whole_games_can_be_told_without_a_gap(states):
    end = states[-1]
    names = NAMES[: end.players]
    events = [
        e for state, move in zip(states, end.moves, strict=False) for e in advance(state, move)[1]
    ]
    said = [tell_event(event, names, end.rules) for event in events]
    said += [str(explain_line(line, names, end.rules)) for line in result_of(end).lines]
    assert not [words for words in said if "None" in words or "False" in words or not words]


def test_the_title_tells_of_changes_and_the_glance_leaves_out_what_has_no_effect():
    rules = replace(SOUTHERN, bombs="none", scoring="flat")
    assert (rules_title(SOUTHERN), rules_title(rules)) == ("Southern", "Southern with house rules")
    gone = set(at_a_glance(SOUTHERN)) - set(at_a_glance(rules))
    assert {"Four pairs in a row may chop out of turn", "Chops, rot and freezing cost extra"} < gone


@pytest.mark.parametrize(
    ("cards", "table", "word"),
    [
        ("9S 9C 9D 9H", "2H", "chặt"),
        ("9S 9C 9D 9H", "3S 3C 4S 4C 5S 5C", "chặt"),
        ("2H", "2S", "chặn"),
        ("9S 9C 9D 4H 4S", "8S 8C 8D 3H 3S", "chặn"),
    ],
)
def test_a_picture_of_a_chop_says_so_in_vietnamese(cards, table, word):
    with speaking("vi"):
        assert Example(Claim.ANSWER, cards, table).joining_word == word
