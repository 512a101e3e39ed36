"""How each seat did in a game, in the form that history and statistics keep."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.engine.record import Game, Seat
from game.engine.scoring import Result
from game.engine.state import State

GUEST = "guest:"


class Standing(NamedTuple):
    seat: Seat
    place: int  # from 1; 0 in a match that is unfinished
    points: int
    luck: float | None = None  # the share of hands that the dealt one beats

    @property
    def player(self) -> str | None:
        return player_of(self.seat)


def player_of(seat: Seat) -> str | None:
    """Whose statistics a seat counts towards: a profile, a guest known by name, or nobody."""
    if seat.bot or not (seat.profile or seat.name):
        return None
    return seat.profile or GUEST + seat.name


def places_of(
    result: Result, cards_left: Sequence[int], frozen: Collection[int], stuck: Collection[int] = ()
) -> tuple[int, ...]:
    """Each seat's place, from 1. Losers who hold as many cards go by points, or share a place."""

    def level(seat: int) -> object:
        holding = cards_left[seat] and seat != result.winner and seat not in stuck
        return "frozen" if seat in frozen else ("holding", cards_left[seat]) if holding else seat

    levels = [level(seat) for seat in result.ranking]
    ranks = [(levels.index(level(seat)), -score) for seat, score in enumerate(result.scores)]
    return tuple(1 + sum(other < rank for other in ranks) for rank in ranks)


def standings_of(
    seats: tuple[Seat, ...], game: Game, state: State, result: Result
) -> tuple[Standing, ...]:
    cards_left = [hand.bit_count() for hand in state.hands]
    places = places_of(result, cards_left, state.frozen, state.stuck)
    return tuple(
        Standing(seat, places[n], result.scores[n], game.luck[n] / 100 if game.luck else None)
        for n, seat in enumerate(game.played_by(seats))
    )
