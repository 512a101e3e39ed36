"""Who sits at the tables that lessons, puzzles and shared deals set up."""

from collections.abc import Sequence

from game.engine.record import Game, Record, Seat
from game.i18n.names import numbered_player
from game.scenes.setup.seating import (
    enrolled,
    new_bot,
    new_person,
    remembered_table,
)
from game.ui.scene import AppLike


def learner(app: AppLike) -> Seat:
    """The person who last played here."""
    people = (seat for seat in remembered_table(app.store).seats if not seat.bot)
    return next(people, None) or new_person(app.store, ())


def enrolled_learner(app: AppLike) -> Seat:
    """The learner, for a game that is kept: a newcomer gets a profile, as under Play."""
    return enrolled(app.store, learner(app))


def usual_levels(app: AppLike) -> list[str]:
    """The levels of the opponents at the last table, repeated to fill any table."""
    levels = [seat.bot for seat in remembered_table(app.store).seats if seat.bot] or ["normal"]
    return (levels * 3)[:3]


def against_bots(person: Seat, place: int, levels: Sequence[str]) -> tuple[Seat, ...]:
    """A table with the person in that seat and a bot of each level in the others."""
    bots: list[Seat] = []
    for level in levels:
        bots.append(new_bot([person, *bots], level))
    return (*bots[:place], person, *bots[place:])


def first_person(seats: Sequence[Seat]) -> int | None:
    return next((place for place, seat in enumerate(seats) if not seat.bot), None)


def named_seats(record: Record) -> tuple[Seat, ...]:
    """The record's seats, with a name for each that a hand-written record left without."""
    return tuple(
        seat if seat.name.strip() else seat._replace(name=numbered_player(place))
        for place, seat in enumerate(record.seats, start=1)
    )


def retried(app: AppLike, record: Record, game: Game, seat: int) -> Record:
    """A new match that starts from a game already seen, with a person in that seat.

    If a bot sat there, the first person changes places with it.
    """
    seats = list(named_seats(record))
    if seats[seat].bot:
        person = first_person(seats)
        if person is None:
            seats[seat] = enrolled_learner(app)
        else:
            seats[seat], seats[person] = seats[person], seats[seat]
    return Record(record.rules, tuple(seats), (game._replace(assisted=True),))
