"""The one standing of an evening. Every screen, and the podium, shows this."""

from fractions import Fraction
from itertools import groupby

from game.evening.knockout import bracket_of, stages
from game.evening.model import Evening, worked_out_once
from game.evening.tally import GuestPlace, tally


@worked_out_once
def standing(evening: Evening) -> tuple[GuestPlace, ...]:
    """Best first, by points a game, so that time on the bench neither helps nor hurts.

    A knock-out ranks by how far each person got before it looks at points. The final's places
    stand by themselves, so that games played after it cannot change its medals. Someone who is
    still in comes above anyone who is out, even before their first game gives them a place.
    """
    rows, bracket = tally(evening), bracket_of(evening)
    in_final = bracket.places if bracket else {}
    reached = stages(evening)

    def merit(row: GuestPlace) -> tuple[bool, float, bool, Fraction]:
        if row.person in in_final:
            return True, -in_final[row.person], True, Fraction()
        return False, reached.get(row.person, 0), bool(row.games), row.average

    placed: list[GuestPlace] = []
    for _merit, equals in groupby(sorted(rows, key=merit, reverse=True), merit):
        place = len(placed) + 1
        placed += [r._replace(place=place if r.games else 0) for r in equals]
    return tuple(placed)
