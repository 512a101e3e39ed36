"""How each seat did in a game, in the form that history and statistics keep."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.engine.cards import TWOS
from game.engine.events import Event, Happening
from game.engine.record import Record, Seat
from game.engine.replay import final_state, steps
from game.engine.scoring import result_of
from game.engine.state import Charge, State
from game.engine.view import ONLOOKER, view_of

GUEST = "guest:"
LAST, UNPLACED = "last", "unplaced"


class Fact(StrEnum):
    """What is counted for each person in each game."""

    CHOP = "chop"
    CHOPPED = "chopped"
    FROZEN = "frozen"
    ROTTEN_TWO = "rotten-two"
    INSTANT_WIN = "instant-win"


class Standing(NamedTuple):
    seat: Seat
    place: int  # from 1; 0 in a match that is unfinished
    points: int
    luck: float | None = None  # the share of hands that the dealt one beats
    frozen: bool = False
    stood_in_for: Seat | None = None  # whose seat it was, if `seat` is a bot that played for them
    unplaced: str | None = None  # an `Unplaced`, if `place` only says that they did not win
    last: bool = False  # in a game, as `View.earned_places` has it

    @property
    def player(self) -> str | None:
        return player_of(self.seat)


class Outcome(NamedTuple):
    standings: tuple[Standing, ...]
    facts: Sequence[Counter[str]]
    end: State
    story: Sequence[Event]


def player_of(seat: Seat) -> str | None:
    """Whose statistics a seat counts towards: a profile, a guest known by name, or nobody."""
    if seat.bot or not (seat.profile or seat.name):
        return None
    return seat.profile or GUEST + seat.name


def ending_of(standing: Standing) -> str:
    """The place, or `LAST` at any size of table."""
    return UNPLACED if standing.unplaced else LAST if standing.last else str(standing.place)


def outcome_of(alone: Record) -> Outcome | None:
    """From the record of one game. None if it is unfinished."""
    (game,) = alone.games
    facts: list[Counter[str]] = [Counter() for _ in alone.seats]
    played = list(steps(alone.rules, game))
    state = played[-1][0]
    result = result_of(state)
    if result is None:
        return None
    story = [event for _, events in played for event in events]
    for event in story:
        if event.kind is Happening.CHOPPED and event.other not in (None, event.seat):
            facts[event.seat][Fact.CHOP] += 1
            facts[event.other or 0][Fact.CHOPPED] += 1
        elif event.kind is Happening.FROZEN:
            facts[event.seat][Fact.FROZEN] += 1
        elif event.kind is Happening.INSTANT_WIN:
            facts[event.seat][Fact.INSTANT_WIN] += 1
    for line in result.lines:
        if line.charge is Charge.ROT and line.points < 0 and line.cards & TWOS:
            facts[line.seat][Fact.ROTTEN_TWO] = (line.cards & TWOS).bit_count()
    view = view_of(state, ONLOOKER)
    places, earned = view.places, view.earned_places
    standings = (
        Standing(
            seat,
            places[n],
            result.scores[n],
            luck=game.luck[n] / 100 if game.luck else None,
            frozen=n in state.frozen,
            stood_in_for=None if seat == alone.seats[n] else alone.seats[n],
            unplaced=view.unplaced(n),
            last=earned[n] == state.players,
        )
        for n, seat in enumerate(game.played_by(alone.seats))
    )
    return Outcome(tuple(standings), facts, state, story)


def points_if_left(alone: Record, seat: int) -> tuple[int, ...]:
    """An unfinished game's order, with that seat behind everyone who is still playing."""
    state = final_state(alone.rules, alone.games[-1])
    points = {n: 1 for n in state.active if n != seat}
    points |= {n: 1 + state.players - place for place, n in enumerate(state.out)}
    return tuple(points.get(n, 0) for n in range(state.players))
