from collections import Counter
from itertools import combinations

import pytest

from game.engine.beating import beats, judge
from game.engine.cards import DECK, CardError, cards_in, format_cards, mask_of, of_suit, parse_cards
from game.engine.extras import rot
from game.engine.instant import instant_winner, pattern_of
from game.engine.plays import plays_in
from game.engine.refusals import Reason
from game.engine.rules import FIRST_OPTIONS, Rules, RulesError, parse_rules, rules_from_json
from game.engine.shapes import Shape, classify

P3, P4 = "3S 3C 4S 4C 5S 5C", "3S 3C 4S 4C 5S 5C 6S 6C"
P5, Q, QR2 = P4 + " 7S 7C", "9S 9C 9D 9H", "9S 9C 9D 9H 10S 10C 10D 10H"
TABLES = ("AH", "2S", "2S 2H", "2S 2C 2H", "JD JH QD QH KD KH", "KS KC KD KH")


@pytest.mark.parametrize("text", ["10H 3S", "th,3s", " 10♥️  3♠ ", "3♤;T♡", "3♠10♥"])
def test_cards_are_read_as_people_type_them(text):
    assert format_cards(parse_cards(text)) == "3S 10H"


@pytest.mark.parametrize(("text", "cause"), [("3S 3s", "3S is listed twice"), ("1H", "'1H'")])
def test_bad_cards_are_named(text, cause):
    with pytest.raises(CardError, match=cause):
        parse_cards(text)


@pytest.mark.parametrize(
    ("rules", "advice"),
    [
        ({"preset": "sothern"}, "did you mean southern"),
        ({"scorring": "flat"}, "did you mean scoring"),
        ({"instant": ["four-two"]}, "did you mean four-twos"),
        ({"instant": ["dragon", "dragon"]}, "dragon twice"),
        ({"cover": "true"}, "cover must be true or false"),
        ({"shapes": "poker"}, "bombs must be none"),
    ],
)
def test_bad_rules_are_refused_by_name(rules, advice):
    with pytest.raises(RulesError, match=advice):
        rules_from_json(rules)


@pytest.mark.parametrize(
    "options", [{"bombs": "lader"}, {"cover": "false"}, {"instant": frozenset({"dragoon"})}]
)
def test_rules_made_in_python_are_checked_too(options):
    with pytest.raises(RulesError, match=f"{next(iter(options))} must be"):
        Rules(**options)


def test_words_in_a_rules_file_may_be_in_any_case():
    shouted = {"Preset": "SOUTHERN", "SUITS": "dchs", "scoring": " Count", "instant": ["Dragon"]}
    assert rules_from_json(shouted) == parse_rules(
        "southern,suits=DCHS,scoring=count,instant=dragon"
    )
    with pytest.raises(RulesError, match="cover twice"):
        rules_from_json({"cover": True, "Cover": False})


@pytest.mark.parametrize(
    ("bombs", "victims"),
    [
        # For P3, Q, P4, QR2 and P5 in turn: which of TABLES each one beats.
        ("anything", "0123 01234 012345 012345 012345"),
        ("ladder", "1 124 1245 1245 1245"),
        ("stepped", "1 1 2 - 3"),
        ("quad", "- 1 - - -"),
        ("slams", "1 1 - 2 2"),
        ("none", "- - - - -"),
    ],
)
def test_every_bomb_against_every_table(bombs, victims):
    rules = parse_rules(f"classic,shapes=extended,bombs={bombs}")
    tables = [classify(parse_cards(table), rules) for table in TABLES]
    for bomb, expected in zip((P3, Q, P4, QR2, P5), victims.split(), strict=True):
        play = classify(parse_cards(bomb), rules)
        beaten = [n for n, table in enumerate(tables) if beats(play, table, rules)]
        assert ("".join(map(str, beaten)) or "-") == expected


@pytest.mark.parametrize(
    ("rules", "table", "cards", "reason"),
    [
        ("classic", "", "KS AS 2S", Reason.TWO_IN_RUN),
        ("classic", "", "AS 2S 3S", Reason.TWO_IN_RUN),
        ("classic", "", "KS KC AS AC 2S 2C", Reason.TWO_IN_RUN),
        ("viet-cong", "", "KS KC AS AC 2S 2C", None),
        ("classic", "", "4S 5S", Reason.RUN_TOO_SHORT),
        ("classic", "7C 7D", "7S 7H", None),
        ("classic", "3S 4S 5S", "6S 7S 8S 9S", Reason.WRONG_LENGTH),
        ("northern", "", "7S 7H", Reason.PAIR_NEEDS_ONE_COLOUR),
        ("northern", "", "7S 8S 9H", Reason.RUN_NEEDS_ONE_SUIT),
        ("northern", "7S", "8H", Reason.MUST_FOLLOW_SUIT),
        ("northern", "7S", "2H", None),
        ("big-two", "", "3S 4S 5S", Reason.SHAPE_NOT_PLAYED),
        ("big-two", "", "JS QC KD AH 2S", Reason.NO_SHAPE),
        ("big-two", "10S JC QD KH AS", "2D 3S 4C 5H 6S", None),
        ("big-two", "2S 3C 4D 5C 6S", "AD 2D 3S 4C 5H", None),
        ("big-two", "4S 4C 4D 3S 3C", "3D 5D 7D 9D 2D", Reason.TOO_LOW),
    ],
)
def test_verdicts(rules, table, cards, reason):
    rules = parse_rules(rules)
    verdict = judge(parse_cards(cards), classify(parse_cards(table), rules), rules)
    assert getattr(verdict, "reason", None) == reason


def test_move_counts():
    one_suit = Counter(play.shape for play in plays_in(of_suit(0), parse_rules("classic")))
    assert one_suit == {Shape.SINGLE: 13, Shape.RUN: 55}
    four_ranks = Counter(play.shape for play in plays_in(DECK & 0xFFFF, parse_rules("viet-cong")))
    assert four_ranks[Shape.RUN] == 2 * 4**3 + 4**4
    assert four_ranks[Shape.PAIR_RUN] == 2 * 6**3 + 6**4
    assert four_ranks[Shape.QUAD_RUN] == 6


@pytest.mark.parametrize(
    ("hand", "pattern"),
    [
        ("3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH 3S", "suited-dragon"),
        ("3S 4H 5H 6H 7H 8H 9H 10H JH QH KH AH 2S", "thirteen-ranks"),
        ("3S 4H 5H 6H 7H 8H 9H 10H JH QH KH AH AS", "dragon"),
        ("3S 4H 5H 6H 7H 8H 9H 10H JH 2S 2C 2D 2H", "four-twos"),
        ("3S 3H 4S 4H 5S 5H 6S 6H 7S 7H 9S JS KS", "five-pair-run"),
        ("3S 3C 3H 6S 6C 6H 9S 9C 9H 10S JS QS KS", "three-triples"),
        ("3S 3C 3D 3H 6S 6C 8S 8C JS JC 2S 2C KH", "six-pairs"),
        ("3S 3C 4S 6S 6C 8S 9C 10S JS QC KS KC 2S", "one-colour"),
        ("3S 3C 4S 6S 6C 8S 9C 10S JS QC KS KC 2H", None),
    ],
)
def test_a_hand_counts_as_its_strongest_pattern(hand, pattern):
    rules = parse_rules("instant=" + "+".join(FIRST_OPTIONS["instant"]))
    assert pattern_of(parse_cards(hand), rules) == pattern


def test_a_tie_between_instant_wins_goes_to_the_deciding_card():
    hands = ("3S 3C 4S 4C 6S 6C 8S 8C 10S 10C QS QC 2H", "3D 3H 4D 4H 6D 6H 8D 8H 10D 10H KD KH 5S")
    assert instant_winner(list(map(parse_cards, hands)), parse_rules("classic")).seat == 1


@pytest.mark.parametrize(
    ("hand", "points"),
    [("2S 2H 9D", 3), (P3 + " 5D 5H", 4), (P4 + " " + Q, 10), (P5 + " 8S 8C 9S 9C", 9)],
)
def test_rot_takes_the_best_bombs_and_no_card_twice(hand, points):
    assert rot(parse_cards(hand), parse_rules("southern"))[0] == points


def test_every_five_card_hand_is_found_once():
    rules = parse_rules("big-two")
    hand = parse_cards("3S 3C 3D 3H 4S 5S 5D 6S 7C 10H JS QS KS AS AH 2S 2C 2D")
    sets = map(mask_of, combinations(cards_in(hand), 5))
    found = [play.cards for play in plays_in(hand, rules) if play.size == 5]
    assert sorted(found) == sorted(cards for cards in sets if classify(cards, rules))
