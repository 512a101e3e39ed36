"""The one standing of an evening. Every screen, and the podium, shows this."""

from fractions import Fraction
from itertools import groupby
from math import ceil
from typing import NamedTuple

from game.evening.knockout import bracket_of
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


def standing(evening: Evening) -> list[GuestPlace]:
    """Best first, by points a game, so that time on the bench neither helps nor hurts.

    One lucky game must not win the night. Whoever has played fewer than half as many games as
    the busiest person is made up to that number with games of the evening's mean score.
    A knock-out ranks by how far each person got before it looks at points.
    """
    points = {guest.id: guest.head_start for guest in evening.guests}
    played: dict[str, list[int]] = {person: [] for person in points}
    scores: list[int] = []
    for game in evening.counted:
        scores += game.points if game.places else ()
        for number, seat in enumerate(game.seats):
            if seat.profile in points:
                points[seat.profile] += game.points[number]
                played[seat.profile] += game.places[number : number + 1]
    mean = Fraction(sum(scores), len(scores) or 1)
    enough = ceil(max(map(len, played.values()), default=0) / 2)

    def row(person: str) -> GuestPlace:
        games = len(played[person])
        made_up = max(0, enough - games) if games else 0
        average = (points[person] + made_up * mean) / (games + made_up) if games else Fraction()
        return GuestPlace(
            person, 0, games, played[person].count(1), points[person], average, made_up
        )

    rows = [row(g.id) for g in evening.guests if g.here or played[g.id]]
    reached = _reached(evening)
    merit = {r.person: (reached.get(r.person, 0), r.average) for r in rows if r.games}
    ranked = sorted((r for r in rows if r.games), key=lambda r: merit[r.person], reverse=True)
    placed: list[GuestPlace] = []
    for _merit, equals in groupby(ranked, lambda r: merit[r.person]):
        place = len(placed) + 1
        placed += [r._replace(place=place) for r in equals]
    return placed + [r for r in rows if not r.games]


def _reached(evening: Evening) -> dict[str, int]:
    """How far each entrant of a knock-out got. More is better."""
    if not (bracket := bracket_of(evening)):
        return {}
    reached = bracket.out | dict.fromkeys(bracket.alive, evening.round + 1)
    if final := bracket.final:
        for seat, place in zip(final.seats, final.places, strict=True):
            reached[seat.profile] = evening.round + 2 + len(final.seats) - place
    return reached
