"""Every kind of reason is checked against the engine, in random games under many rules."""

import re
from functools import cache
from random import Random

import pytest

from game.ai.coach.hints import hints
from game.ai.coach.reasons import motive_for
from game.engine.beating import is_chop
from game.engine.cards import format_cards, parse_cards
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.motives import Motive, Why
from game.engine.move_json import move_from_json
from game.engine.moves import pass_move, play_move
from game.engine.replay import advance
from game.engine.rules import PRESETS, parse_rules
from game.engine.shapes import classify
from game.engine.themes import Theme
from game.engine.view import legal_moves, view_of
from game.i18n.language import speaking
from game.i18n.learn.reasons import explain_hint
from tests.ai.games import position
from tests.engine.strategies import clumped_hands, random_game
from tests.learn.truth import MEASURED, OPENINGS, tells_apart

RULES = [*PRESETS, "classic,bomb_clears=true"]
PER_KIND = 5
RARE = [
    ("northern", ["4S 2H", "5S 6S"], [], "4S", "2H"),
    ("northern", ["4S 2S", "5S 6S"], [], "2S", "4S"),
    ("sam", ["4S 9D", "5S 6C 8D"], ["sam", "4S"], "5S", "pass"),
    ("southern", ["4S 6D 9D 2S", "5S 7C"], [], "2S", "6D"),
    ("classic", ["4S 9D", "5S"], [], "4S"),
    ("southern", ["2S 4D 4H 6D 6H 7D", "5S 5C 5D 5H 9S JS"], ["2S"], "5S 5C 5D 5H", "pass"),
    ("classic", ["3S 9S 9C 9D", "4D"], [], "9S 9C 9D", "9S 9C"),
    ("classic", ["3S 4S 5S 6S 7S 8S KD", "4D 9C"], [], "3S 4S 5S 6S 7S 8S", "3S 4S 5S"),
    ("southern", ["5S 5C 5D 5H 9D AS", "4D 6C 8D 9S JS QD"], [], "AS", "9D"),
    (
        "classic",
        ["2S 2C 2D 3C 4S 6C 6D JS", "9S 9C 9D 9H 2H 4C 5D"],
        ["2S 2C 2D"],
        "pass",
        "9S 9C 9D 9H",
    ),
    ("big-two", ["7C 3S 8S 9C JS", "3D 4C 4D 5S 6C 6D 7S 9S 10D KD"], ["7C"], "KD", "pass"),
    ("classic", ["4D 3C 3D 3H 9H 9D", "5S 6C 7D 8S KD KH 3S"], ["4D"], "5S", "pass"),
]


@cache
def cases():
    """For each kind of reason, some (state, move, motive) that it was given for."""
    rng, found = Random(7), {why: [] for why in Why}

    def note(state, move, other=None):
        motive = motive_for(view_of(state, state.turn), move, other, 1)
        found[motive.why].append((state, move, motive))

    for number in range(27):
        rules = parse_rules(RULES[number % len(RULES)] + ",instant=none")
        hands = deal(rules, 4, rng) if number % 2 else clumped_hands(rng.randint(2, 4), rng, rules)
        for state in random_game(start(rules, hands, 0), rng)[:-1]:
            moves = legal_moves(view_of(state, state.turn))
            note(state, *rng.sample(moves, min(2, len(moves))))
    for rules, hands, made, *pair in RARE:
        state = start(parse_rules(rules), list(map(parse_cards, hands)), 0 if pair[1:] else None)
        for move in made:
            state, _ = advance(state, move_from_json([state.turn, move]))
        note(state, *(move_from_json([state.turn, move]) for move in pair))
    # The latest positions are kept as well, because those can be checked exhaustively.
    return {
        why: kind[:PER_KIND] + sorted(kind, key=unseen_in)[:PER_KIND] for why, kind in found.items()
    }


def unseen_in(case):
    state, move, _ = case
    return view_of(state, move.seat).unseen.bit_count()


@pytest.mark.parametrize("why", [why for why in Why if why not in MEASURED | OPENINGS])
def test_each_reason_is_true_of_its_move_and_false_of_the_other(why):
    assert cases()[why], "no position gave this reason"
    for state, move, motive in cases()[why]:
        assert tells_apart(state, move, motive), (state, move, motive)
        assert motive.theme or not motive.against


@pytest.mark.parametrize("why", list(Why))
def test_each_kind_has_a_sentence_in_both_languages(why):
    motive, rules = Motive(why, 1, against=play_move(0, parse_cards("KH"))), PRESETS["classic"]
    move = play_move(0, parse_cards("10C"))
    english = explain_hint(move, motive, rules, "ABCD")
    with speaking("vi"):
        vietnamese = explain_hint(move, motive, rules, "ABCD")
    if why not in (Why.NO_ANSWER, Why.CALLS_SAM, Why.NO_SAM):
        assert not re.search(r"\bthis\b|nước này", f"{english} {vietnamese}".lower())
        named = [set(re.findall(r"\w+[♠♣♦♥]", words)) for words in (english, vietnamese)]
        assert named[0] == named[1] != set()
        # After "Play 3♣.", a sentence that began with a card would run on from that one.
        assert not any(re.match(r"\w+[♠♣♦♥]", words) for words in (english, vietnamese))
    assert english != vietnamese
    assert "{" not in english + vietnamese


def test_a_hint_points_at_the_run_that_the_obvious_answer_would_break():
    hands = ["4D 4C 7H 9H 10H QD AD", "5S 6C 7D 8S 9C JH JD KS"]
    view = position("classic", hands, [[0, "4D"]])
    motive = motive_for(view, move := play_move(1, parse_cards("KS")))
    assert (motive.why, format_cards(motive.cards)) == (Why.KEEPS_COMBINATION, "5S 6C 7D 8S 9C")
    assert explain_hint(move, motive, view.rules, "AB").endswith(": 5♠ would break them up.")


def test_a_run_that_is_led_with_another_suit_in_it_is_not_said_to_be_broken():
    hand = "3H 4S 4C 4D 5H 8S 10S 10H JS QH KS AS AH"
    view = position("classic", [hand, "5S 6C 7D 9S 9C 2S"], [])
    pair, run = (play_move(0, parse_cards(cards)) for cards in ("4S 4D", "3H 4S 5H"))
    assert motive_for(view, pair, run).why is not Why.KEEPS_COMBINATION


def test_half_of_a_pair_is_not_a_card_to_win_the_lead_with():
    view = position("classic", ["3D 5C 7H", "4S 5S 6S 7S 8S 9S AS AH"], [[0, "3D"]])
    motive = motive_for(view, *(play_move(1, parse_cards(card)) for card in ("4S", "AH")))
    assert motive.why not in (Why.KEEPS_CARDS, Why.KEEPS_TOP)


def test_equal_moves_are_called_close():
    view = position("classic", ["4D 5C 7H 8H", "9S 9C 3S"], [[0, "4D"]])
    first, second = (play_move(1, parse_cards(card)) for card in ("9S", "9C"))
    assert motive_for(view, first, second, lead=0.001).close
    assert all(hint.motive.against not in (None, hint.move) for hint in hints(view))


def test_the_top_two_is_not_called_unbeatable_while_a_bomb_could_be_out():
    def why(rival):
        state = start(parse_rules("classic"), [parse_cards("4S 2H"), parse_cards(rival)], 0)
        return motive_for(view_of(state, 0), play_move(0, parse_cards("2H"))).why

    assert why("5S 6S 8S") is Why.OUT_NEXT
    assert why("5S 6S 8S 9S") not in (Why.OUT_NEXT, Why.UNBEATABLE)


def test_a_chop_out_of_turn_has_a_reason_either_way():
    bomb = parse_cards("5S 5C 6S 6C 7S 7C 8S 8C")
    hands = [parse_cards("2H 3S"), parse_cards("4S 4C"), bomb | parse_cards("3H 9D 10D KD")]
    state, _ = advance(start(parse_rules("southern"), hands, 0), play_move(0, parse_cards("2H")))
    view = view_of(state, 2)
    assert is_chop(classify(bomb, state.rules), state.table, state.rules)
    assert motive_for(view, play_move(2, bomb)).why is Why.CHOPS
    assert motive_for(view, pass_move(2)).why is Why.AWAITS_TWO
    waiting = motive_for(view, pass_move(2), play_move(2, bomb))
    said = explain_hint(pass_move(2), waiting, view.rules, "ABC")
    assert "now spends your only bomb" in said
    assert said.count("5♠") == 1


@pytest.mark.parametrize(
    ("answer", "theme"), [("2S", Theme.TWOS), ("AH", Theme.LEAD), ("5D", Theme.RUBBISH)]
)
def test_only_a_low_card_is_called_rubbish(answer, theme):
    hands = ["4D 6C 7C 8H 9H 10H JC QD 2C 2D 2H", f"3S 3C {answer}"]
    view = position("classic", hands, [[0, "4D"]])
    assert motive_for(view, play_move(1, parse_cards(answer)), pass_move(1)).theme is theme


def test_the_lowest_answer_is_explained_against_a_pass():
    hands = ["4S 3C 6C 6D 8S JS JD QC AC", "4H 5H 7D 8D 9D 9H 10H KS KD AH 2C"]
    given = hints(position("classic", hands, [[0, "4S"]]))
    (lowest,) = (hint for hint in given if hint.move.cards == parse_cards("4H"))
    assert lowest.motive.against == pass_move(1)


def test_a_reason_that_counts_the_plays_left_has_a_plan_of_that_many():
    own = "4S 5C 6C 7C 7D 7H 8S 9H 10H JC JH QD AH"
    other = "3S 3H 4D 5D 6H 8D 9S 9C 10C JS KD 2S 2D"
    given = hints(position("classic", [other, own], [[0, "3S 3H"]]))
    counted = [hint for hint in given if hint.motive.why is Why.FEWER_PLAYS]
    assert counted
    assert all(len(hint.plan.steps) - 1 == hint.motive.number for hint in counted)


@pytest.mark.parametrize(
    ("doubling", "why", "theme"),
    [("true", Why.UNDER_TEN, Theme.SECOND), ("false", Why.TAKES_LEAD, Theme.LEAD)],
)
def test_spending_queens_is_never_called_keeping_high_cards(doubling, why, theme):
    own = "4C 4D 5S 6C 6D 7S 9S 10D QD QH KD"
    hands = ["7C 7D 3S 3C 5C 8S 8C 9C JS JC AS", own, "3D 3H 4S 4H 5D 5H 6S 6H 7H 8D 8H"]
    rules = parse_rules(f"taiwan,double_at_ten={doubling}")
    state, _ = advance(
        start(rules, tuple(map(parse_cards, hands)), 0), play_move(0, parse_cards("7C 7D"))
    )
    motive = motive_for(view_of(state, 1), play_move(1, parse_cards("QD QH")), pass_move(1))
    assert (motive.why, motive.theme) == (why, theme)
