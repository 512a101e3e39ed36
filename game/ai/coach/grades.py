"""How a decision is graded, and what a game's grades come to."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from math import exp
from statistics import fmean
from typing import NamedTuple

from game.engine.motives import Motive
from game.engine.moves import Move
from game.engine.themes import Theme


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_fault(self) -> bool:
        return self not in (Grade.BEST, Grade.GOOD)

    @property
    def is_serious(self) -> bool:
        return self in (Grade.MISTAKE, Grade.BLUNDER)


_THRESHOLDS = ((Grade.BLUNDER, 0.14, 3), (Grade.MISTAKE, 0.05, 3), (Grade.INACCURACY, 0.005, 2))
"""Each grade needs this much loss beyond this many standard errors of sampling noise."""
_ACCURACY_SCALE = 0.08
"""The loss that leaves a decision with 37% of its accuracy."""
_DECISIVE = 0.05
MOST_MOMENTS = 2


class Option(NamedTuple):
    """A move, and what its seat could expect from the game after it."""

    move: Move
    chance: float
    points: float


class Judgement(NamedTuple):
    """One decision, judged on what its seat could know then."""

    played: Option
    best: Option
    grade: Grade
    loss: float
    """Expected points given up, as a share of the points between winning and losing."""
    motive: Motive
    """For the best move, against the one played if that is another."""
    gain: float = 0.0
    """On the same scale, what the move made over the obvious one, if it was the best."""


def grade_of(loss: float, error: float) -> Grade:
    """The grade of a move that was not the best one."""
    earned = (grade for grade, least, errors in _THRESHOLDS if loss - errors * error >= least)
    return next(earned, Grade.GOOD)


def accuracy(judged: Sequence[Judgement]) -> float:
    """From 0 to 1, for at least one decision."""
    return fmean(exp(-each.loss / _ACCURACY_SCALE) for each in judged)


def key_moments(judged: Sequence[Judgement]) -> list[int]:
    """Which decisions moved the game most, for worse or for better, the largest first."""
    sizes = [each.loss if each.grade.is_fault else each.gain for each in judged]
    ranked = sorted(range(len(judged)), key=lambda n: (not judged[n].grade.is_serious, -sizes[n]))
    decisive = [n for n in ranked if sizes[n] >= _DECISIVE]
    return decisive[:MOST_MOMENTS] or [n for n in ranked[:1] if judged[n].grade.is_fault]


def costs_by_theme(judged: Iterable[Judgement]) -> dict[Theme, float]:
    """The expected points that each theme's worst fault gave up, the costliest theme first.

    Faults are not added up, because several often risk one stake, such as a single freeze.
    """
    return {theme: _cost(fault) for theme, fault in worst_by_theme(judged).items()}


def worst_by_theme(judged: Iterable[Judgement]) -> dict[Theme, Judgement]:
    """The costliest theme first."""
    worst: dict[Theme, Judgement] = {}
    for each in sorted(judged, key=_cost, reverse=True):
        if each.grade.is_fault and each.motive.theme:
            worst.setdefault(each.motive.theme, each)
    return worst


def _cost(judged: Judgement) -> float:
    return max(0.0, judged.best.points - judged.played.points)
