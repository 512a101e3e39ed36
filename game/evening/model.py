"""What an evening holds. It outlives any match, table or change of rules.

A person is their profile's id. Every change makes a new value, so keeping one is saving it.
"""

from collections.abc import Callable, Collection, Mapping
from enum import StrEnum
from functools import wraps
from hashlib import blake2b
from typing import Any, NamedTuple, TypeVar

from game.engine.record import Seat
from game.engine.rules import Rules

T = TypeVar("T")
MAX_GUESTS, MAX_TABLES = 16, 4
GAP = ""
"""In place of a person: a seat that is empty, or a bot's."""


class Rotation(StrEnum):
    """Who gets up for someone on the bench."""

    LAST = "last"
    WINNER = "winner"
    TURNS = "turns"
    HOST = "host"


class Guest(NamedTuple):
    id: str
    here: bool = True
    """Someone who has gone home keeps their score."""
    on_phone: bool = False
    device: str = ""
    """The digest of their phone's token. It is kept while they play on the laptop."""
    head_start: int = 0
    address: str = ""
    """Where that phone is tonight. Its token from anywhere else has to knock."""


class ScoredGame(NamedTuple):
    """One line of the score: a game that was dealt here or typed in, or an adjustment."""

    seats: tuple[Seat, ...]
    points: tuple[int, ...]
    """By seat."""
    places: tuple[int, ...]
    """By seat, from 1. An adjustment has none, and does not count as a game played."""
    rules: Rules
    table: int = 0
    round: int = 0
    match: str = ""
    """The id of the match file that holds its cards, if the game dealt it."""
    typed: Mapping[str, Any] | None = None
    """What was typed in or corrected, as JSON, so that it can be explained and edited again."""
    struck: bool = False
    edits: int = 0
    """How often it was corrected, struck out or counted again. It tells which copy is later."""
    first_key: str = ""
    """Its `key` before it was first corrected."""
    frozen: tuple[int, ...] = ()
    """The seats that played no card."""
    dealt_as: str = ""
    """The evening's `dealt_as` when the game dealt it."""

    @property
    def key(self) -> str:
        """The same in every copy of the evening, whatever was corrected or whoever was merged."""
        facts = self.round, self.table, [seat.name for seat in self.seats], self.points, self.places
        return self.first_key or blake2b(ascii(facts).encode(), digest_size=6).hexdigest()

    @property
    def slot(self) -> tuple[int, int]:
        return self.round, self.table

    def edited(self, **changes: Any) -> "ScoredGame":
        return self._replace(**changes)._replace(edits=self.edits + 1, first_key=self.key)

    @property
    def seat_numbers(self) -> dict[str, int]:
        """The seat that counts for each person. Two who were later merged keep the first."""
        people = [seat.profile for seat in self.seats]
        return {person: people.index(person) for person in people if person}

    @property
    def points_by_person(self) -> dict[str, int]:
        """What it adds to each total. A merged person keeps both shares of an adjustment."""
        if self.places:
            return {person: self.points[number] for person, number in self.seat_numbers.items()}
        shares = dict.fromkeys((seat.profile for seat in self.seats), 0)
        for seat, points in zip(self.seats, self.points, strict=True):
            shares[seat.profile] += points
        return shares

    @property
    def finishers(self) -> list[str]:
        """The people who played it, best first."""
        ranked = sorted(zip(self.places, self.seats, strict=False), key=lambda pair: pair[0])
        return [seat.profile for _place, seat in ranked if seat.profile]


class EveningTable(NamedTuple):
    real: bool = False
    """It plays with real cards, and the game only keeps its score."""
    seats: tuple[Seat, ...] = ()
    """In this round, bots included."""
    match: str = ""
    """The id of the game that was dealt to it in this round."""


class Lineup(NamedTuple):
    tables: tuple[tuple[str, ...], ...] = ()
    """The person in each seat of each table, or a `GAP`."""
    bench: tuple[str, ...] = ()
    """The next to play comes first."""

    @property
    def seated(self) -> list[str]:
        return [person for table in self.tables for person in table if person]


class Knockout(NamedTuple):
    entrants: tuple[str, ...] = ()
    """Whoever was here when its first round was dealt."""
    rounds: tuple[int, ...] = ()
    """Those of the evening's that were dealt for it. Other games may come between and after."""
    final_round: int = 0
    """The one that was dealt when only a table's worth of them were left in the room."""
    out: tuple[tuple[str, int], ...] = ()
    """Who was out at its latest deal, and in which of its rounds, from 1, they went."""
    set_aside: bool = False
    """While it is, the evening is seated and ranked as if there were none."""
    replayed: tuple[int, ...] = ()
    """Rounds that were dealt for it and came to no result, so that the next took their place."""

    def in_place_of(self, round_: int) -> int:
        """The round that was dealt instead of that one, or else that one."""
        later = (each for each in self.rounds if each > round_ and round_ in self.replayed)
        return next(later, round_)


class Door(NamedTuple):
    """Where phones find the evening. It is kept so that one code outlasts a restart."""

    address: str = ""
    secret: str = ""
    code: str = ""


class Evening(NamedTuple):
    id: str
    began: float
    """In seconds since 1970."""
    rules: Rules
    """For the next deal."""
    guests: tuple[Guest, ...] = ()
    tables: tuple[EveningTable, ...] = (EveningTable(),)
    bench: tuple[str, ...] = ()
    """As it was at the latest deal. `this_lineup` adds those who have come since."""
    picked: Lineup | None = None
    """The next round's seats, once the host has moved someone."""
    rotation: Rotation = Rotation.LAST
    bots: str = "normal"
    """The level of the bots that fill gaps. With none, gaps stay empty."""
    knockout: Knockout | None = None
    round: int = 0
    """Counts the deals. Every table is dealt at once."""
    games: tuple[ScoredGame, ...] = ()
    """A game is known by its index here, so one is struck out and never removed."""
    ended: bool = False
    door: Door = Door()
    rules_picked_as: str = ""
    """The name of the saved house rules that were picked, since they may equal a preset."""
    dealt_under: Rules | None = None
    """The rules as they were at the latest deal."""
    dealt_as: str = ""
    """`rules_picked_as` as it was at the latest deal."""
    void_rounds: tuple[int, ...] = ()
    """Those in which every game was thrown in. The next round takes over their number."""

    @property
    def present(self) -> list[str]:
        return [guest.id for guest in self.guests if guest.here]

    @property
    def counted(self) -> list[ScoredGame]:
        return [game for game in self.games if not game.struck]

    @property
    def edition(self) -> int:
        """It differs whenever anyone's score may."""
        head_starts = tuple((g.id, g.head_start) for g in self.guests if g.head_start)
        return hash((head_starts, tuple(game.edits for game in self.games)))

    @property
    def in_play(self) -> list[int]:
        """The tables whose dealt game has yet to finish."""
        scored = {game.match for game in self.games}
        return [n for n, table in enumerate(self.tables) if table.match not in ("", *scored)]

    @property
    def awaited(self) -> list[int]:
        """The tables with real cards whose result this round still lacks.

        With only real cards nothing is dealt, so a round has not begun until it has a result.
        """
        tables = list(enumerate(self.tables))
        if all(table.real and not self.result_at(n) for n, table in tables):
            return []
        people = (n for n, t in tables if t.real and t.seats and not any(s.bot for s in t.seats))
        return [n for n in people if not self.result_at(n)]

    @property
    def underway(self) -> bool:
        """Whether this round has begun and some table has yet to finish it."""
        return bool(self.in_play or self.awaited)

    @property
    def rules_in_force(self) -> Rules:
        """A round keeps the rules of its deal at every table, for as long as it is underway."""
        return self.dealt_under if self.dealt_under and self.underway else self.rules

    @property
    def picked_as_in_force(self) -> str:
        return self.dealt_as if self.dealt_under and self.underway else self.rules_picked_as

    def picked_as_of(self, match: str) -> str:
        """The name by which a dealt game's rules had been picked, whatever was picked since."""
        return next((game.dealt_as for game in self.games if game.match == match), self.dealt_as)

    def number_of(self, round_: int) -> int:
        """What people call that round, as in "Game 3"."""
        return round_ - sum(void < round_ for void in self.void_rounds)

    def guest(self, person: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.id == person), None)

    def seat_of(self, person: str) -> tuple[int, int] | None:
        """Their table and their seat at it, in this round."""
        for number, table in enumerate(self.tables):
            for place, seat in enumerate(table.seats):
                if person and seat.profile == person:
                    return number, place
        return None

    def result_at(self, table: int, round_: int | None = None) -> ScoredGame | None:
        """The table's latest game that counts, in that round or else in this one."""
        key = table, self.round if round_ is None else round_
        games = (game for game in reversed(self.games) if (game.table, game.round) == key)
        return next((game for game in games if game.places and not game.struck), None)

    # People

    def with_guest(self, person: str, **changes: Any) -> "Evening":
        """They are here unless `changes` say otherwise. A full evening takes nobody else."""
        before = self.guest(person)
        guest = (before or Guest(person))._replace(here=True)._replace(**changes)
        if guest.here and person not in self.present and len(self.present) >= MAX_GUESTS:
            return self
        guests = [
            each._replace(device="") if guest.device and each.device == guest.device else each
            for each in self.guests
        ]
        if before:
            guests[self.guests.index(before)] = guest
        return self._replace(guests=tuple(guests if before else [*guests, guest]))

    def with_presence(self, people: Collection[str], here: bool) -> "Evening":
        guests = (g._replace(here=here) if g.id in people else g for g in self.guests)
        return self._replace(guests=tuple(guests))

    # The score

    def with_game(self, game: ScoredGame) -> "Evening":
        """Add it to this round. A dealt game is added once, however often it is reported."""
        if game.match and any(each.match == game.match for each in self.games):
            return self
        return self._replace(games=(*self.games, game._replace(round=self.round)))

    def corrected(self, index: int, **changes: Any) -> "Evening":
        """Change fields of an earlier game. `struck=True` strikes it out.

        A table has one result a round, so one that counts again strikes out any other.
        """
        games, was = list(self.games), self.games[index]
        now = games[index] = was.edited(**changes)
        if was.struck and not now.struck and now.places:
            for number, other in enumerate(self.games):
                if other.places and not other.struck and other.slot == now.slot:
                    games[number] = other.edited(struck=True)
        return self._replace(games=tuple(games))


def worked_out_once(work: Callable[[Evening], T]) -> Callable[[Evening], T]:
    """Keep the latest answer, since sixteen phones and the window all ask about one evening."""
    latest: list[tuple[Evening, T]] = []

    @wraps(work)
    def answer(evening: Evening) -> T:
        if not latest or latest[0][0] is not evening:
            latest[:] = [(evening, work(evening))]
        return latest[0][1]

    return answer
