import json
from itertools import combinations
from random import Random

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from game.engine.beating import beats
from game.engine.cards import cards_in, mask_of, parse_cards
from game.engine.dealing import deal
from game.engine.flow import apply, start
from game.engine.moves import pass_move, play_move, sam_move
from game.engine.plays import plays_in
from game.engine.reconstruct import view_from_moves
from game.engine.record import Game, Record, Seat
from game.engine.record_json import check_record, record_to_json
from game.engine.refusals import Refusal
from game.engine.replay import advance
from game.engine.rules import PRESETS, Rules, rules_from_json, rules_to_json
from game.engine.scoring import result_of
from game.engine.view import ONLOOKER, could_chop, legal_jumps, legal_moves, may_call_sam, view_of
from tests.engine.strategies import any_game, any_rules, clumped_hands, random_game, redealt

quick = settings(max_examples=100, derandomize=True, deadline=None, database=None)


GAMES = any_game(any_rules() | st.sampled_from(list(PRESETS.values())))


@quick
@given(GAMES)
def test_cards_are_conserved_and_scores_sum_to_zero(states):
    for state in states:
        view = view_of(state, ONLOOKER)
        assert sum(state.hands) + sum(view.played) == sum(state.dealt)
        assert all(laid.play.cards & ~view.played[laid.seat] == 0 for laid in state.pile)
    result = result_of(states[-1])
    assert sum(result.scores) == 0
    assert sorted(result.ranking) == list(range(states[-1].players))
    assert result.ranking[0] == result.winner


@quick
@given(GAMES)
def test_a_record_survives_writing_and_reading(states):
    end = states[-1]
    seats = tuple(Seat(f"Ánh {seat}") for seat in range(end.players))
    record = Record(end.rules, seats, (Game(end.dealt, end.leader, end.moves),), id="a")
    assert check_record(json.loads(json.dumps(record_to_json(record)))) == (
        record,
        (result_of(end),),
    )


@quick
@given(GAMES, st.integers(0, 999))
def test_generated_moves_are_exactly_the_accepted_ones(states, pick):
    small = [state for state in states if min(h.bit_count() or 99 for h in state.hands) <= 8]
    assume(small)
    state = small[pick % len(small)]
    for seat, hand in enumerate(state.hands):
        if hand.bit_count() > 8:
            continue
        sets = [mask_of(c) for n in range(1, 9) for c in combinations(cards_in(hand), n)]
        tried = [pass_move(seat), *(play_move(seat, cards) for cards in sets)]
        view = view_of(state, seat)
        assert accepted(state, sam_move(seat)) == may_call_sam(view)
        assert could_chop(view, seat) or seat == state.turn or not legal_moves(view)
        assert {move.cards for move in tried if accepted(state, move)} == {
            move.cards for move in legal_moves(view)
        }
        assert {cards for cards in sets if accepted(state, play_move(seat, cards, jump=True))} == {
            play.cards for play in legal_jumps(view)
        }


def accepted(state, move):
    return not isinstance(apply(state, move), Refusal)


def stuck_at_once(preset):
    """A game that goes on after its first play has left a seat with only a 2."""
    hands = list(map(parse_cards, ("3S 2H", "4S 9D KC", "5S 6D JC")))
    state, _ = advance(start(PRESETS[preset], hands, 0), play_move(0, parse_cards("3S")))
    assert state.stuck
    assert not state.over
    return random_game(state, Random(1))


def leaks(states, view_of):
    """Whether any seat's view changes when the cards that it has not seen are dealt afresh."""
    rng = Random(1)
    return any(
        view_of(redealt(state, seat, rng), seat) != view_of(state, seat)
        for state in states[:-1:3]
        for seat in (ONLOOKER, *range(state.players))
    )


@quick
@given(GAMES)
def test_redealing_unseen_cards_leaves_the_view_unchanged(states):
    assert not leaks(states, view_of)


@pytest.mark.parametrize(
    "planted",
    [
        lambda state: {"known": tuple(hand & -hand for hand in state.hands)},
        lambda state: {"played": state.dealt},
        lambda state: {"hand": state.hands[0]},
        lambda state: {"opening_card": state.opening_card},
        lambda state: {"shown": state.hands},
    ],
)
def test_a_planted_leak_is_found(planted):
    rng = Random(1)
    states = random_game(start(Rules(), deal(Rules(), 3, rng)), rng)
    assert leaks(states, lambda state, seat: view_of(state, seat)._replace(**planted(state)))


@quick
@given(GAMES)
@example(stuck_at_once("northern"))
@example(stuck_at_once("sam"))
def test_a_view_can_be_rebuilt_from_the_moves(states):
    assume(not states[0].rules.cheating)
    for state in states[:-1]:
        for seat in state.active:
            view = view_of(state, seat)
            if not legal_moves(view):
                continue
            told = view_from_moves(view.rules, seat, view.hand, view.dealt, view.leader, view.moves)
            if view.stuck:
                # Nobody is told that a seat is stuck, and the moves may not show it yet.
                assert told.counts == view.counts
            else:
                assert told == view._replace(coverer=None)


@quick
@given(any_rules(), st.integers(0, 999))
def test_no_two_plays_beat_each_other(rules, seed):
    rng = Random(seed)
    mine, yours = (plays_in(hand, rules) for hand in clumped_hands(2, rng, rules))
    for a, b in zip(rng.choices(mine, k=200), rng.choices(yours, k=200), strict=True):
        assert not (beats(a, b, rules) and beats(b, a, rules))
        assert not beats(a, a, rules)


@quick
@given(any_rules())
def test_rules_survive_writing_and_reading(rules):
    assert rules_from_json(rules_to_json(rules)) == rules
