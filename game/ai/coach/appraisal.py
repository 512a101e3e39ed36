"""The search's candidates, with chances fit to be shown to a player."""

from collections.abc import Iterable

from game.ai.search import Candidate, affordable_effort, analyse
from game.engine.moves import Move
from game.engine.view import View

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
