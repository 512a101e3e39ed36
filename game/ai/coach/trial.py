"""Lets bots play a deal out, to show what Expert makes of someone's cards."""

from collections.abc import Sequence

from game.ai.coach.hints import SEED
from game.ai.levels import choose
from game.engine.moves import Move
from game.engine.record import Game
from game.engine.replay import advance, final_state
from game.engine.rules import Rules
from game.engine.state import State
from game.engine.view import legal_plays, view_of


def play_on(rules: Rules, game: Game, levels: Sequence[str]) -> Game:
    """The game up to and including Expert's next move, or to its end. Nobody cheats."""
    state = final_state(rules, game)
    while not state.over:
        move = next_move(state, levels)
        state, _ = advance(state, move)
        if levels[move.seat] == "expert":
            break
    return game._replace(moves=state.moves)


def next_move(state: State, levels: Sequence[str], seed: int = SEED) -> Move:
    """The first chop out of turn that a bot accepts, or else the move of the seat on turn."""
    owner = state.pile[-1].seat if state.pile else 0
    for step in range(1, state.players if state.rules.chops_out_of_turn else 0):
        seat = (owner + step) % state.players
        view = view_of(state, seat)
        if seat != state.turn and legal_plays(view):
            chop = choose(levels[seat], view, seed)
            if chop.cards:
                return chop
    if state.turn is None:
        raise ValueError("the game is over")
    return choose(levels[state.turn], view_of(state, state.turn), seed)
