"""Hints: Expert's move and the next choices, each with its chance and a reason."""

from typing import NamedTuple

from game.ai.coach.reasons import motive_for
from game.ai.plain import plain_move
from game.ai.position import kernel_knows
from game.engine.motives import Motive, Why
from game.engine.moves import Move
from game.engine.view import View

SEED = 0
"""Shared with the review, so that a position has one best move and a hint is graded best."""
CHOICES = 3


class Hint(NamedTuple):
    move: Move
    chance: float
    motive: Motive


def hints(view: View) -> list[Hint]:
    """Best first. Off turn they are about the chop on offer, and a pass declines it."""
    from game.ai.coach.appraisal import appraise  # for the worker only

    if not kernel_knows(view.rules):
        return _plain_hints(view)
    best = appraise(view, SEED)[:CHOICES]
    return [Hint(each.move, each.chance, motive_for(view, each.move)) for each in best]


def quick_hints(view: View) -> list[Hint]:
    """The network's hints, with no search, for when the worker fails."""
    from game.ai.network import rate_moves

    if not kernel_knows(view.rules):
        return _plain_hints(view)
    best = rate_moves(view)[:CHOICES]
    return [Hint(each.move, each.chance, motive_for(view, each.move)) for each in best]


def _plain_hints(view: View) -> list[Hint]:
    move = plain_move(view)
    shed = Motive(Why.SHEDS_MANY, number=move.cards.bit_count())
    return [Hint(move, 0.0, shed if move.cards else Motive(Why.NO_ANSWER))]
