"""Who sits at the tables that lessons, puzzles and shared deals set up."""

from collections.abc import Sequence

from game.engine.record import Game, Record, Seat
from game.i18n.language import _
from game.scenes.setup.seating import (
    new_bot,
    new_person,
    profile_named,
    remembered_table,
    seat_for,
    unused_colour,
)
from game.ui.board.plates import short_names
from game.ui.scene import AppLike


def learner(app: AppLike) -> Seat:
    """The person who last played here."""
    people = (seat for seat in remembered_table(app.store).seats if not seat.bot)
    return next(people, None) or new_person(app.store, ())


def player(app: AppLike) -> Seat:
    """The learner, for a game that is kept: a newcomer gets a profile, as under Play."""
    seat, store = learner(app), app.store
    known = store.profiles.get(seat.profile) or profile_named(store, seat.name)
    return seat_for(known or store.profiles.add(seat.name, seat.avatar, unused_colour(store)))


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


def named_seats(record: Record) -> tuple[Seat, ...]:
    """The record's seats, with a name for each that a hand-written record left without."""
    return tuple(
        seat if seat.name.strip() else seat._replace(name=_("Player {n}").format(n=place))
        for place, seat in enumerate(record.seats, start=1)
    )


def names_in(record: Record) -> list[str]:
    return short_names(named_seats(record))


def retried(app: AppLike, record: Record, game: Game, seat: int) -> Record:
    """A new match that starts from a game already seen, with a person in that seat.

    If a bot sat there, the first person changes places with it.
    """
    seats = list(named_seats(record))
    if seats[seat].bot:
        person = next((place for place, sitter in enumerate(seats) if not sitter.bot), None)
        if person is None:
            seats[seat] = player(app)
        else:
            seats[seat], seats[person] = seats[person], seats[seat]
    return Record(record.rules, tuple(seats), (game._replace(assisted=True),))
