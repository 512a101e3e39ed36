"""Each person's games and points, before anyone is ranked."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from game.evening.model import Evening


class GuestPlace(NamedTuple):
    person: str
    place: int
    """From 1, and shared by equals. It is 0 for someone who has yet to play."""
    games: int
    wins: int
    points: int
    """With any head start and adjustments."""
    average: Fraction
    """Points a game, which decides the order."""
    made_up: int
    """The games that were counted as ordinary ones, because they played so few."""


def tally(evening: Evening) -> list[GuestPlace]:
    """For whoever is here or has played, with no places yet.

    One lucky game must not win the night. Whoever has played fewer than half as many games as
    the busiest person is made up to that number with games of the people's mean score.
    Bots are left out of it, since nobody is ranked against them.
    """
    points = {guest.id: guest.head_start for guest in evening.guests}
    played: dict[str, list[int]] = {person: [] for person in points}
    scores: list[int] = []
    for game in evening.counted:
        seat_numbers = game.seat_numbers
        for person, scored in game.points_by_person.items():
            if person in points:
                points[person] += scored
                if game.places:
                    played[person].append(game.places[seat_numbers[person]])
                    scores.append(scored)
    mean = Fraction(sum(scores), len(scores) or 1)
    enough = ceil(max(map(len, played.values()), default=0) / 2)

    def row(person: str) -> GuestPlace:
        games = len(played[person])
        made_up = max(0, enough - games) if games else 0
        average = (points[person] + made_up * mean) / (games + made_up) if games else Fraction()
        return GuestPlace(
            person, 0, games, played[person].count(1), points[person], average, made_up
        )

    return [row(g.id) for g in evening.guests if g.here or played[g.id]]
