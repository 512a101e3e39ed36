"""Zheng Shangyou, Sâm Lốc, Taiwanese Big Two, and the house rules that set their own stakes."""

import json
from random import Random

import pytest

from game.engine.beating import judge
from game.engine.cards import DECK, JOKERS, card_name, format_cards, in_order, parse_cards
from game.engine.dealing import deal, dealt_first, give_back, next_game, take_tribute
from game.engine.events import Happening
from game.engine.extras import rot
from game.engine.flow import apply, opening_events
from game.engine.instant import instant_winner, pattern_cards, pattern_of
from game.engine.reconstruct import view_for_tribute
from game.engine.record import Game, Record, Seat
from game.engine.record_json import record_from_json, record_to_json
from game.engine.refusals import Reason
from game.engine.replay import RecordError, first_state
from game.engine.rules import PRESETS, RulesError, parse_rules, rules_from_json, rules_to_json
from game.engine.scoring import result_of
from game.engine.shapes import classify, laid_out
from game.engine.view import ONLOOKER, could_chop, legal_moves, sam_offer, view_of
from tests.engine.test_games import BIG_BOMB, after, move

NINES, JACKS = "9S 9C 9D 9H", "JS JC JD JH"
TRIBUTE = parse_rules("zheng,tribute=true")


def hands_of(text):
    return tuple(map(parse_cards, text.split("/")))


@pytest.mark.parametrize(
    ("rules", "table", "cards", "reason"),
    [
        ("zheng", "7S", "7H", Reason.TOO_LOW),
        ("zheng", "BJ", "RJ", None),
        ("zheng", "2S 2C 2D 2H", "BJ RJ", None),
        ("zheng", "", "8S BJ", Reason.JOKER_NOT_WILD),
        ("zheng", "2S", "3S 3C 4S 4C 5S 5C", Reason.WRONG_SHAPE),
        ("zheng,min_run=5", "", "3S 4S 5S 6S", Reason.RUN_TOO_SHORT),
        ("zheng,min_run=5", "", "3S 3C 4S 4C 5S 5C", None),
        ("zheng,full_house=true", "5S 5C 5D 2S 2C", "6S 6C 6D 3S 3C", None),
        ("zheng,full_house=true", "3S 4S 5S 6S 7H", "6H 6C 6D 3H 3C", Reason.WRONG_SHAPE),
        ("zheng", "", "7S 7H 8C 8D", Reason.RUN_TOO_SHORT),
        ("zheng,min_pair_run=2", "6S 6H 7C 7D", "7S 7H 8C 8D", None),
        ("zheng,min_pair_run=2", "", "AS AH 2C 2D", Reason.NO_SHAPE),
        ("zheng", "", "7S 7H 7C 8S 8C 8D", Reason.NO_SHAPE),
        ("zheng,triple_runs=true", "4S 4H 4C 5S 5C 5D", "7S 7H 7C 8S 8C 8D", None),
        ("zheng,triple_runs=true", "3S 3H 4S 4C 5S 5D", "7S 7H 7C 8S 8C 8D", Reason.WRONG_SHAPE),
        ("zheng,triple_runs=true", "", "AS AH AC 2S 2C 2D", Reason.NO_SHAPE),
        ("taiwan,triples=true", "8S 8C 8D", "9S 9C 9D", None),
        ("taiwan,wheel_high=true", "10S JS QS KS AH", "AC 2C 3D 4C 5C", None),
        ("taiwan,wheel_high=true", "AS 2S 3S 4S 5H", "2C 3C 4C 5C 6D", None),
        ("big-two,wheel_high=true", "2C 3C 4C 5C 6D", "AS 2S 3S 4S 5H", None),
        ("classic,min_run=5", "", "3S 4S 5S", None),
        ("classic", "", "RJ", Reason.NO_SHAPE),
        ("sam", "AS 2S 3S", "2H 3H 4H", None),
        ("sam", "", "KS AS 2S", Reason.TWO_IN_RUN),
        ("sam", "", "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS", Reason.SHAPE_NOT_PLAYED),
        ("sam,low_runs=false", "", "AS 2S 3S", Reason.TWO_IN_RUN),
        ("taiwan", "9C", "9D", None),
        ("taiwan", "", "9S 9C 9D", Reason.SHAPE_NOT_PLAYED),
        ("taiwan", "", "3H 5H 7H 9H JH", Reason.NO_SHAPE),
        ("taiwan", "AS 2S 3S 4S 5H", "3C 4C 5C 6C 7D", None),
        ("taiwan", "10S JS QS KS AH", "2C 3C 4C 5C 6D", None),
        ("taiwan", "3C 4C 5C 6C 7D", "8S 8C 8D KS KC", Reason.WRONG_SHAPE),
        ("taiwan", "2S 2H", f"{NINES} 3D", None),
        ("taiwan", "2S 2C 2D 2H 3S", "AC 3C 4C 5C 6C", Reason.NO_SHAPE),
        ("taiwan", "KS KC KD KH 3S", "AC 2C 3C 4C 5C", None),
        ("taiwan", "3C 4C 5C 6C 7C", f"{NINES} 3D", Reason.BOMB_TOO_WEAK),
    ],
)
def test_verdicts(rules, table, cards, reason):
    rules = parse_rules(rules)
    verdict = judge(parse_cards(cards), classify(parse_cards(table), rules), rules)
    assert getattr(verdict, "reason", None) == reason


def test_cards_are_shown_in_the_order_that_players_say_them():
    low_run = classify(parse_cards("3S 4H AS 2D"), PRESETS["sam"])
    assert list(map(card_name, laid_out(low_run, PRESETS["sam"]))) == ["AS", "2D", "3S", "4H"]
    hand = in_order(parse_cards("rj 2H bj 3D 3S"), "none")
    assert list(map(card_name, hand)) == ["3S", "3D", "2H", "BJ", "RJ"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("zheng,cheating=true", "cheating=true cannot go with shapes=zheng"),
        ("zheng,points_first=3", "points_first must be 2"),
        ("zheng,low_runs=false", "low_runs=false cannot go"),
        ("zheng,instant=four-twos", "instant must be none"),
        ("sam,instant=six-pairs", "instant=six-pairs cannot go with shapes=sam"),
        ("classic,instant=ten-run", "instant=ten-run cannot go"),
        ("classic,suits=none", "suits must be SCDH, DCHS or CDHS"),
        ("southern,deal=ten", "deal=ten cannot go"),
        ("taiwan,extras=true", "extras=true cannot go with shapes=taiwan"),
        ("southern,points_quad=100", "a whole number from 0 to 99"),
        ("southern,points_quad=-1", "a whole number from 0 to 99"),
    ],
)
def test_rules_that_cannot_go_together_are_refused_by_name(typed, cause):
    with pytest.raises(RulesError, match=cause):
        parse_rules(typed)


def test_points_are_json_numbers_and_are_written_only_when_changed():
    assert rules_to_json(rules_from_json({"points_quad": 5.0}))["points_quad"] == 5
    assert list(rules_to_json(PRESETS["southern"]))[-1] == "cheating"
    for wrong in ("5", True, 2.5, None):
        with pytest.raises(RulesError, match="whole number"):
            rules_from_json({"points_quad": wrong})


FOUR_PLACES = "4S 3S/5S/6S/7S 8S", "0 4S, 1 pass, 2 pass, 3 pass, 0 3S, 1 5S, 2 6S"
CHOPPED = f"2H 3D/{NINES} JS", f"0 2H, 1 {NINES}, 0 pass, 1 JS"
FROZEN = "5S 6S/4S 4C/7S 8S/9S JS", "0 5S, 1 pass, 2 pass, 3 pass, 0 6S"
TEN = "4S 5D 6C 7S 8H 9D 10C QS KD 2C"
CALL = "3S 4S/5S 2H/KS KC/6S 7S"


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "scores"),
    [
        ("viet-cong,points_first=5,points_second=3", *FOUR_PLACES, (5, 3, -3, -5)),
        ("viet-cong,three_spades_out=true", *FOUR_PLACES, (4, 1, -1, -4)),
        ("classic,three_spades_held=true", "4S/3S/5S", "0 4S", (3, -2, -1)),
        ("southern,three_spades_held=true", "4S/3S 2H/5S", "0 4S", (16, -12, -4)),
        ("big-two,three_spades_out=true", "3S/4S/5S", "0 3S", (12, -6, -6)),
        ("southern,points_red_two=7", *CHOPPED, (-9, 9)),
        ("southern,scoring=count,points_red_two=7", *CHOPPED, (-15, 15)),
        ("southern,chops=false", *CHOPPED, (-2, 2)),
        ("southern,rot=false,points_frozen=9", "4S/3S 2H", "0 4S", (9, -9)),
        ("northern,per_card_frozen=5", "4S/3S 5S", "0 4S", (10, -10)),
        ("northern,freeze=false", "4S/3S 2S", "0 4S", (4, -4)),
        ("southern,frozen_cover=true", *FROZEN, (12, 0, -12, 0)),
        ("southern,frozen_cover=true", "KS/4S/5S", "0 KS", (8, -4, -4)),
        (
            "southern,frozen_cover=true,cheating=true",
            "5S 6S/4S 4C/7S 8S",
            "0 5S, 2 7S!, 1 call, 1 pass, 0 6S",
            (8, 2, -10),
        ),
        ("sam", "3S/4S 5S 2H/6S", "0 3S", (35, -20, -15)),
        (
            "sam",
            f"2S 4C 5C/{NINES} 3D/{JACKS} 6D",
            f"0 2S, 1 {NINES}, 2 {JACKS}, 0 pass, 1 pass, 2 6D",
            (-2, -21, 23),
        ),
        ("sam,points_sam_two=7,points_sam_frozen=20", "3S/4S 5S 2H/6S", "0 3S", (47, -27, -20)),
        (
            "sam,points_sam_chop=15,sam_chop_doubles=true",
            f"2S 4C 5C/3S 3C 3D 3H 6D/{NINES} 7D/{JACKS} 8D",
            f"0 2S, 1 3S 3C 3D 3H, 2 {NINES}, 3 {JACKS}, 0 pass, 1 pass, 2 pass, 3 8D",
            (-2, -1, -61, 64),
        ),
        ("sam,points_sam_call=25", CALL, "2 sam, 2 KS KC", (-25, -25, 75, -25)),
        ("taiwan,double_per_two=true", f"3S/2S 2H 4C/{TEN}", "0 3S", (32, -12, -20)),
        ("taiwan,double_at_ten=true", f"3S/2S 2H 4C/{TEN}", "0 3S", (23, -3, -20)),
        ("taiwan,double_per_two=true,double_at_ten=true", f"3S/{TEN}", "0 3S", (40, -40)),
        ("classic,scoring=count,double_per_two=true", f"3S/{TEN}", "0 3S", (10, -10)),
        ("sam", CALL, "2 sam, 2 KS KC", (-20, -20, 60, -20)),
        ("sam", CALL, "0 sam, 0 3S, 1 pass, 2 KS", (-60, 20, 20, 20)),
        ("sam,sam_loss=winner", CALL, "0 sam, 0 3S, 1 5S", (-60, 60, 0, 0)),
        ("sam,sam_loss=winner", CALL, "1 sam, 1 5S", (0, -60, 60, 0)),
        ("sam,last_card=declare", "3S 4S 5C/6S 7S", "0 sam, 0 3S, 1 6S", (-19, 19)),
    ],
)
def test_scores(rules, hands, moves, scores):
    assert result_of(after(rules, hands, moves)).scores == scores


def test_rot_joins_fours_where_that_is_worth_more():
    fours = parse_cards(f"{NINES} 10S 10C 10D 10H")
    house = "viet-cong,extras=true,points_big_bomb="
    assert [rot(fours, parse_rules(house + value))[0] for value in ("6", "20")] == [8, 20]


def test_sam_is_offered_from_the_leader_until_the_first_move():
    state = after("sam", "3S 4S/2S/KS KC/6S 7S", leader=2)
    assert sam_offer(view_of(state, ONLOOKER)) == (2, 3, 0)
    called, events = apply(state, move("3 sam"))
    assert [event.kind for event in events] == [Happening.SAM_CALLED]
    assert (view_of(called, 0).caller, called.turn, sam_offer(view_of(called, 0))) == (3, 3, ())
    assert apply(called, move("0 sam")).reason is Reason.SAM_TOO_LATE
    assert apply(after("sam,sam_call=false", CALL), move("0 sam")).reason is Reason.NO_SAM_CALL


def test_a_failed_caller_ranks_last_and_the_events_say_who_won():
    state, events = apply(after("sam", CALL, "0 sam, 0 3S, 1 pass"), move("2 KS"))
    assert [(e.kind, e.seat, e.other) for e in events[-2:]] == [
        (Happening.SAM_FAILED, 0, 2),
        (Happening.GAME_OVER, 2, None),
    ]
    assert result_of(state).ranking == (2, 1, 3, 0)


@pytest.mark.parametrize(
    ("rules", "moves", "seat", "reason"),
    [
        ("classic,chop_after_pass=true", "0 3S, 1 pass, 2 2H", 1, None),
        ("classic,chop_after_pass=true", "0 3S, 1 pass, 2 KH", 1, Reason.CHOP_NEEDS_TWOS),
        ("classic,chop_after_pass=true", "0 3S, 1 pass, 2 2H, 3 pass", 1, Reason.CHOP_TOO_LATE),
        ("classic", "0 3S, 1 pass, 2 2H", 1, Reason.LOCKED_OUT),
        ("classic,chop_after_pass=true", "0 3S, 1 4C, 2 2H", 1, Reason.NOT_YOUR_TURN),
        ("southern,chop_after_pass=true", "0 3S, 1 4C, 2 2H", 1, Reason.CHOP_NEEDS_BIG_BOMB),
    ],
)
def test_chopping_after_a_pass(rules, moves, seat, reason):
    state = after(rules, f"3S 4S/{NINES} 4C/2H KH 5C/6S 7S", moves)
    outcome = apply(state, move(f"{seat} {NINES}"))
    assert getattr(outcome, "reason", None) == reason
    assert could_chop(view_of(state, ONLOOKER), seat) == (reason is None)
    if reason is None:
        assert (outcome[0].passed, outcome[0].turn) == (frozenset(), 2)


def test_whether_a_seat_could_chop_goes_by_its_count_and_not_its_cards():
    state = after("southern", f"2H 3S/4S/{BIG_BOMB}/4D 5D 6D 7D 8D 9D 10D JD", "0 2H")
    assert [could_chop(view_of(state, 0), seat) for seat in range(4)] == [False, False, True, True]


@pytest.mark.parametrize(
    ("preset", "pattern", "cards", "rest"),
    [
        ("classic", "four-triples", "4S 4C 4H 8S 8D 8H 10S 10C 10D QC QD QH", "KS"),
        ("classic", "three-triples", "8S 8D 8H 10C 10D 10H QC QD QH", "4S 4C 4H 10S"),
        ("classic", "twelve-colour", "3D 4H 5D 5H 7D 8H 9D 9H JD QH KD AH", "2S"),
        ("classic", "four-threes", "3S 3C 3D 3H", "5S 6S 7S 8S 9S JS QS KS 2S"),
        ("classic", "three-spades-pairs", "3S 3H 4C 4D 5S 5H", "3C 7S 8S 9S JS QS KS"),
        ("classic", "dragon", "3D 4S 5H 6C 7D 8S 9H 10C JD QS KH AH", "AC"),
        ("classic", "five-pair-run", "4S 4H 5C 5D 6S 6H 7C 7D 8S 8H", "3S 3H 2S"),
        ("classic", "six-pairs", "3S 3C 3D 3H 6S 6C 8S 8C JS JC 2C 2H", "2S"),
        ("sam", "ten-run", "5S 6H 7D 8C 9S 10H JD QC KS AH", ""),
        ("sam", "five-pairs", "3S 3C 3D 3H 5S 5H 7S 7H KS KH", ""),
    ],
)
def test_the_cards_that_make_an_instant_win(preset, pattern, cards, rest):
    rules, hand = parse_rules(f"{preset},instant={pattern}"), parse_cards(f"{cards} {rest}")
    assert pattern_of(hand, rules) == pattern
    assert pattern_cards(hand, pattern, rules) == parse_cards(cards)
    later = instant_winner([hand], rules, leader=0)
    assert (later is None) == (pattern in ("four-threes", "three-spades-pairs"))


def test_a_run_of_ten_that_holds_a_two_is_no_instant_win():
    for hand in ("AS 2H 3D 4C 5S 6H 7D 8C 9S 10H", "6H 7D 8C 9S 10H JD QC KS AH 2S"):
        assert pattern_of(parse_cards(hand), PRESETS["sam"]) is None


def test_each_game_deals_its_own_hands():
    def sizes(preset, players, winner=None):
        return [hand.bit_count() for hand in deal(PRESETS[preset], players, Random(1), winner)]

    assert [sizes("zheng", 4, 3), sizes("zheng", 3), sizes("zheng", 2)] == [
        [14, 13, 13, 14],
        [18] * 3,
        [18] * 2,
    ]
    assert (sizes("sam", 4), sizes("taiwan", 3)) == ([10] * 4, [13] * 3)
    games = [Game(deal(PRESETS["zheng"], 4, Random(seed))) for seed in range(20)]
    assert {sum(game.hands) for game in games} == {DECK | JOKERS}
    assert {dealt_first(PRESETS["zheng"], game, 0) for game in games} == {0, 1, 2, 3}


def test_the_loser_pays_the_winner_the_highest_card_and_then_leads():
    game = next_game(after("zheng,tribute=true", "3S/4S/5S/6S", "1 4S, 2 5S, 3 6S", 1), Random(2))
    payer, payee, gave, back = game.tribute
    assert (payer, payee, back, game.leader) == (0, 1, None, 0)
    assert gave.bit_length() == game.hands[0].bit_length()
    assert dealt_first(TRIBUTE, game, 1) == 1
    assert (
        next_game(after("zheng,tribute=true,scoring=flat", "3S/4S", "0 3S"), Random(2)).tribute
        is None
    )


def test_nobody_moves_until_a_card_is_given_back_and_only_two_seats_see_it():
    due = take_tribute(TRIBUTE, Game(hands_of("3S 9S/4S RJ/5S 6S")), 1, 0)
    state = first_state(TRIBUTE, due)
    assert (state.turn, format_cards(state.hands[0]), legal_moves(view_of(state, 0))) == (
        0,
        "3S 9S RJ",
        [],
    )
    assert apply(state, move("0 3S")).reason is Reason.TRIBUTE_DUE
    assert give_back(due, parse_cards("5S")).reason is Reason.NOT_IN_HAND
    assert give_back(due, parse_cards("RJ")).hands == due.hands
    done = give_back(due, parse_cards("3S"))
    assert (done.hands, done.dealt) == (hands_of("9S RJ/3S 4S/5S 6S"), due.dealt)
    state = first_state(TRIBUTE, done)
    assert [view_of(state, seat).tribute.back for seat in (0, 1, 2, ONLOOKER)] == [1, 1, 0, 0]
    other = first_state(TRIBUTE, give_back(due, parse_cards("9S")))
    assert (view_of(other, 2), opening_events(other)) == (view_of(state, 2), opening_events(state))
    assert state.turn == 1


def test_a_tribute_is_recorded_at_either_stage_and_is_never_a_fault():
    due = take_tribute(TRIBUTE, Game(deal(TRIBUTE, 3, Random(1))), 2, 0)
    for game in (due, give_back(due, due.hands[0] & -due.hands[0])):
        record = Record(TRIBUTE, (Seat("A"),) * 3, (game,))
        written = json.loads(json.dumps(record_to_json(record)))
        assert record_from_json(written) == record
    assert set(written["games"][0]["tribute"]) == {"from", "to", "gave", "back"}
    for nonsense in (
        "paid",
        {},
        {"from": 9, "to": 0, "gave": "RJ"},
        {"from": 1, "to": 0, "gave": "?"},
    ):
        written["games"][0]["tribute"] = nonsense
        assert record_from_json(written).games[0] == game._replace(tribute=None)


def test_a_request_for_a_card_back_gives_the_winners_own_view():
    due = take_tribute(TRIBUTE, Game(deal(TRIBUTE, 3, Random(1))), 2, 0)
    view = view_of(first_state(TRIBUTE, due), 0)
    for dealt in (view.dealt, (18, 18, 18)):
        assert view_for_tribute(TRIBUTE, 0, view.hand, dealt, 2, due.tribute.gave) == view
    with pytest.raises(RecordError, match="no tribute"):
        view_for_tribute(PRESETS["zheng"], 0, view.hand, view.dealt, 2)


def test_a_joker_is_bad_input_in_a_game_without_them():
    with pytest.raises(RecordError, match="game 1: there are no jokers"):
        record_from_json({"format": 1, "games": [{"hands": ["3S BJ", "4S"]}]})
