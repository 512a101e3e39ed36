"""The latest evening, which is rewritten at each change, and those before it."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, partial
from operator import itemgetter
from typing import TypeVar

from game.engine.record import LEVELS, MAX_PLAYERS, Seat
from game.engine.rule_code import rules_from_code, rules_to_code
from game.evening.model import (
    MAX_TABLES,
    Door,
    Evening,
    EveningTable,
    Guest,
    Knockout,
    Lineup,
    Rotation,
    ScoredGame,
)
from game.storage.document import Document, Fields, field, list_field
from game.storage.folder import DataFolder
from game.storage.notices import Subject
from game.storage.profiles import Profiles

T = TypeVar("T")
ById = dict[str, Evening]
_OVERNIGHT = 12 * 3600
"""Seconds. An evening that nobody ended is over once it has been left for this long."""


class LatestEvening(Document[Evening | None]):
    name, subject = "evening.json", Subject.EVENINGS
    indent = None  # It is written in mid-play, and indenting a long evening would take a frame.

    def parse(self, fields: Fields) -> Evening | None:
        return _evening(fields) if "id" in fields else None

    def dump(self, value: Evening | None) -> Fields:
        return _fields(value) if value else {}

    @property
    def is_left(self) -> bool:
        return time.time() - self._folder.modified(self.name) >= _OVERNIGHT

    def take_in(self, other: Document[Evening | None]) -> None:
        """One that was left is ended, or writing it now would make it tonight's."""
        theirs = other.value
        if theirs and isinstance(other, LatestEvening) and other.is_left:
            theirs = theirs._replace(ended=True)
        self.change(lambda ours: self.merged(ours, theirs))

    def merged(self, ours: Evening | None, theirs: Evening | None) -> Evening | None:
        same = ours and theirs and ours.id == theirs.id
        return _joined(ours, theirs) if ours and theirs and same else ours or theirs


class Evenings(Document[ById]):
    """Its own file holds the earlier evenings. People who were merged read as one."""

    name, subject = "evenings.json", Subject.EVENINGS

    def __init__(self, folder: DataFolder, profiles: Profiles) -> None:
        super().__init__(folder)
        self.latest_file, self._profiles = LatestEvening(folder), profiles

    @property
    def latest(self) -> Evening | None:
        evening = self.latest_file.value
        return evening and self._resolved(evening)

    @property
    def changed(self) -> float:
        """When the latest evening last changed, in seconds since 1970."""
        return self._folder.modified(self.latest_file.name)

    def in_progress(self) -> Evening | None:
        latest = self.latest
        return latest if latest and not (latest.ended or self.latest_file.is_left) else None

    def under_way(self) -> Evening | None:
        """A room that was only looked into is not an evening to come back to."""
        evening = self.in_progress()
        return evening if evening and (evening.round or evening.games) else None

    @property
    def on_the_tables(self) -> list[str]:
        """The matches of the latest evening's round. Only that evening may resume or end them."""
        latest = self.latest_file.value
        return [table.match for table in latest.tables if table.match] if latest else []

    def round_of(self, match_id: str) -> tuple[Evening, int] | None:
        """The evening that a match belongs to, if any, and its round there."""
        for each in filter(None, (self.latest_file.value, *self.value.values())):
            if match_id.startswith(each.id):
                rounds = {table.match: each.round for table in each.tables}
                rounds |= {game.match: game.round for game in each.games}
                return (each, rounds[match_id]) if match_id in rounds else None
        return None

    def scored(self, match_id: str) -> ScoredGame | None:
        """A dealt game as its evening counts it now."""
        evenings = filter(None, (self.latest_file.value, *self.value.values()))
        games = (g for e in evenings if match_id.startswith(e.id) for g in self._resolved(e).games)
        return next((game for game in games if game.match == match_id), None)

    def all(self) -> list[Evening]:
        """Newest first."""
        latest = self.latest_file.value
        evenings = self.value | ({latest.id: latest} if latest else {})
        return sorted(map(self._resolved, evenings.values()), key=lambda each: -each.began)

    def get(self, evening_id: str) -> Evening | None:
        latest = self.latest_file.value
        evening = latest if latest and latest.id == evening_id else self.value.get(evening_id)
        return evening and self._resolved(evening)

    def begin(self, evening: Evening) -> None:
        """It becomes the latest. The one before is kept if anything was scored in it."""
        self._put_away(self.latest_file.value)
        self.latest_file.change(lambda _: evening)

    def save(self, evening: Evening) -> None:
        """The latest, or an earlier one that has been corrected."""
        latest = self.latest_file.value
        if latest and latest.id != evening.id:
            kept = self._as_seated(evening, self.value.get(evening.id))
            self.change(lambda earlier: earlier | {evening.id: kept})
        else:
            self.latest_file.change(partial(self._as_seated, evening))

    def forget_phone(self, device: str) -> None:
        """No earlier evening may say whose it is."""

        def without(evening: Evening) -> Evening:
            guests = (g._replace(device="") if g.device == device else g for g in evening.guests)
            return evening._replace(guests=tuple(guests))

        if any(g.device == device for evening in self.value.values() for g in evening.guests):
            self.change(lambda earlier: {key: without(each) for key, each in earlier.items()})

    def take_in(self, other: Document[ById]) -> None:
        super().take_in(other)
        if (latest := self.latest_file.value) and (past := other.value.get(latest.id)):
            self.latest_file.change(lambda _: _joined(latest, past))  # It went on over there.
        if isinstance(other, Evenings) and (theirs := other.latest_file.value):
            ours = self.latest_file.value
            if ours and ours.id != theirs.id:
                self._put_away(theirs)

    def merged(self, ours: ById, theirs: ById) -> ById:
        return ours | {key: _joined(ours.get(key, each), each) for key, each in theirs.items()}

    def parse(self, fields: Fields) -> ById:
        return {each.id: each for each in _each(fields, "evenings", _evening)}

    def dump(self, value: ById) -> Fields:
        return {"evenings": [_fields(evening) for evening in value.values()]}

    def _put_away(self, evening: Evening | None) -> None:
        if evening and evening.games:
            past = evening._replace(ended=True, door=Door())
            self.change(lambda earlier: self.merged({past.id: past}, earlier))

    def _as_seated(self, evening: Evening, stored: Evening | None) -> Evening:
        """Its games keep who sat in them, for a computer on which merged people are still two."""
        resolve = self._profiles.resolve
        if not stored or all(resolve(person) == person for person in _players(stored)):
            return evening
        before = _by_key(stored)

        def seated(key: tuple[str, int], game: ScoredGame) -> ScoredGame:
            seats = before.get(key, game).seats
            is_same = tuple(s._replace(profile=resolve(s.profile)) for s in seats) == game.seats
            return game._replace(seats=seats) if is_same else game

        return evening._replace(games=tuple(seated(*each) for each in _by_key(evening).items()))

    def _resolved(self, evening: Evening) -> Evening:
        resolve, players = self._profiles.resolve, _players(evening)
        if any(resolve(person) != person for person in players):
            games = (
                game._replace(
                    seats=tuple(s._replace(profile=resolve(s.profile)) for s in game.seats)
                )
                for game in evening.games
            )
            evening = evening._replace(games=tuple(games))
        # Someone who was merged away on another computer is no longer among its guests.
        if lost := set(map(resolve, players)) - {resolve(guest.id) for guest in evening.guests}:
            gone_home = (Guest(person, here=False) for person in sorted(lost))
            evening = evening._replace(guests=(*evening.guests, *gone_home))
        if all(resolve(guest.id) == guest.id for guest in evening.guests):
            return evening

        def people(ids: Iterable[str]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(map(resolve, ids)))

        def seats(old: Iterable[Seat]) -> tuple[Seat, ...]:
            return tuple(seat._replace(profile=resolve(seat.profile)) for seat in old)

        by_presence = sorted(evening.guests, key=lambda guest: guest.here)
        guests = {resolve(g.id): g._replace(id=resolve(g.id)) for g in by_presence}
        if knockout := evening.knockout:
            # Two who are now one have got as far as the better of them.
            still_in = people(p for p in knockout.entrants if p not in dict(knockout.out))
            went = {resolve(p): stage for p, stage in sorted(knockout.out, key=itemgetter(1))}
            out = tuple((p, stage) for p, stage in went.items() if p not in still_in)
            knockout = knockout._replace(entrants=people(knockout.entrants), out=out)
        return evening._replace(
            guests=tuple(guests.values()),
            tables=tuple(table._replace(seats=seats(table.seats)) for table in evening.tables),
            bench=people(evening.bench),
            picked=None,
            knockout=knockout,
        )


def _players(evening: Evening) -> set[str]:
    return {seat.profile for game in evening.games for seat in game.seats if seat.profile}


def _joined(ours: Evening, theirs: Evening) -> Evening:
    """Every game of both copies, as last corrected, at the seats of the one that went further."""
    is_behind = (ours.round, len(ours.games)) < (theirs.round, len(theirs.games))
    further, other = (theirs, ours) if is_behind else (ours, theirs)
    here, there = _by_key(ours), _by_key(theirs)
    matches = {game.match for game in ours.games}

    def game(key: tuple[str, int]) -> ScoredGame:
        own, copy = here.get(key), there.get(key)
        if own:
            return copy._replace(match=own.match) if copy and copy.edits > own.edits else own
        # A round that was dealt on both has one match id, and that file holds the cards from here.
        return there[key]._replace(match="") if there[key].match in matches else there[key]

    leading, trailing = (there, here) if is_behind else (here, there)
    games = list(map(game, leading))
    if missing := [game(key) for key in trailing if key not in leading]:
        # A table's last game in a round decides its next seats, so the further copy's come last.
        games = sorted([*missing, *games], key=lambda each: each.round)
    absent = (g._replace(here=False, device="") for g in other.guests if not further.guest(g.id))
    played = {seat.profile for each in missing for seat in each.seats}
    guests = (*further.guests, *(guest for guest in absent if guest.id in played))
    return further._replace(guests=guests, games=tuple(games))


def _by_key(evening: Evening) -> dict[tuple[str, int], ScoredGame]:
    """Lines that are alike, such as one adjustment made twice, are numbered."""
    seen, games = Counter[str](), {}
    for game in evening.games:
        seen[key := game.key] += 1
        games[key, seen[key]] = game
    return games


def _fields(evening: Evening) -> Fields:
    def with_seats(value: EveningTable | ScoredGame) -> Fields:
        seats = [{k: v for k, v in seat._asdict().items() if v} for seat in value.seats]
        return value._asdict() | {"seats": seats}

    knockout, code = evening.knockout, cache(rules_to_code)
    return evening._asdict() | {
        "rules": code(evening.rules),
        "dealt_under": code(evening.dealt_under) if evening.dealt_under else "",
        "guests": [guest._asdict() for guest in evening.guests],
        "tables": [with_seats(table) for table in evening.tables],
        "picked": evening.picked and evening.picked._asdict(),
        "knockout": knockout and knockout._asdict() | {"out": dict(knockout.out)},
        "games": [with_seats(g) | {"rules": code(g.rules)} for g in evening.games],
        "door": evening.door._asdict(),
    }


def _each(fields: object, key: str, parse: Callable[[object], T]) -> tuple[T, ...]:
    return tuple(map(parse, field(fields, key, list, [])))


def _evening(fields: object) -> Evening:
    tables, bots = _each(fields, "tables", _table), field(fields, "bots", str, "")
    if not 1 <= len(tables) <= MAX_TABLES or bots not in ("", *LEVELS):
        raise ValueError("an evening has one to four tables, and bots of a known level")
    picked, knockout, door = (field(fields, k, dict, {}) for k in ("picked", "knockout", "door"))
    dealt_under = field(fields, "dealt_under", str, "")
    return Evening(
        id=field(fields, "id", str),
        began=min(max(0, field(fields, "began", float)), 2**33),
        rules=rules_from_code(field(fields, "rules", str)),
        guests=_each(fields, "guests", _guest),
        tables=tables,
        bench=list_field(fields, "bench", str),
        picked=_lineup(picked) if picked else None,
        rotation=Rotation(field(fields, "rotation", str)),
        bots=bots,
        knockout=_knockout(knockout) if knockout else None,
        round=field(fields, "round", int, 0),
        games=_each(fields, "games", _game),
        ended=field(fields, "ended", bool, False),
        door=Door(*(field(door, key, str, "") for key in Door._fields)),
        rules_picked_as=field(fields, "rules_picked_as", str, ""),
        dealt_under=rules_from_code(dealt_under) if dealt_under else None,
        dealt_as=field(fields, "dealt_as", str, field(fields, "rules_picked_as", str, "")),
        void_rounds=tuple(n for n in field(fields, "void_rounds", list, []) if type(n) is int),
    )


def _lineup(fields: Fields) -> Lineup:
    tables = _each(fields, "tables", lambda row: list_field({"table": row}, "table", str))
    return Lineup(tuple(table[:MAX_PLAYERS] for table in tables), list_field(fields, "bench", str))


def _knockout(fields: Fields) -> Knockout:
    out = field(fields, "out", dict, {})
    return Knockout(
        list_field(fields, "entrants", str),
        list_field(fields, "rounds", int),
        field(fields, "final_round", int, 0),
        tuple((person, field(out, person, int)) for person in out),
        field(fields, "set_aside", bool, False),
        list_field(fields, "replayed", int),
    )


def _guest(fields: object) -> Guest:
    return Guest(
        field(fields, "id", str),
        field(fields, "here", bool, True),
        field(fields, "on_phone", bool, False),
        field(fields, "device", str, ""),
        field(fields, "head_start", int, 0),
        field(fields, "address", str, ""),
    )


def _seat(fields: object) -> Seat:
    name, bot, profile, avatar, character = (field(fields, key, str, "") for key in Seat._fields)
    if bot not in ("", *LEVELS):
        raise ValueError("a bot needs a known level")
    return Seat(name, bot or None, profile, avatar, character)


def _table(fields: object) -> EveningTable:
    seats = _each(fields, "seats", _seat)[:MAX_PLAYERS]
    return EveningTable(field(fields, "real", bool, False), seats, field(fields, "match", str, ""))


def _game(fields: object) -> ScoredGame:
    seats = _each(fields, "seats", _seat)
    points, places = list_field(fields, "points", int), list_field(fields, "places", int)
    if len(points) != len(seats) or len(places) not in (0, len(seats)):
        raise ValueError("a game needs points and a place for each seat")
    return ScoredGame(
        seats,
        points,
        places,
        rules_from_code(field(fields, "rules", str)),
        field(fields, "table", int, 0),
        field(fields, "round", int, 0),
        field(fields, "match", str, ""),
        field(fields, "typed", dict, {}) or None,
        field(fields, "struck", bool, False),
        field(fields, "edits", int, 0),
        field(fields, "first_key", str, ""),
        tuple(seat for seat in field(fields, "frozen", list, []) if type(seat) is int),
        field(fields, "dealt_as", str, ""),
    )
