"""A person's rating: Glicko's update, on the bots' scale, with the dealt cards as a handicap."""

from collections.abc import Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

from game.engine.rules import Rules

PER_POINT = log(10) / 400
"""Elo's scale: of two players whose points differ, one rated 400 higher has more 10 times to 1."""
DRIFT = 3.0
"""How far a person's strength may move in a game, which keeps the rating from setting hard."""
_ALIKE = 0.35
"""The correlation between one game's duels with two members of a field."""
RANKS = ((0, 10), (850, 10), (920, 10), (980, 10), (1030, 25), (1080, 50), (1130, 100))
"""The rating and the games that each asks for. A short run of luck must not make a master."""


class Handicap(NamedTuple):
    """`tools.rating_check` fits these."""

    cards: float
    """Log odds of scoring more, for each unit of `merit` between two hands."""
    sharper: float
    """Skill tells this much more between equal hands than between any two."""


WINNER_ONLY, EVERY_PLACE = Handicap(0.5, 1.18), Handicap(0.32, 1.12)


class FieldTerms(NamedTuple):
    """How duels with a field count. A game keeps those of its day. `tools.league` checks them."""

    sharper: float = 1.4
    """Skill tells this much more between two who hold the very same cards."""
    weight: float = 0
    """Of each duel, since they share one performance.

    Games that were kept without one weigh their duels by how many were decided. That makes a loss
    to one member outweigh a win over ten, and rates Classic 60 too low.
    """


def field_terms(rules: Rules, members: int) -> FieldTerms:
    sharper = 1.9 if rules.scoring == "flat" else 1.5
    return FieldTerms(sharper, round(1 / (1 + _ALIKE * (members - 1)), 3))


class Rating(NamedTuple):
    value: float = 1000.0
    deviation: float = 150.0
    """How uncertain the value is, as one standard deviation."""
    games: int = 0

    @property
    def margin(self) -> int:
        """As it is shown: the true strength is this near, 19 times in 20."""
        return round(2 * self.deviation)

    @property
    def rank(self) -> int | None:
        """From 0, once there are enough games."""
        value = max(0, round(self.value))
        earned = sum(value >= floor and self.games >= games for floor, games in RANKS)
        return earned - 1 if earned else None


class Entrant(NamedTuple):
    """A seat in a finished game."""

    rating: Rating
    points: int
    luck: float | None = None
    """The share of hands that the dealt one beats."""


class _Duel(NamedTuple):
    won: bool | None  # None for equal points
    odds_against: float
    slope: float  # of the log odds, for each point of rating


def rated(
    me: Entrant,
    others: Sequence[Entrant],
    rules: Rules,
    field: Sequence[Entrant] = (),
    terms: FieldTerms | None = None,
) -> Rating:
    """After the game. If a `field` has played the same cards, the duels are with its members."""
    if field:
        sharper, weight = terms or field_terms(rules, len(field))
        differing = (member for member in field if member.points != me.points)
        duels = [_duel_at(me, member, PER_POINT * sharper) for member in differing]
        return _after(me.rating, duels, weight or 2 / (len(duels) + 2))
    winner_only = rules.scoring == "flat"
    duels = [_duel(me, other, WINNER_ONLY if winner_only else EVERY_PLACE) for other in others]
    if winner_only:  # The losers were not racing each other, so there is one result.
        slope = sum(duel.slope for duel in duels) / len(duels)
        won, odds = all(duel.won for duel in duels), sum(duel.odds_against for duel in duels)
        duels, weight = [_Duel(won, odds, slope)], 1.0
    else:  # One good game beats everyone at once, so its duels are worth less than so many games.
        duels, weight = [duel for duel in duels if duel.won is not None], 3 / (len(others) + 2)
    return _after(me.rating, duels, weight)


def _after(rating: Rating, duels: Sequence[_Duel], weight: float) -> Rating:
    surprise = evidence = 0.0
    for duel in duels:
        expected = 1 / (1 + duel.odds_against)
        surprise += weight * duel.slope * (bool(duel.won) - expected)
        evidence += weight * duel.slope**2 * expected * (1 - expected)
    variance = 1 / (1 / (rating.deviation**2 + DRIFT**2) + evidence)
    return Rating(rating.value + variance * surprise, sqrt(variance), rating.games + 1)


def _duel(me: Entrant, other: Entrant, handicap: Handicap) -> _Duel:
    slope, head_start = PER_POINT, 0.0
    if me.luck is not None and other.luck is not None:
        slope *= handicap.sharper
        head_start = handicap.cards * (merit(me.luck) - merit(other.luck))
    return _duel_at(me, other, slope, head_start)


def _duel_at(me: Entrant, other: Entrant, slope: float, head_start: float = 0) -> _Duel:
    trust = 1 / sqrt(1 + 3 * (slope * other.rating.deviation / pi) ** 2)
    lead = slope * (me.rating.value - other.rating.value) + head_start
    won = None if me.points == other.points else me.points > other.points
    return _Duel(won, exp(-trust * lead), trust * slope)


def merit(luck: float) -> float:
    """Percentiles crowd the best hands together, and their log odds spread them out again."""
    share = min(max(luck, 0), 0.99) + 0.005
    return log(share / (1 - share))
