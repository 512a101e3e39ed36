"""The match files, and `current.json`, which is a copy of the one that was played last."""

import re
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, count
from typing import NamedTuple

from game.characters import bot_rating
from game.engine.record import FORMAT, Record, Seat, Stakes
from game.engine.record_json import Checked, check_record
from game.engine.replay import RecordError
from game.standing.par import FieldGame
from game.standing.rating import field_terms
from game.storage.document import load, versioned
from game.storage.folder import CURRENT, LAST_GOOD, MATCHES, DataFolder
from game.storage.match_file import (
    TICK,
    Left,
    MatchFile,
    Stamp,
    adds_to,
    beside_offshoots,
    digest,
    grafted,
    home_of,
    offshoot_id,
    parent_id,
    parse_match,
    reconciled,
    seated,
    stem_of,
    takes_over,
    without_second_ratings,
)
from game.storage.notices import Subject
from game.storage.profiles import Profiles
from game.storage.record_file import RecordWriter

_MOST_AT_HAND = 8
_DAILY, _LEAGUE = "daily-", "league-"


class GameKey(NamedTuple):
    match: str
    number: int  # from 1


def file_name(match_id: str) -> str:
    """An id may be any text, and a file's name may not."""
    plain = re.fullmatch("[0-9a-z-]{8,80}", match_id)
    return f"{MATCHES}/{match_id if plain else digest(match_id)}.json"


def is_daily(match_id: str) -> bool:
    return match_id.startswith(_DAILY)


def daily_id(occasion: str, person: str) -> str:
    """A person has one try at each daily deal, on whichever computer."""
    return f"{_DAILY}{digest((occasion, person))}"


def league_id(person: str, season: int, deal: int) -> str:
    """And one try at each deal of a season."""
    return f"{_LEAGUE}{digest((person, season, deal))}"


def is_league(match_id: str) -> bool:
    """An offshoot of a League deal is an ordinary match."""
    return match_id.startswith(_LEAGUE) and match_id.count("-") == 1


def is_duplicate(match_id: str) -> bool:
    """Whether a field plays its deal too."""
    return is_daily(match_id) or is_league(match_id)


class Matches:
    """Whatever is read from here names each person as their profile does today."""

    def __init__(self, folder: DataFolder, profiles: Profiles) -> None:
        self.changed: set[str] = set()
        """The files that the index has yet to look at again."""
        self._folder, self._profiles = folder, profiles
        self._at_hand: dict[str, tuple[MatchFile, RecordWriter]] = {}
        self._current_id: str | None = None
        self._clock = 0.0

    @property
    def current_id(self) -> str:
        if self._current_id is None:
            with self._folder.changing:
                self._current_id = self._current_id or self._read_current()
        return self._current_id

    def _read_current(self) -> str:
        """A `current.json` that differs from its match's file is taken in like any other copy."""
        folder = self._folder

        def parse(data: bytes) -> MatchFile:
            match = parse_match(data, folder.modified(CURRENT))
            with suppress(ValueError):
                if folder.read(name := file_name(match.record.id)) == data:
                    self._at_hand[name] = match, RecordWriter()
                    return match
            if match.record.id == digest(data):  # Put here again, it is another new match.
                match = match._replace(record=match.record._replace(id=digest((data, match.saved))))
            parse_match(data, 0, replay=True)
            self.take_in(match)
            folder.write(CURRENT, folder.read(file_name(match.record.id)))
            return match

        match = load(folder, CURRENT, Subject.MATCH, parse)
        return match.record.id if match else ""

    def current(self) -> MatchFile | None:
        """The match to continue, if there is one."""
        match = self.read(self.current_id) if self.current_id else None
        return match if match and match.record.games and not match.closed else None

    def read(self, match_id: str) -> MatchFile | None:
        """Quickly: its games are not replayed, so it is not fit to play on from."""
        match = self.load(file_name(match_id))
        return match and self._as_today(match)

    def checked(self, match_id: str) -> Checked | None:
        """With every game replayed, which takes about a millisecond each."""
        match = self._replayed(file_name(match_id))
        return match and match._replace(record=self._renamed(match.record))

    def game(self, key: GameKey) -> Record | None:
        """A record of that finished game alone."""
        match = self.read(key.match)
        with suppress(ValueError, IndexError):
            if match and match.is_over((kept := match.games[key.number - 1]).game):
                return match.alone(kept)
        return None

    def save(self, record: Record, *, closed: bool = False, weakened: bool = False) -> None:
        """Make this the current match. A game is stamped when it is dealt, and at each move.

        If Expert is `weakened` at any of those moments, the game keeps its lower rating.
        """
        with self._folder.changing:
            self.current_id  # noqa: B018 - takes in current.json before it is replaced
            before = self.load(file_name(record.id))
            old = seated(before.record) if before else []
            stamps = list(before.stamps[: record.games_dealt]) if before else []
            for number, (seats, game) in enumerate(seated(record)):
                if number >= len(old):
                    rated = record.stakes is Stakes.RATED and not game.assisted
                    ratings = tuple(bot_rating(seat, weakened) or 0 for seat in seats if rated)
                    stamps.append(Stamp(self._now(), ratings))
                elif game is not old[number][1] and game.moves != old[number][1].moves:
                    ratings = stamps[number].ratings
                    if weakened:
                        lower = (bot_rating(seat, weakened) or 0 for seat in seats)
                        ratings = tuple(map(min, ratings, lower))
                    stamps[number] = stamps[number]._replace(played=self._now(), ratings=ratings)
            match = MatchFile(record, tuple(stamps), self._now(), closed)
            if before and before.forfeits and len(old) == len(stamps):
                match = match._replace(
                    forfeits=before.forfeits * (not match.is_over(record.games[-1]))
                )
            self._current_id = record.id
            self._keep_at_hand(match)
            self._write(match)

    def take_up(self, match_id: str) -> None:
        """Play goes on. A rated game that was left has a provisional result until it ends."""
        with self._folder.changing:
            match = self.load(file_name(match_id))
            if not (match and match.stamps and match.stamps[-1].ratings) or match.forfeits:
                return
            (*earlier, last), game = match.stamps, match.record.games[-1]
            left = Left((last.left or last).played, len(game.moves))
            if left != last.left and not match.is_over(game):
                self._write(match._replace(stamps=(*earlier, last._replace(left=left))))

    def field(self, match_id: str) -> tuple[FieldGame, ...]:
        """Of a duplicate deal. It is empty until the person and the whole field have finished."""
        match = self.load(file_name(match_id))
        return match.stamps[-1].field if match and match.stamps else ()

    def expect_field(self, match_id: str, members: tuple[int, ...]) -> None:
        """Keep the ratings of those who will play a rated deal too, the first time it is told."""
        with self._folder.changing:
            match = self.load(file_name(match_id))
            if not (match and match.stamps) or match.forfeits:
                return
            *earlier, last = match.stamps
            if last.ratings and not (last.members or last.left):
                terms = field_terms(match.record.rules, len(members))
                stamps = (*earlier, last._replace(members=members, terms=terms))
                self._write(match._replace(stamps=stamps))

    def add_field(self, match_id: str, games: Sequence[FieldGame]) -> bool:
        """Keep a field's games with the match's last. False while that is still being played."""
        with self._folder.changing:
            match = self.load(file_name(match_id))
            if not (match and match.stamps and match.is_over(match.record.games[-1])):
                return False
            *earlier, last = match.stamps
            field = {game.member: game for game in (*games, *last.field)}
            terms = last.terms if last.field else field_terms(match.record.rules, len(field))
            stamps = (*earlier, last._replace(field=tuple(field.values()), terms=terms))
            self._write(match._replace(stamps=stamps, saved=self._now()))
            return True

    def close(self, match_id: str) -> None:
        with self._folder.changing:
            if match := self.load(file_name(match_id)):
                self._write(match._replace(closed=True, saved=self._now()))

    def make_current(self, match_id: str) -> None:
        with self._folder.changing, suppress(ValueError):
            self._folder.write(CURRENT, self._folder.read(file_name(match_id)))
            self._current_id = match_id

    def take_in(self, theirs: MatchFile, *, copy: bool = True) -> bool:
        """Merge in a match from elsewhere, and say whether it had a game or a move to add.

        Raises `RecordError` rather than let an illegal move into a match that is here.
        """
        with self._folder.changing:
            if parent_id(theirs.record.id) and theirs.stamps:
                return self._merge_offshoot(theirs, (), copy)
            return self._merge(theirs, (), copy)

    def _merge(self, theirs: MatchFile, tried: tuple[str, ...], copy: bool) -> bool:
        ours = self.load(file_name(theirs.record.id))
        match, offshoot = reconciled(ours, theirs) if ours else (theirs, None)
        parted = self._offshoots_of(ours) if ours and match != ours else []
        match = beside_offshoots(match, parted)
        if match != ours:
            for kept in match.games if ours else ():
                match.is_over(kept.game)
            self._write(match, copy=copy)
        for each in parted if ours and takes_over(theirs, ours) else ():
            if not adds_to(each, match):  # It was the same copy, as an earlier backup had it.
                self._absorb(each.record.id, into=match.record.id)
        added = not ours or _moves_of(match) != _moves_of(ours)
        tried = (*tried, match.record.id)
        return bool(offshoot and self._merge_offshoot(offshoot, tried, copy)) or added

    def _offshoots_of(self, match: MatchFile) -> list[MatchFile]:
        """An offshoot has none: the whole family is named after the first match."""
        name = match.record.id
        own = (each for each in self.offshoots() if stem_of(each) == stem_of(name))
        return [] if parent_id(name) else list(filter(None, map(self.load, map(file_name, own))))

    def _absorb(self, match_id: str, into: str) -> None:
        if match_id == self.current_id:
            self.make_current(into)
        self._at_hand.pop(name := file_name(match_id), None)
        self._folder.remove(f"{LAST_GOOD}/{name}")
        self._folder.remove(name)

    def _merge_offshoot(self, offshoot: MatchFile, tried: tuple[str, ...], copy: bool) -> bool:
        """Into whichever file of its family has its games, so that swapping backups settles.

        It has parted from those that were `tried` already.
        """
        name = offshoot.record.id
        stem = stem_of(name)
        related = sorted(each for each in self.ids() if stem_of(each) == stem)
        names = dict.fromkeys((name, stem, *tried, *related))
        family = {each: match for each in names if (match := self.load(file_name(each)))}
        home = home_of(offshoot, [match for each, match in family.items() if each not in tried])
        offshoot = without_second_ratings(offshoot, [m for m in family.values() if m is not home])
        if not home:
            spare = (offshoot_id(name, offshoot.games[0].game, tries) for tries in count())
            name = next(each for each in chain([name], spare) if each not in family)
            offshoot = offshoot._replace(record=offshoot.record._replace(id=name))
        elif home.record.id != name:
            offshoot = grafted(home, offshoot)
        return self._merge(offshoot, tried, copy)

    def ids(self) -> list[str]:
        """As far as the files' names tell."""
        names = (name for name in self._folder.names(MATCHES) if name.endswith(".json"))
        return [name.removeprefix(f"{MATCHES}/").removesuffix(".json") for name in names]

    def offshoots(self) -> set[str]:
        """The ids of the matches that were split off when two copies had gone separate ways."""
        return set(filter(parent_id, self.ids()))

    def retire_second_tries(self) -> list[Record]:
        """Merging folders or people can leave someone with two tries at one duplicate deal.

        The first to be finished counts, or else the first. The others are closed, as casual,
        and are given back.
        """
        # An id names the person and the deal, so a second try is an offshoot or under another id.
        ids = {key for each in self.offshoots() for key in (each, parent_id(each))}
        if any(person.merged_into for person in self._profiles.value.values()):
            ids.update(filter(is_daily, self.ids()))
        with self._folder.changing:
            tries, retired = defaultdict[object, list[MatchFile]](list), []
            for match in (self.load(file_name(n)) for n in ids if n.startswith((_DAILY, _LEAGUE))):
                if match and len(match.stamps) == 1 and match.stamps[0].ratings:
                    ((seats, game, _stamp),) = match.games
                    tries[self._profiles.resolve(seats[0].profile), game.dealt].append(match)
            for alike in (each for each in tries.values() if len(each) > 1):
                for match in sorted(alike, key=order_of_tries)[1:]:
                    record = match.record._replace(stakes=Stakes.CASUAL)
                    stamp = match.stamps[0]._replace(ratings=(), carried=(), left=None)
                    self._write(MatchFile(record, (stamp,), self._now(), closed=True))
                    retired.append(record)
        return retired

    def in_file(self, name: str) -> MatchFile | None:
        """The match that belongs under this name. One that does not is moved to its own file."""
        with self._folder.changing:
            match = self.load(name)
            if match and file_name(match.record.id) != name:
                if self._replayed(name) and (match := self.load(name)):
                    self.take_in(match)
                    self._folder.remove(name)
                return None
        return match and self._as_today(match)

    def mend(self, name: str) -> None:
        """For a file that holds an illegal move."""
        if self._replayed(name):
            self.changed.add(name)

    def load(self, name: str) -> MatchFile | None:
        """Just as the file has it."""
        if at_hand := self._at_hand.get(name):
            return at_hand[0]
        parse = partial(parse_match, modified=self._folder.modified(name))
        return load(self._folder, name, Subject.MATCH, parse)

    def _replayed(self, name: str) -> Checked | None:
        self._at_hand.pop(name, None)
        return load(
            self._folder, name, Subject.MATCH, lambda data: check_record(versioned(data, FORMAT))
        )

    def _keep_at_hand(self, match: MatchFile) -> None:
        name = file_name(match.record.id)
        self._at_hand[name] = match, self._at_hand.pop(name, (match, RecordWriter()))[1]
        if len(self._at_hand) > _MOST_AT_HAND:
            del self._at_hand[next(iter(self._at_hand))]

    def _write(self, match: MatchFile, *, copy: bool = True) -> None:
        name, writer = file_name(match.record.id), RecordWriter()
        if at_hand := self._at_hand.get(name):
            writer = at_hand[1]
            self._at_hand[name] = match, writer
        data = writer.encode(match.record, match.extra_fields())
        self._folder.write(name, data, copy=copy)
        if match.record.id == self._current_id:
            self._folder.write(CURRENT, data)
        self.changed.add(name)

    def _now(self) -> float:
        self._clock = round(max(time.time(), self._clock + TICK), 5)
        return self._clock

    def _as_today(self, match: MatchFile) -> MatchFile:
        """A match between two people who have since been merged cannot go on.

        Nobody can finish its game in play, so that is not rated as one that was left. Nor is
        any game in which they had no other opponent.
        """
        before, record = match.record, self._renamed(match.record)
        match = match._replace(record=record)
        if any(map(_is_one_person, (record.seats, *(each.seats for each in record.earlier)))):
            stamps = (
                Stamp(k.stamp.played) if _is_one_person(k.seats) else k.stamp for k in match.games
            )
            forfeits = () if _is_one_person(record.seats) else match.forfeits
            match = match._replace(stamps=tuple(stamps), forfeits=forfeits)
        was, now = ({seat.profile for seat in each.seats} for each in (before, record))
        if match.closed or len(now) == len(was):
            return match
        with suppress(RecordError):  # The index finds an illegal move, and has the file mended.
            if record.games and not match.is_over(record.games[-1]):
                match = match._replace(stamps=(*match.stamps[:-1], Stamp(match.stamps[-1].played)))
        return match._replace(closed=True, forfeits=())

    def _renamed(self, record: Record) -> Record:
        def renamed(seat: Seat) -> Seat:
            person = self._profiles.known(seat.profile) if seat.profile else None
            return seat._replace(name=person.name, profile=person.id) if person else seat

        earlier = (each._replace(seats=tuple(map(renamed, each.seats))) for each in record.earlier)
        return record._replace(seats=tuple(map(renamed, record.seats)), earlier=tuple(earlier))


def order_of_tries(match: MatchFile) -> tuple[bool, bool, float, str]:
    """Of several tries at one deal, the least is the one that counts."""
    (_seats, game, stamp), *_later = match.games
    return not stamp.ratings, not match.is_over(game), stamp.played, match.record.id


def _is_one_person(seats: Sequence[Seat]) -> bool:
    return all(seat.profile and not seat.bot and seat.profile == seats[0].profile for seat in seats)


def _moves_of(match: MatchFile) -> list[object]:
    return [kept.game.moves for kept in match.games]
