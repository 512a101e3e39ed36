"""Every person's rating after each rated game, as it was shown to them.

People are rated against one another, so a change to the past has everyone rated again from there.
A game that was left and later finished has two rows: the provisional one, and the one replacing it.
"""

import json
from collections.abc import Callable, Collection, Iterator
from functools import partial
from math import inf
from sqlite3 import Connection
from typing import NamedTuple

from game.standing.rating import Entrant, FieldTerms, Rating, rated
from game.storage.matches import GameKey
from game.storage.rows import rules_of, unpack_standings

_CHANGES_KEPT = 60
"""More than the deals of a season."""
_CHANGES = """SELECT match, number, games, was, was_deviation, value, deviation, replaces_loss
FROM ratings JOIN games ON id = game WHERE player = ? AND ratings.played = games.played"""


class RatingChange(NamedTuple):
    before: Rating
    """Without any loss for leaving this game, so that the change is the game's own."""
    after: Rating
    replaces_loss: bool
    """The game had been left, and counted as lost until it was finished."""

    @property
    def moved(self) -> int:
        """Between the figures as they are shown."""
        return round(self.after.value) - round(self.before.value)


class _Entry(NamedTuple):
    """A game as it counts from the time `played`. The texts are the index's JSON."""

    played: float
    game: int
    rules: str
    people: list[str]
    ratings: str
    standings: str
    left_at: float | None
    left_points: str | None
    until: float = inf
    """When a provisional result was replaced."""

    def points_when_left(self, player: str) -> list[int]:
        return list(json.loads(self.left_points or "{}").get(player, ()))

    def was_lost_when_left(self, player: str, seat: int) -> bool:
        *_others, field_ratings = json.loads(self.ratings)
        return bool(field_ratings) or self.points_when_left(player)[seat] == 0


def rate(db: Connection) -> None:
    (start,) = db.execute("SELECT rate_from FROM state").fetchone()
    if start is None:
        return
    db.execute("DELETE FROM ratings WHERE played >= ?", (start,))
    known: dict[str, Rating] = {}

    def rating_of(player: str) -> Rating:
        return known.get(player) or latest_rating(db, player)

    for entry in _entries(db, start):
        replaces = entry.left_at is not None and entry.until == inf
        for player in entry.people if replaces else ():
            known[player] = _without_provisional(db, player, entry)
        for player, seat, now in list(_rated(entry, rating_of)):
            was, known[player] = rating_of(player), now
            lost = replaces and entry.was_lost_when_left(player, seat)
            row = player, now.games, entry.played, entry.game, *now[:2], *was[:2], lost
            db.execute("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    db.execute("UPDATE state SET rate_from = NULL")


def latest_rating(db: Connection, player: str, before: float = 2**62) -> Rating:
    """After their last rated game before that time."""
    query = (
        "SELECT value, deviation, games FROM ratings WHERE player = ? AND +played < ?"
        " ORDER BY games DESC, played DESC"
    )
    return Rating(*db.execute(query, (player, before)).fetchone() or ())


def recent_changes(db: Connection, player: str) -> dict[GameKey, RatingChange]:
    """What each of their latest finished games did to the rating."""
    query = f"{_CHANGES} AND listed ORDER BY games DESC, ratings.played DESC LIMIT ?"
    rows = db.execute(query, (player, _CHANGES_KEPT))
    return {GameKey(*row[:2]): _change(*row[2:]) for row in rows}


def first_changes(db: Connection, player: str, count: int) -> list[RatingChange]:
    """In order. A game that is still left is among them, but not a loss that was replaced."""
    query = f"{_CHANGES} AND games <= ? ORDER BY ratings.played"
    return [_change(*row[2:]) for row in db.execute(query, (player, count))]


def unfinished_games(db: Connection, player: str, matches: Collection[str]) -> set[int]:
    """Which rated games, counted from 1, are the ones left unfinished in those matches."""
    rows = db.execute(f"{_CHANGES} AND NOT listed", (player,))
    return {games for match, _number, games, *_rest in rows if match in matches}


def _change(
    games: int, was: float, was_deviation: float, value: float, deviation: float, lost: int
) -> RatingChange:
    before, after = Rating(was, was_deviation, games - 1), Rating(value, deviation, games)
    return RatingChange(before, after, bool(lost))


def _entries(db: Connection, start: float, end: float = inf) -> list[_Entry]:
    """From `start` until just before `end`, in order."""
    entries = []
    for played, game, rules, people, *rest in db.execute(
        "SELECT played, id, rules, people, ratings, standings, left_at, left_points FROM games"
        " WHERE played >= ? AND ratings IS NOT NULL AND ifnull(left_at, played) < ?"
        " ORDER BY played, match, number, people",
        (start, end),
    ):
        entry = _Entry(played, game, rules, list(filter(None, json.loads(people))), *rest)
        entries.append(entry)
        if entry.left_at is not None:
            left = entry._replace(played=entry.left_at, until=played)
            entries += (left._replace(people=[player]) for player in sorted(entry.people))
    return sorted((e for e in entries if start <= e.played < end), key=lambda each: each.played)


def _rated(entry: _Entry, rating_of: Callable[[str], Rating]) -> Iterator[tuple[str, int, Rating]]:
    """Each of the entry's people, with their seat and their rating after it."""
    seats = unpack_standings(entry.standings)
    players, points = [seat.player for seat in seats], [seat.points for seat in seats]
    bots, carried, field, terms, field_ratings = json.loads(entry.ratings)
    if entry.until != inf:
        points = entry.points_when_left(entry.people[0])
    if entry.until != inf or not seats[0].place:
        # Last at the table can be a good result in a field, so leaving is behind every member.
        field = [(rating, points[0] + 1) for rating in field_ratings]
    before = [
        Rating(bot, 0) if seat.seat.bot else rating_of(seat.player) if seat.player else Rating()
        for seat, bot in zip(seats, bots, strict=True)
    ]
    entrants = list(map(Entrant, before, points, (seat.luck for seat in seats)))
    members = [Entrant(Rating(rating, 0), scored) for rating, scored in field]
    for player in entry.people:
        # Someone who holds two seats is rated for the first, and not against themselves.
        seat, was = players.index(player), rating_of(player)
        if others := [e for key, e in zip(players, entrants, strict=True) if key != player]:
            # A rating from version 2 stands, unless a merge has changed what came before it.
            kept = (
                Rating(c[2], c[3], was.games + 1) for c in carried if c[:2] == [seat, was.value]
            )
            now = next(kept, None) or rated(
                entrants[seat],
                others,
                rules_of(entry.rules),
                () if seat else members,
                FieldTerms(*terms),
            )
            yield player, seat, now


def _without_provisional(db: Connection, player: str, finished: _Entry) -> Rating:
    """Just before that game, had neither it nor any that is already replaced ever been left.

    The games in between are rated again. Giving back what the loss took would pay for leaving,
    because those games were rated from a lower figure and so gained more.
    """
    query = (
        "SELECT min(left_at) FROM games"
        " WHERE played BETWEEN ?1 AND ?2 AND ratings IS NOT NULL AND left_at < ?1"
    )
    start = finished.played
    while (earlier := db.execute(query, (start, finished.played)).fetchone()[0]) is not None:
        start = earlier
    rating = latest_rating(db, player, start)

    def at(time: float, key: str) -> Rating:
        return rating if key == player else latest_rating(db, key, time)

    for entry in _entries(db, start, finished.played):
        if player in entry.people and entry.until > finished.played:
            own = _rated(entry._replace(people=[player]), partial(at, entry.played))
            rating = next((now for _player, _seat, now in own), rating)
    return rating
