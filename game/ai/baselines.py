"""Two fixed yardsticks for the arena. Changing either makes earlier figures incomparable."""

from game.ai.kernel import playout
from game.ai.kernel.dice import Dice
from game.ai.position import Decision

FLAT_DEALS = 300


def greedy_move(decision: Decision, dice: Dice) -> int:
    """The lowest answer, or the longest lead with the lowest card. It never chooses to pass."""
    return playout.greedy_move(decision.game, decision.moves)


def flat_move(decision: Decision, dice: Dice) -> int:
    """The move that wins most often when the unseen cards are dealt at random."""
    return playout.flat_move(decision.dealer, decision.moves, dice, FLAT_DEALS)
