"""Positions for the bots' tests."""

from dataclasses import replace
from random import Random

from hypothesis import strategies as st

from game.ai.position import game_of, to_kernel
from game.engine.cards import parse_cards
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.move_json import move_from_json
from game.engine.replay import advance
from game.engine.rules import parse_rules
from game.engine.view import view_of
from tests.engine.strategies import any_rules, clumped_hands, random_game


@st.composite
def honest_games(draw):
    """Every state of a game of random moves, under any rules that bring no fines."""
    rng = Random(draw(st.integers(0, 2**32)))
    rules = replace(draw(any_rules()), cheating=False, last_card="auto", instant=frozenset())
    players = draw(st.integers(2, 4))
    hands = deal(rules, players, rng) if rng.random() < 0.25 else clumped_hands(players, rng, rules)
    return random_game(start(rules, hands, rng.choice([None, *range(players)])), rng)


def position(rules, hands, moves=(), seat=None):
    """The view after these moves, with seat 0 leading; by default of the seat on turn."""
    state = start(parse_rules(rules), [parse_cards(hand) for hand in hands], 0)
    for move in moves:
        state, _ = advance(state, move_from_json(move))
    return view_of(state, state.turn if seat is None else seat)


def dealt_game(state):
    """The kernel's game with every hand filled in."""
    game = game_of(view_of(state, state.turn))
    for seat, hand in zip(game.seats, state.hands, strict=True):
        seat.hand = to_kernel(hand, state.rules)
    return game
