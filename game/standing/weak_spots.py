"""The themes that have cost a person most in their recent games, and whether that is changing."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

from game.engine.themes import Theme

FEWEST_GAMES = 10
MOST_GAMES = 40
SHOWN = 3
_FEWEST_FOR_A_TREND = 20
_FEWEST_LAPSES = 2
"""One slip is not a habit."""
_CLEAR_CHANGE = 2.0
"""In standard errors."""


class GameCosts(NamedTuple):
    """The expected points that a person gave away in one game."""

    checksum: int
    played: float  # seconds since 1970
    points: Mapping[Theme, float]
    deal: int = 0
    """A checksum of its cards, which all tries at them share. It is 0 if that is not known."""


class Trend(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    STEADY = "steady"
    UNKNOWN = "unknown"


class WeakSpot(NamedTuple):
    theme: Theme
    points: float
    """Lost in an average game."""
    games: int
    """How many of the games it cost something in."""
    trend: Trend


def once_each(games: Iterable[GameCosts]) -> list[GameCosts]:
    """Oldest first. Tries at one deal may share moves, so they are one game, at its costliest."""
    deals: dict[int, GameCosts] = {}
    for game in sorted(games, key=lambda each: (each.played, each.checksum)):
        first = deals.setdefault(key := game.deal or game.checksum, game)
        worse = {theme: n for theme, n in game.points.items() if n > first.points.get(theme, 0)}
        deals[key] = first._replace(points={**first.points, **worse})
    return list(deals.values())


def games_needed(games: Sequence[GameCosts]) -> int:
    """How many more it takes before `weak_spots` will say anything."""
    return max(0, FEWEST_GAMES - len(games))


def games_to_a_trend(games: Sequence[GameCosts]) -> int:
    """How many more it takes before a weak spot's trend is known."""
    return max(0, _FEWEST_FOR_A_TREND - len(games))


def weak_spots(games: Sequence[GameCosts]) -> list[WeakSpot]:
    """The costliest first. `games` are in the order in which they were played."""
    spots = []
    for theme in () if games_needed(games) else Theme:
        costs = [game.points.get(theme, 0.0) for game in games]
        if (lapses := sum(cost > 0 for cost in costs)) >= _FEWEST_LAPSES:
            spots.append(WeakSpot(theme, fmean(costs), lapses, _trend(costs)))
    return sorted(spots, key=lambda spot: -spot.points)[:SHOWN]


def _trend(costs: Sequence[float]) -> Trend:
    if len(costs) < _FEWEST_FOR_A_TREND:
        return Trend.UNKNOWN
    earlier, later = costs[: len(costs) // 2], costs[len(costs) // 2 :]
    change = fmean(later) - fmean(earlier)
    error = sqrt(variance(earlier) / len(earlier) + variance(later) / len(later))
    if abs(change) <= _CLEAR_CHANGE * error:
        return Trend.STEADY
    return Trend.WORSE if change > 0 else Trend.BETTER
