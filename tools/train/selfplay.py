"""The value network plays every seat, and learns from each game."""

from game.ai.kernel.features import FACTS, describe
from game.ai.kernel.game import Game, scores_of, winner_of
from game.ai.kernel.playout import advance
from game.ai.kernel.shapes import FLAT
from game.ai.weights import family_of, swing_of
from tools.train.learner import Learner

_NUMBERS = list(range(FACTS))
_HEAT = 0.008
"""The noise added to each move's value, in swings, so that close choices are all tried."""


def play(learner: Learner, game: Game, with_forced_moves: bool) -> None:
    ruleset, seats, decide = game.ruleset, game.seats, learner.decide
    swing, family = swing_of(ruleset, game.players), family_of(ruleset)
    head = int(ruleset.scoring != FLAT or ruleset.cover)
    while not game.over:
        moves = game.moves(True)
        pick = 0
        if len(moves) > 1 or with_forced_moves:
            if game.leading:
                game.settle_chops()
            seat = game.turn
            banked = seats[seat].chop_points / swing
            pick = decide(
                describe(game, moves, _NUMBERS), seat, head, family, game.out, banked, _HEAT
            )
        advance(game, moves[pick])
    learner.finish([score / swing for score in scores_of(game)], winner_of(game))
