"""How each seat did in a game, in the form that history and statistics keep."""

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


def standings_of(
    seats: tuple[Seat, ...], game: Game, state: State, result: Result
) -> tuple[Standing, ...]:
    """Losers who are left with as many cards as each other, or all frozen, share a place."""

    def level(seat: int) -> object:
        if seat in state.frozen:
            return "frozen"
        still_in = seat in state.active and seat != result.winner
        return ("holding", state.hands[seat].bit_count()) if still_in else seat

    levels = [level(seat) for seat in result.ranking]
    return tuple(
        Standing(
            seat,
            place=levels.index(level(index)) + 1,
            points=result.scores[index],
            luck=game.luck[index] / 100 if game.luck else None,
        )
        for index, seat in enumerate(seats)
    )
