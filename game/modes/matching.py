"""The characters whom Play seats: those nearest to the strength of whoever is playing."""

from collections.abc import Sequence
from math import log10
from random import Random

from game.characters import Character, roster
from game.engine.record import Seat
from game.journey.stops import stops
from game.storage.careers import Career

MATCHED = Seat("", "normal", character="matched")
"""In the last table, it stands for an opponent whom the game chose, and will choose again."""
_NEWCOMER = 900
_NEWCOMERS_DUELS = 12
"""A newcomer's strength counts for this many duels, so that one result moves it little."""
_ENOUGH_RATED_GAMES = 10
_CANDIDATES = 5


def strength_of(career: Career | None) -> float:
    """Their rating or, until it has settled, what their own play against characters suggests."""
    if career and career.rating and career.rating.games >= _ENOUGH_RATED_GAMES:
        return career.rating.value
    faced, duels, won = float(_NEWCOMER * _NEWCOMERS_DUELS), _NEWCOMERS_DUELS, _NEWCOMERS_DUELS / 2
    for name, tally in career.unaided.items() if career else ():
        if name in roster():
            decided = tally.wins + tally.losses
            faced += roster()[name].rating * decided
            duels, won = duels + decided, won + tally.wins
    return faced / duels + 400 * log10(won / (duels - won))


def matched(career: Career | None, others: Sequence[Seat]) -> list[Character]:
    """The few who are nearest and could join `others`, in an order that each game changes.

    The people of Tết are kept for the journey's end.
    """
    strength = strength_of(career)
    taken = {key for seat in others for key in (seat.character, seat.avatar, seat.name.casefold())}
    forms = [
        min(
            (each, each.at_full_strength)[: 1 + each.champion],
            key=lambda c: abs(c.rating - strength),
        )
        for each in roster().values()
        if each.stop != stops()[-1].id
        and taken.isdisjoint((each.id, each.portrait, each.name.casefold()))
    ]
    Random(sum(tally.games for tally in career.against.values()) if career else 0).shuffle(forms)
    nearest = sorted(forms, key=lambda each: abs(each.rating - strength))[:_CANDIDATES]
    return [each for each in forms if each in nearest]
