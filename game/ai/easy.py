"""A beginner: sheds low cards, overlooks runs, breaks up good cards and spends 2s too soon."""

from game.ai.guards import safe_moves
from game.ai.kernel.dice import Dice
from game.ai.kernel.playout import greedy_move
from game.ai.position import Decision


def easy_move(decision: Decision, dice: Dice) -> int:
    game, moves = decision.game, decision.moves
    if decision.hand in moves:
        return decision.hand
    # A beginner often forgets about a last card, but not about one that they have seen.
    if any(decision.view.known) or dice.below(2):
        moves = safe_moves(decision)
    plays = [cards for cards in moves if cards]
    if not plays:
        return 0
    slip = dice.below(100)
    if slip < 8:
        return moves[dice.below(len(moves))]
    if game.leading and slip < 35:
        plays = [cards for cards in plays if cards.bit_count() <= 2] or plays
    return greedy_move(game, plays) or plays[0]
