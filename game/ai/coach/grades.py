"""How a decision is graded."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.motives import Motive
from game.engine.moves import Move


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


_THRESHOLDS = ((Grade.BLUNDER, 0.14, 3), (Grade.MISTAKE, 0.05, 3), (Grade.INACCURACY, 0.005, 2))
"""Each grade needs this much loss beyond this many standard errors of sampling noise."""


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


def grade_of(loss: float, error: float) -> Grade:
    """The grade of a move that was not the best one."""
    earned = (grade for grade, least, errors in _THRESHOLDS if loss - errors * error >= least)
    return next(earned, Grade.GOOD)
