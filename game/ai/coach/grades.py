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


NOISE = 2
"""Standard errors. Only the part of a loss beyond this counts against a move."""
_THRESHOLDS = ((Grade.BLUNDER, 0.16), (Grade.MISTAKE, 0.05), (Grade.INACCURACY, 0.005))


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
    """For the best move."""


def grade_of(loss: float, error: float) -> Grade:
    """The grade of a move that was not the best one."""
    proven = loss - NOISE * error
    return next((grade for grade, least in _THRESHOLDS if proven >= least), Grade.GOOD)
