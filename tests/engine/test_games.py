import json

import pytest

from game.engine.cards import parse_cards
from game.engine.flow import apply, start
from game.engine.move_json import move_from_json
from game.engine.moves import Kind
from game.engine.record_json import check_record
from game.engine.refusals import Reason
from game.engine.replay import RecordError, advance
from game.engine.rules import parse_rules
from game.engine.scoring import result_of
from game.engine.view import view_of

BIG_BOMB = "5S 5C 6S 6C 7S 7C 8S 8C"


def move(text):
    """Such as `0 3S 3C`, `1 pass` or, for a jump, `2 9H!`."""
    return move_from_json([int(text[0]), text[2:].rstrip("!")])._replace(jump=text.endswith("!"))


def after(rules, hands, moves="", leader=0):
    state = start(parse_rules(rules), list(map(parse_cards, hands.split("/"))), leader)
    for text in filter(None, moves.split(", ")):
        state, _ = advance(state, move(text))
    return state


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "turn", "leading"),
    [
        ("classic", "3S KS QD/4S 5S/9S 10S", "0 3S, 1 pass, 2 9S, 0 KS", 2, False),
        ("big-two", "3S KS QD/4S 5S/9S 10S", "0 3S, 1 pass, 2 9S, 0 KS", 1, False),
        ("viet-cong", "KS/4S 5S/9S 10S", "0 KS, 1 pass, 2 pass", 1, True),
        ("viet-cong", "3S/4S/9S 10S/JS QS", "0 3S, 1 4S, 2 pass, 3 pass", 2, True),
        ("viet-cong", "3S/4S 5S/9S 10S", "0 3S, 1 pass, 2 9S", 2, True),
        ("classic,bomb_clears=true", "3S 3C 3D 3H 4S/5S", "0 3S 3C 3D 3H", 0, True),
        ("southern", f"2H 3S/4S 4C/{BIG_BOMB} 9H/JS", f"0 2H, 2 {BIG_BOMB}", 3, False),
        ("northern", "3S 2H/4D 5D/6D 7D", "0 3S, 1 pass, 2 pass", 1, True),
        ("classic,cheating=true", "3S 4C/4S 5S/9H 6D", "0 3S, 2 9H!, 0 call", 1, False),
    ],
)
def test_who_moves_next(rules, hands, moves, turn, leading):
    state = after(rules, hands, moves)
    assert (state.turn, state.leading) == (turn, leading)


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "attempt", "reason"),
    [
        ("classic", "3S 9S/4S", "", "0 pass", Reason.LEADER_MUST_PLAY),
        ("classic", "3S 9S/4S", "", "0 9S", Reason.MUST_INCLUDE),
        ("classic", "3S 9S/4S", "", "0 4S", Reason.NOT_IN_HAND),
        ("classic", "3S/4S", "0 3S", "1 4S", Reason.GAME_OVER),
        ("classic", "3S 9S/KS/5S 6S", "0 3S, 1 pass, 2 5S", "1 KS", Reason.LOCKED_OUT),
        ("southern", "3S 2S/4S/9S 9C 9D 9H", "0 3S", "2 9S 9C 9D 9H", Reason.BOMB_CANNOT_CHOP),
        ("classic", "3S 4C/4S/9H 6D", "0 3S", "2 9H!", Reason.CHEATING_OFF),
        ("classic,cheating=true", "3S 4C/4S/9H", "0 3S", "2 9H!", Reason.JUMP_TO_FINISH),
        ("classic,cheating=true", "3S 4C/4S/9H", "0 3S", "2 call", Reason.NOTHING_TO_CALL),
    ],
)
def test_refusals(rules, hands, moves, attempt, reason):
    assert apply(after(rules, hands, moves, leader=None), move(attempt)).reason == reason


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "scores"),
    [
        ("classic", "3S/4S/5S 6S", "0 3S", (2, -1, -1)),
        ("viet-cong", "3S/4S/5S/6S", "0 3S, 1 4S, 2 5S", (2, 1, -1, -2)),
        ("classic,scoring=count", "3S/4S 2H/5S", "0 3S", (3, -2, -1)),
        ("big-two", "3S 9S/4S 5C/6D 7D", "0 3S, 1 4S, 2 pass, 0 9S", (7, 4, -11)),
        ("southern", "3S/4S 2H/5S", "0 3S", (10, -6, -4)),
        (
            "southern,scoring=count",
            "2H 3D/3S 3C 4S 4C 5S 5C JS/9S 9C 9D 9H",
            "0 2H, 1 3S 3C 4S 4C 5S 5C, 2 9S 9C 9D 9H",
            (-1, -11, 12),
        ),
        ("classic,cover=true", "4S KS/5S/6S 7S", "0 4S, 1 5S", (-2, 2, 0)),
        ("classic,last_card=declare", "3S 9S/4S 5S", "0 3S, 1 pass, 0 9S", (0, 0)),
        ("northern", "3S 2H/4S 5D", "0 3S", (-5, 5)),
    ],
)
def test_scores(rules, hands, moves, scores):
    assert result_of(after(rules, hands, moves)).scores == scores


def test_a_jump_and_an_unnoticed_peek_are_not_in_other_seats_views():
    state = after("classic,cheating=true", "3S 4C JS/4S 5S KH/9H 6D")
    peek = move_from_json([0, "peek", {"at": 1, "saw": "5S KH", "noticed": False}])
    for step in (peek, move("0 3S"), move("2 9H!")):
        state, _ = advance(state, step)
    assert view_of(state, 0).known[1] == parse_cards("5S KH")
    assert [(m.kind, m.jump) for m in view_of(state, 1).moves] == [(Kind.PLAY, False)] * 2
    assert not any(view_of(state, 2).known)


def test_a_record_reads_the_same_with_every_number_written_as_a_float():
    game = {"hands": ["3S 4C", "5S"], "leader": 0, "moves": [[0, "3S"], [1, "5S"]]}
    game |= {"luck": [0, 70], "stand_ins": [[2, "easy"]]}
    text = json.dumps({"format": 1, "goal": {"games": 3}, "games": [game]})
    assert repr(check_record(json.loads(text, parse_int=float))) == repr(
        check_record(json.loads(text))
    )
    for number in (1.5, float("nan"), float("inf"), True):
        with pytest.raises(RecordError, match="format must be a whole number"):
            check_record({"format": number, "games": []})
