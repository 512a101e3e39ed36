"""Hints: Expert's move and the next choices, each with its chance and a reason."""

from collections.abc import Iterable
from typing import NamedTuple

from game.ai.coach.reasons import motive_for
from game.ai.levels import fallback, playing_level
from game.ai.network import rate_moves
from game.ai.plain import plain_move
from game.ai.position import kernel_knows
from game.ai.search import Candidate, affordable_effort, analyse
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
    if not kernel_knows(view.rules):
        return _plain_hints(view)
    best = appraise(view, SEED)[:CHOICES]
    return [Hint(each.move, each.chance, motive_for(view, each.move)) for each in best]


def quick_hints(view: View) -> list[Hint]:
    """The network's hints, with no search, for when the worker fails."""
    if not kernel_knows(view.rules):
        return _plain_hints(view)
    if playing_level("hard", view.rules) != "hard":
        move = fallback(view, SEED)
        return [Hint(move, 0.0, motive_for(view, move))]
    best = rate_moves(view)[:CHOICES]
    return [Hint(each.move, each.chance, motive_for(view, each.move)) for each in best]


def _plain_hints(view: View) -> list[Hint]:
    move = plain_move(view)
    shed = Motive(Why.SHEDS_MANY, number=move.cards.bit_count())
    return [Hint(move, 0.0, shed if move.cards else Motive(Why.NO_ANSWER))]


_CAUTION = 0.86
"""Scales the odds, since the best of several estimates runs high. See `tools.review_check`."""


def appraise(
    view: View, seed: int, effort: float | None = None, include: Iterable[Move] = ()
) -> list[Candidate]:
    """Like `analyse`. Without `effort` the search is as deep as Expert's."""
    candidates = analyse(view, seed, effort or affordable_effort(), include)
    return [each._replace(chance=_tempered(each.chance)) for each in candidates]


def _tempered(chance: float) -> float:
    return chance * _CAUTION / (chance * _CAUTION + (1 - chance))
