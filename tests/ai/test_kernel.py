"""The kernel is held to the engine, under every rule option."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.kernel import plan
from game.ai.kernel.deals import Rng
from game.ai.kernel.scoring import scores_of
from game.ai.kernel.shapes import classify
from game.ai.position import from_kernel, game_of, ruleset_of, to_kernel
from game.engine import shapes
from game.engine.cards import DECK, cards_in, mask_of, parse_cards
from game.engine.moves import Kind
from game.engine.rules import PRESETS
from game.engine.scoring import result_of
from game.engine.view import legal_plays, view_of
from tests.ai.games import dealt_game, honest_games, position
from tests.engine.strategies import any_rules, clumped_hands


def strengths(plays):
    return {(play.shape, play.size, play.power) for play in plays}


@given(any_rules(), st.integers(0, 2**32))
@settings(max_examples=50, deadline=None)
def test_the_same_sets_of_cards_are_plays(rules, seed):
    rng = Random(seed)
    for hand in clumped_hands(4, rng, rules):
        for _ in range(10):
            cards = mask_of(rng.sample(cards_in(hand), rng.randint(1, hand.bit_count())))
            code = classify(ruleset_of(rules), to_kernel(cards, rules))
            assert bool(code) == bool(shapes.classify(cards, rules))


@given(honest_games())
@settings(max_examples=100, deadline=None)
def test_moves_are_legal_and_reach_every_strength(states):
    for state in states[:-1]:
        rules, game = state.rules, dealt_game(state)
        for seat in state.active:
            legal = {play.cards: play for play in legal_plays(view_of(state, seat))}
            if seat == state.turn:
                made, narrow = game.moves(True), game.moves(False)
                assert (0 in made) == (not state.leading)
                assert set(narrow) <= set(made) or game.ruleset.straights
                assert {from_kernel(cards, rules) for cards in narrow} <= {0, *legal}
                assert any(narrow) == bool(legal)
            else:
                made = game.chops(seat) if state.fresh else []
            assert len(made) == len(set(made))
            plays = [legal[from_kernel(cards, rules)] for cards in made if cards]
            if not game.ruleset.straights:
                assert strengths(plays) == strengths(legal.values())
            elif legal and not state.opening_card:
                # Some suits of a straight make it a straight flush, so only the best is sure.
                assert max(p.power for p in plays) == max(p.power for p in legal.values())


@given(honest_games(), st.floats(0, 1))
@settings(max_examples=250, deadline=None)
def test_a_game_joined_at_any_move_flows_and_scores_alike(states, when):
    if len(states) == 1:
        return
    states = states[int(when * (len(states) - 2)) :]
    game = dealt_game(states[0])
    for state in states[1:]:
        move = state.moves[-1]
        cards = to_kernel(move.cards, state.rules)
        if move.kind is Kind.SAM:
            game.call_sam(move.seat)
        elif move.kind is Kind.PLAY and move.seat != game.turn:
            game.chop(move.seat, cards)
        else:
            game.move(cards)
        assert game.over == state.over
        assert tuple(seat.number for seat in game.seats if seat.active) == state.active
        assert state.over or (game.turn, game.leading) == (state.turn, state.leading)
    result = result_of(states[-1])
    assert (game.winner, tuple(scores_of(game))) == (result.winner, result.scores)


def test_a_cover_made_before_the_game_was_joined_still_counts():
    moves = [(0, "4S"), (1, "5S")]
    view = position("viet-cong,cover=true", ["4S KS", "5S", "6S 7S"], map(list, moves))
    assert game_of(view).coverer == 0


def test_plans_take_the_fewest_turns():
    def turns(preset, hand):
        rules = PRESETS[preset]
        return plan.turns_in(plan.plan_of(ruleset_of(rules), to_kernel(parse_cards(hand), rules)))

    assert turns("classic", "3S 4S 5S 5H 6S 7S") == 2
    assert turns("classic", "3S 3H 4S 4H 5S 5H KS AS 2S") == 4
    assert turns("northern", "3S 4S 5S 6H 9S 9H") == 4
    assert turns("big-two", "3S 3H 3D 9S 9H 4C 6C 8C JC KC") == 2
    assert turns("taiwan", "3S 3H 3D 4C 6C 8C JC KC") == 7
    assert turns("zheng", "3S 3H 4S 4H 5S 5H BJ RJ") == 2
    assert turns("sam", "3S 4H 9D AS 2H") == 2


def test_dice_draw_every_card_equally_often():
    rng, seen = Rng(1), [0] * 52
    for _ in range(1000):
        hand = rng.cards(DECK, 13)
        assert hand.bit_count() == 13
        for card in cards_in(hand):
            seen[card] += 1
    assert sum((times - 250) ** 2 / 187.5 for times in seen) < 95
