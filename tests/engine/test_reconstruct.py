"""The corners of working out a view from a bot request. Whole games are in the property tests."""

import pytest

from game.engine.cards import parse_cards
from game.engine.move_json import move_from_json
from game.engine.reconstruct import view_from_moves
from game.engine.replay import RecordError
from game.engine.rules import parse_rules
from game.engine.view import legal_moves

STICKY_CHOPS = "southern,finish_on_two=false"


def told(rules, seat, hand, dealt, *moves):
    moves = [move_from_json(list(move)) for move in moves]
    return view_from_moves(parse_rules(rules), seat, parse_cards(hand), dealt, 0, moves)


@pytest.mark.parametrize("rules", ["classic", "southern"])
def test_a_seat_off_turn_without_a_chop_has_nothing_to_play(rules):
    assert legal_moves(told(rules, 2, "9H", [3, 3, 1], (0, "3S"))) == []


def test_being_asked_early_shows_that_the_seat_before_is_stuck():
    view = told("northern", 2, "9S KH", [3, 2, 2], (0, "3S"))
    assert (view.stuck, view.turn) == ((1,), 2)


def test_a_request_that_may_be_a_chop_offer_is_not_answered_as_a_turn():
    assert legal_moves(told(STICKY_CHOPS, 2, "9S KH", [3, 2, 2], (0, "3S"))) == []


def test_a_seat_that_may_be_due_to_lead_leads():
    view = told(STICKY_CHOPS, 1, "9S KH", [2, 2, 5], (0, "AS"), (1, "pass"), (2, "pass"))
    assert (view.turn, view.leading) == (1, True)


def test_cheating_may_be_in_the_rules_but_not_in_the_moves():
    request = "classic,cheating=true", 1, "9S KH", [3, 2, 2]
    assert told(*request, (0, "3S")).turn == 1
    with pytest.raises(RecordError, match="does not carry peeks, jumps or calls"):
        told(*request, (0, "3S"), (2, "4S", {"jump": True}))


@pytest.mark.parametrize(
    ("rules", "cause"), [("classic", "the game is over"), ("viet-cong", "seat 0 is out")]
)
def test_a_seat_that_has_finished_is_not_asked(rules, cause):
    with pytest.raises(RecordError, match=cause):
        told(rules, 0, "", [1, 2, 2], (0, "3S"))
