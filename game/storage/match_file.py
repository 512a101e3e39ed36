"""A match as it is kept: its record, when each game was played, and what each was rated against."""

import re
from collections.abc import Sequence
from hashlib import blake2b
from itertools import chain, groupby
from typing import Any, NamedTuple

from game.characters import character_named
from game.engine.record import FORMAT, Game, Goal, Record, Seat, Sitting, Stakes
from game.engine.record_json import check_record
from game.engine.replay import final_state
from game.standing.par import FieldGame
from game.standing.rating import FieldTerms
from game.storage.document import Fields, field, list_field, versioned

TICK = 1e-5
"""Seconds. No two games are closer than this, since ratings go by their order."""
_LATEST_TIME, _HIGHEST_RATING, _SHARPEST = 2**33, 4000, 4


class Carried(NamedTuple):
    """What a game did to one person's rating in version 2."""

    seat: int
    before: float
    after: float
    deviation: float


class Left(NamedTuple):
    """A rated game was left unfinished, and taken up again."""

    played: float
    """When its provisional result began to count."""
    moves: int
    """Those made before it was last left, which decide that result."""


class Stamp(NamedTuple):
    played: float
    """The time of the game's latest move, in seconds since 1970."""
    ratings: tuple[int, ...] = ()
    """In a rated game, each bot's rating on the day, and 0 for a person. Otherwise empty."""
    carried: tuple[Carried, ...] = ()
    field: tuple[FieldGame, ...] = ()
    """In a duplicate deal that is over, what the field made of seat 0's cards. This is its par."""
    left: Left | None = None
    terms: FieldTerms = FieldTerms()
    members: tuple[int, ...] = ()
    """From the deal of a rated duplicate, the field's ratings. Leaving is behind them all."""


class Forfeit(NamedTuple):
    """An unfinished game as it counts against one person, who is behind all still playing."""

    seat: int
    points: tuple[int, ...]  # Only their order means anything.
    luck: tuple[int, ...]
    stamp: Stamp


class KeptGame(NamedTuple):
    seats: tuple[Seat, ...]
    game: Game
    stamp: Stamp


class MatchFile(NamedTuple):
    record: Record
    stamps: tuple[Stamp, ...]
    """One for each game of each sitting."""
    saved: float
    closed: bool = False
    """It ended or was discarded, and is not offered for playing on."""
    forfeits: tuple[Forfeit, ...] = ()
    """Those that version 2 held against people. They go when the last game is finished."""
    is_plain: bool = False
    """It was read from a record that says nothing of how it was kept."""

    @property
    def games(self) -> list[KeptGame]:
        return [
            KeptGame(*each, stamp)
            for each, stamp in zip(seated(self.record), self.stamps, strict=True)
        ]

    def alone(self, kept: KeptGame) -> Record:
        """One of its games, as a record of its own."""
        game = kept.game._replace(held=())
        return Record(self.record.rules, kept.seats, (game,), occasion=self.record.occasion)

    def is_over(self, game: Game) -> bool:
        return final_state(self.record.rules, game).over

    def with_games(self, games: Sequence[KeptGame]) -> "MatchFile":
        runs = groupby(games, lambda kept: kept.seats)
        *earlier, last = (Sitting(seats, tuple(k.game for k in run), ()) for seats, run in runs)
        record = self.record._replace(seats=last.seats, games=last.games, earlier=tuple(earlier))
        return self._replace(record=record, stamps=tuple(kept.stamp for kept in games))

    def extra_fields(self) -> Fields:
        kept: Fields = {"saved": self.saved, "closed": self.closed}
        kept["games"] = [_stamp_fields(stamp) for stamp in self.stamps]
        if self.forfeits:
            kept["forfeits"] = [
                {"seat": seat, "points": points, "luck": luck} | _stamp_fields(stamp)
                for seat, points, luck, stamp in self.forfeits
            ]
        return {"kept": kept}


def seated(record: Record) -> list[tuple[tuple[Seat, ...], Game]]:
    """Every game of every sitting, in order, with who sat at it."""
    sittings: list[Sitting | Record] = [*record.earlier, record]
    return [(sitting.seats, game) for sitting in sittings for game in sitting.games]


def digest(value: object, size: int = 12) -> str:
    return blake2b(repr(value).encode(), digest_size=size).hexdigest()


def parse_match(data: bytes, modified: float, *, replay: bool = False) -> MatchFile:
    """Raises ValueError. A plain record is dated by its file, and counts as opened."""
    fields = versioned(data, FORMAT)
    record, kept = check_record(fields, replay=replay).record, field(fields, "kept", dict, {})
    record = record._replace(
        id=record.id or digest(data), stakes=record.stakes if kept else Stakes.OPENED
    )
    saved, entries = _time(kept, "saved", modified), iter(field(kept, "games", list, []))
    stamps = tuple(
        _stamp(next(entries, {}), len(seats), saved + number * TICK)
        for number, (seats, _game) in enumerate(seated(record))
    )
    forfeits = (_forfeit(entry, len(record.seats)) for entry in field(kept, "forfeits", list, []))
    closed = field(kept, "closed", bool, False)
    return MatchFile(record, stamps, saved, closed, tuple(forfeits), is_plain=not kept)


def reconciled(ours: MatchFile, theirs: MatchFile) -> tuple[MatchFile, MatchFile | None]:
    """Two copies of one match as one, and a second match if they have gone separate ways.

    A game that was finished here always stands, and so does a rated one that was discarded, so
    no copy can take back a loss.
    """
    ours, theirs = _with_agreed_stamps(ours, theirs)
    ours_alone, theirs_alone = _only_in(ours, theirs), _only_in(theirs, ours)
    if ours_alone and takes_over(theirs, ours):
        return _unrated_at(theirs, ours_alone), _offshoot(ours, ours_alone, ())
    if ours_alone and theirs_alone:
        return ours, _offshoot(theirs, theirs_alone, ours.games)
    further = theirs_alone or (not ours_alone and _is_later(theirs, ours))
    match, other = (theirs, ours) if further else (ours, theirs)
    stakes = other.record.stakes if match.is_plain else match.record.stakes
    return match._replace(record=match.record._replace(stakes=stakes)), None


def takes_over(theirs: MatchFile, ours: MatchFile) -> bool:
    """The League and the journey keep a result under a match's id, which goes to its copy."""
    has_result = ours.record.occasion.startswith(("league:", "journey:"))
    return has_result and theirs.closed and not ours.closed


def _with_agreed_stamps(*copies: MatchFile) -> list[MatchFile]:
    stamps: dict[object, list[Stamp]] = {}
    for copy in copies:
        for kept in () if copy.is_plain else copy.games:  # A plain record has lost its stamps.
            stamps.setdefault(_played(kept.game), []).append(kept.stamp)

    def agreed(kept: KeptGame) -> Stamp:
        return _agreed(stamps.get(_played(kept.game), [kept.stamp]))

    return [copy._replace(stamps=tuple(map(agreed, copy.games))) for copy in copies]


def _agreed(stamps: Sequence[Stamp]) -> Stamp:
    """Ratings go by the order of games, so one with the same moves in two places has one time.

    A field's results may have been shown already, so the first stamp that has any keeps them.
    """
    first = min(stamps, key=lambda s: (not s.ratings, s.played, not s.left, s.left or ()))
    shown = next((stamp for stamp in stamps if stamp.field), first)
    return first._replace(field=shown.field, terms=shown.terms)


def stem_of(match_id: str) -> str:
    """What a match has in common with all its offshoots, and with theirs."""
    return (parent_id(match_id) or match_id)[:32].rstrip("-")


def offshoot_id(match_id: str, first: Game, tries_before: int = 0) -> str:
    seed = (first.dealt, tries_before) if tries_before else first.dealt
    return f"{stem_of(match_id)}-{digest(seed, 4)}"


def parent_id(match_id: str) -> str:
    """Of the match that this one is an offshoot of, if it is one."""
    stem = re.fullmatch("(.+)-[0-9a-f]{8}", match_id)
    return stem[1] if stem else ""


def home_of(offshoot: MatchFile, family: Sequence[MatchFile]) -> MatchFile | None:
    """The one that has the same try at the offshoot's first deal.

    Each computer names its own try after the match, so only the cards and moves can tell.
    """
    first = offshoot.games[0].game
    tries = [(m, k) for m in family for k in m.games if k.game.dealt == first.dealt]
    alike = (match for match, kept in tries if kept.game.moves == first.moves)
    is_over = bool(tries) and offshoot.is_over(first)
    begun = (match for match, kept in tries if not (is_over and match.is_over(kept.game)))
    return next(chain(alike, begun), None)


def grafted(match: MatchFile, offshoot: MatchFile) -> MatchFile:
    """The offshoot's home, as the offshoot has it."""
    games, branch = match.games, offshoot.games
    fork = [kept.game.dealt for kept in games].index(branch[0].game.dealt)
    has_ended = offshoot.closed and not fork and offshoot.record.goal == match.record.goal
    stays_closed = match.closed and match.is_over(branch[-1].game)
    match = match._replace(saved=offshoot.saved, closed=has_ended or stays_closed)
    return match.with_games(games[:fork] + branch)


def without_second_ratings(match: MatchFile, others: Sequence[MatchFile]) -> MatchFile:
    """A deal that is rated in one of the others is not rated again in this one."""
    return _unrated_at(match, [kept for other in others for kept in other.games])


def beside_offshoots(match: MatchFile, offshoots: Sequence[MatchFile]) -> MatchFile:
    """Another try that stands in one of them keeps the deal's rating."""
    return _unrated_at(match, [kept for each in offshoots for kept in _only_in(each, match)])


def adds_to(offshoot: MatchFile, match: MatchFile) -> bool:
    return bool(_only_in(offshoot, match))


def as_offshoot(match: MatchFile) -> MatchFile:
    return _offshoot(match, match.games, ())


def _unrated_at(match: MatchFile, tries: Sequence[KeptGame]) -> MatchFile:
    rated = {kept.game.dealt for kept in tries if kept.stamp.ratings}
    stamps = (Stamp(k.stamp.played) if k.game.dealt in rated else k.stamp for k in match.games)
    return match._replace(stamps=tuple(stamps))


def _offshoot(match: MatchFile, games: Sequence[KeptGame], tried: Sequence[KeptGame]) -> MatchFile:
    """Those games as an ordinary match of their own."""
    deals = {kept.game.dealt for kept in tried}

    def stamp(kept: KeptGame) -> Stamp:
        if kept.game.dealt in deals:  # A second try at a deal is never rated.
            return Stamp(kept.stamp.played)
        return kept.stamp if kept.stamp.field else kept.stamp._replace(members=())

    rules, stakes = match.record.rules, match.record.stakes
    goal = match.record.goal if len(games) == len(match.stamps) else Goal()
    name = offshoot_id(match.record.id, games[0].game)
    record = Record(rules, (), (), goal, name, stakes=stakes)
    closed = match.closed or match.is_over(games[-1].game)
    games = [kept._replace(stamp=stamp(kept)) for kept in games]
    return MatchFile(record, (), match.saved, closed).with_games(games)


def _played(game: Game) -> object:
    return game.dealt, game.moves


def _only_in(match: MatchFile, other: MatchFile) -> list[KeptGame]:
    """Games that the other lacks. An unfinished one is not lacked if its deal is there."""
    same = {_played(kept.game) for kept in other.games}
    deals = {kept.game.dealt for kept in other.games}
    differing = (kept for kept in match.games if _played(kept.game) not in same)
    return [
        kept
        for kept in differing
        if kept.game.dealt not in deals
        or match.is_over(kept.game)
        or (match.closed and kept.stamp.ratings)
    ]


def _is_later(match: MatchFile, other: MatchFile) -> bool:
    """Of two that have reached the same game. After an undo, the later has fewer moves."""
    if not (match.record.games and other.record.games):
        return False
    game, rival = match.record.games[-1], other.record.games[-1]
    if other.closed:
        return False
    if game.moves == rival.moves:
        return match.closed and match.saved > other.saved
    undone = game.assisted or rival.assisted
    return (undone or len(game.moves), match.saved) > (undone or len(rival.moves), other.saved)


def _time(entry: object, key: str, default: float) -> float:
    return min(max(0, field(entry, key, float, default)), _LATEST_TIME)


def _stamp(entry: object, players: int, default: float) -> Stamp:
    ratings = list_field(entry, "ratings", int)
    if ratings and (len(ratings) != players or max(map(abs, ratings)) > _HIGHEST_RATING):
        raise ValueError("a rated game needs a rating for each seat")
    carried = (
        Carried(field(each, "seat", int), *(_rating(each, key) for key in Carried._fields[1:]))
        for each in field(entry, "carried", list, [])
    )
    games = (_field_game(each, players) for each in field(entry, "field", list, []))
    played, left = _time(entry, "played", default), None
    if when := field(entry, "left", dict, {}):
        left = Left(min(played, _time(when, "played", played)), max(0, field(when, "moves", int)))
    terms = FieldTerms()
    if written := field(entry, "terms", dict, {}):
        terms = FieldTerms(*(field(written, key, float) for key in FieldTerms._fields))
    if not (0 < terms.sharper <= _SHARPEST and 0 <= terms.weight <= 1):
        raise ValueError("the terms of a field are out of range")
    members = list_field(entry, "members", int)
    if not all(0 < rating <= _HIGHEST_RATING for rating in members):
        raise ValueError("the ratings of a field are out of range")
    return Stamp(played, ratings, tuple(carried), tuple(games), left, terms, members)


def _field_game(entry: object, players: int) -> FieldGame:
    member, moves = field(entry, "member", str), field(entry, "moves", str)
    points, place = field(entry, "points", int), field(entry, "place", int)
    if not (character_named(member) and 1 <= place <= players):
        raise ValueError("a game of the field needs a character and a place")
    return FieldGame(member, round(_rating(entry, "rating")), points, place, moves)


def _rating(entry: object, key: str) -> float:
    return min(max(1, field(entry, key, float)), _HIGHEST_RATING)


def _stamp_fields(stamp: Stamp) -> dict[str, Any]:
    more: dict[str, object] = {
        "ratings": stamp.ratings,
        "left": stamp.left and stamp.left._asdict(),
        "members": stamp.members,
    }
    more["carried"] = [each._asdict() for each in stamp.carried]
    more["terms"] = stamp.terms.weight and stamp.terms._asdict()
    more["field"] = [each._asdict() for each in stamp.field]
    return {"played": stamp.played} | {key: value for key, value in more.items() if value}


def _forfeit(entry: object, players: int) -> Forfeit:
    seat, points, luck = (
        field(entry, "seat", int),
        *(list_field(entry, k, int) for k in ("points", "luck")),
    )
    if not (0 <= seat < players == len(points) and len(luck) in (0, players)):
        raise ValueError("a forfeit does not fit its seats")
    return Forfeit(seat, points, luck, _stamp(entry, players, 0))
