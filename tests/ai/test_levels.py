"""Every level moves legally, from its own view alone, and makes no blunder in plain sight."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.arena.rules import random_rules
from game.ai.guards import certain_wins
from game.ai.kernel.proofs import Prover
from game.ai.levels import BASELINES, LEVELS, choose, fallback
from game.ai.position import Decision, to_kernel
from game.engine.cards import format_cards, parse_cards
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.moves import Kind
from game.engine.reconstruct import view_for_tribute
from game.engine.replay import advance
from game.engine.rules import PRESETS, parse_rules
from game.engine.view import legal_moves, legal_plays, view_of
from tests.ai.games import honest_games, position
from tests.engine.strategies import any_game, redealt
from tools.bot_soak import checked_game

EFFORT = 0.002
CAREFUL = ("normal", "hard", "expert")


def played(level, view, seed=0):
    return format_cards(choose(level, view, seed, EFFORT).cards) or "pass"


@given(any_game(), st.integers(0, 2**32))
@settings(max_examples=40, deadline=None)
def test_moves_are_legal_and_unchanged_by_redealing_the_unseen_cards(states, seed):
    rng = Random(seed)
    for state in rng.sample(states[:-1], min(2, len(states) - 1)):
        for seat in state.active:
            view = view_of(state, seat)
            if not legal_moves(view):
                continue
            other = view_of(redealt(state, seat, rng), seat)
            assert fallback(view, seed) == fallback(other, seed)
            for level in (*LEVELS, "greedy"):
                move = choose(level, view, seed, EFFORT)
                assert move == choose(level, other, seed, EFFORT)
                assert move in legal_moves(view) or (seat != state.turn and move.kind is Kind.PASS)


@pytest.mark.parametrize("level", LEVELS)
def test_redealing_would_expose_a_leak_in_the_view(level):
    def leaky(state):
        return view_of(state, 0)._replace(known=(0, state.hands[1]))

    state = start(PRESETS["classic"], [parse_cards("3S QC"), parse_cards("4D 5D 6H")], 0)
    others = [redealt(state, 0, Random(seed)) for seed in range(12)]
    assert len({played(level, view_of(other, 0)) for other in others}) == 1
    assert len({played(level, leaky(other)) for other in others}) > 1


def test_whole_games_end_sum_to_zero_and_replay():
    rng = Random(5)
    for _ in range(12):
        levels = rng.sample(LEVELS, rng.randint(2, 4))
        assert checked_game(random_rules(rng), levels, rng).winner < len(levels)


@given(honest_games(), st.integers(0, 2**32))
@settings(max_examples=60, deadline=None)
def test_a_certain_win_survives_any_defence(states, seed):
    rng = Random(seed)
    state = next((s for s in states[:-1] if certain_wins(view_of(s, s.turn))), None)
    if state is None:
        return
    seat, out = state.turn, state.out
    while state.hands[seat] and not state.over:
        state, _ = advance(state, rng.choice(certain_wins(view_of(state, seat))))
        while not state.over and state.hands[seat]:
            rivals = [other for other in state.active if other != seat]
            assert not any(
                legal_plays(view_of(state, other)) for other in rivals if other != state.turn
            )
            if state.turn == seat:
                break
            (only,) = legal_moves(view_of(state, state.turn))
            state, _ = advance(state, only)
    assert state.out == (*out, seat) if state.caller is None else state.winner == seat


@pytest.mark.parametrize("level", CAREFUL)
class TestPlainSight:
    def test_takes_a_certain_win(self, level):
        view = position("southern", ["3S 2H", "4S 9C KD", "5S 6D AH"])
        assert played(level, view) == "2H"

    def test_leads_what_a_short_hand_cannot_answer(self, level):
        view = position("big-two", ["3S 5S 7S 9S JS KS", "4D 2S"])
        assert played(level, view).count("S") == 5

    def test_leads_safely_past_a_last_card(self, level):
        view = position("classic", ["3S 6C QS QH", "9D", "4S 5S 8D KH KD"])
        assert played(level, view) == "QS QH"

    def test_keeps_its_lowest_single_from_a_last_card(self, level):
        view = position("classic", ["3S 8C KH", "9D"])
        assert played(level, view) != "3S"

    def test_finishes_a_certain_win_in_the_fewest_plays(self, level):
        view = position("southern", ["4C 6S 7S 8D 9H 10C JD", "5S KD"])
        assert played(level, view) == "6S 7S 8D 9H 10C JD"

    def test_takes_longer_over_a_win_that_then_pays_double(self, level):
        hands = ["3S 4C 5D 6D 7H", "KD"]
        assert played(level, position("southern", hands)) == hands[0]
        doubled = position("southern,three_spades_out=true", hands)
        assert played(level, doubled) == "4C 5D 6D 7H"

    def test_answers_high_enough_before_a_last_card(self, level):
        view = position("classic", ["5C 8C QC", "7D 10H 2H", "9C", "3C KS"], [[0, "5C"]])
        assert played(level, view) == "10H"

    def test_does_not_pass_into_a_certain_loss(self, level):
        view = position("classic", ["5H 9S", "3C 8S 8D", "JS"], [[0, "5H"]])
        assert played(level, view) != "pass"

    def test_beats_a_call_of_sam_at_any_cost(self, level):
        hands = ["5S 6S 7S KD", "3C 4C 4D 4H AS AD"]
        assert played(level, position("sam", hands, [[0, "sam"], [0, "KD"]])).startswith("A")

    def test_keeps_a_callers_weakest_play_for_last(self, level):
        hands = ["5S 8C 9C 10D JH QH KS AD 2H", "4C 4D 5D 5H 6S 6H 7S 7D JS JD"]
        assert "5S" not in played(level, position("sam,instant=none", hands, [[0, "sam"]]))

    def test_gives_back_a_card_that_fits_nothing(self, level):
        rules = parse_rules("zheng,tribute=true")
        hand = parse_cards("3S 4D 5C 6H 7S 9D JS JC KS KD KH 2S RJ")
        assert played(level, view_for_tribute(rules, 0, hand, [12, 13, 14], 1)) == "9D"

    def test_is_not_left_stuck_with_a_two(self, level):
        assert played(level, position("northern", ["5S 2S", "9D JD KS"])) == "2S"

    def test_chops_out_of_turn(self, level):
        hands = ["2H 3S 9S", "4S KD AD", "5S 5H 6S 6H 7S 7H 8S 8H JD"]
        view = position("southern", hands, [[0, "2H"]], seat=2)
        assert played(level, view) == "5S 5H 6S 6H 7S 7H 8S 8H"

    def test_bombs_a_two_for_points(self, level):
        hands = ["2H 3S 9S", "5S 5C 5D 5H JD QH"]
        assert played(level, position("southern", hands, [[0, "2H"]])) == "5S 5C 5D 5H"

    def test_plays_to_avoid_being_frozen(self, level):
        hands = ["KS 3S", "3D 4D 5D 6D 7C 8C 9C 10C JH QH KH AH 2S"]
        assert played(level, position("southern,instant=none", hands, [[0, "KS"]])) != "pass"


def is_unbeatable(view, cards):
    return Prover(Decision(view).dealer).holds(to_kernel(cards, view.rules), not view.leading)


@pytest.mark.parametrize("level", LEVELS)
def test_uses_a_card_seen_by_peeking(level):
    peek = [0, "peek", {"at": 1, "saw": "9D", "noticed": False}]
    view = position("classic,cheating=true", ["3S 10C KH", "9D"], [peek])
    assert is_unbeatable(view, parse_cards("10C"))
    assert not is_unbeatable(view._replace(known=(0, 0)), parse_cards("10C"))
    assert {played(level, view, seed) for seed in range(8)} <= {"10C", "KH"}


@pytest.mark.parametrize("level", [*LEVELS, *BASELINES])
def test_announces_its_last_card(level):
    view = position("classic,last_card=declare", ["3S 2H", "4S 5D"])
    assert choose(level, view, 0, EFFORT).last


@pytest.mark.parametrize("level", LEVELS)
def test_calls_sam_with_a_hand_that_must_hold_and_not_with_a_poor_one(level):
    def calls(hand):
        view = position("sam", ["3C 4C 5D 6D 7D 8D 9S 10S JS JC", hand], seat=1)
        return choose(level, view, 0, sam=True).kind is Kind.SAM

    assert calls("3S 6H 7H 8C 9C 10D JH QH KS AD")
    assert not calls("3S 3H 5S 6H 8C 8H 10D QH QS KS")


def test_a_small_bomb_can_beat_a_longer_play():
    run = parse_cards("10S JS QS KS AH")
    for rival, holds in (("3D 4D 5D", True), ("3D 4D 5D 6D", False)):
        assert is_unbeatable(position("classic", ["3S 10S JS QS KS AH", rival]), run) == holds


def test_varies_between_equal_moves():
    rng, rules = Random(1), PRESETS["southern"]
    views = [view_of(start(rules, deal(rules, 4, rng), 0), 0) for _ in range(20)]
    assert any(len({played("hard", view, seed) for seed in range(6)}) > 1 for view in views)


def test_normal_keeps_runs_and_bombs_whole():
    hands = ["3S 9H 10H JH QS KS", "4S 4C 4D 4H 5D 6D 7D KD AS"]
    assert played("normal", position("southern", hands, [[0, "3S"]])) == "KD"


def test_greedy_follows_its_definition():
    hands = ["3C 4S 4H 5C 5H 9D", "3S 6S 6C 7D 8H KD"]
    assert played("greedy", position("southern", hands)) == "3C 4S 5C"
    assert played("greedy", position("southern", hands, [[0, "3C"]])) == "6S"
