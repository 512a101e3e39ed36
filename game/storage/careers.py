"""Where one person stands, read in a time that does not grow with their games."""

from collections.abc import Mapping
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple
from zlib import crc32

from game.standing.achievements import achievements
from game.standing.rating import Rating
from game.storage.archive import count_more, if_counted
from game.storage.database import Database
from game.storage.home import Home
from game.storage.ratings import change_in, is_new_rank, latest_rating, rating_before_match
from game.storage.statistics import Tally, spread
from game.storage.tallies import PAR_UNITS, Topic, uncounted

CHART_SAMPLES = 120
RECENT_GAMES = 10
SHORT_BACKLOG = 2000
"""Games that are counted unasked: a few seconds' work."""


class Earned(NamedTuple):
    game: int
    played: int  # seconds since 1970


class Latest(NamedTuple):
    """The person's last finished game, and what it brought."""

    match: str
    number: int  # in its match, from 1
    change: tuple[Rating, Rating] | None
    earned: tuple[str, ...]
    before_match: Rating
    new_rank: int | None


class Career(NamedTuple):
    rating: Rating | None = None
    steps: Mapping[str, int] = {}  # towards each achievement
    earned: Mapping[str, Earned] = {}
    against: Mapping[str, Tally] = {}  # each character, assisted games included
    latest: Latest | None = None
    recent: Mapping[int, bytes] = {}  # the last few games' packed records by checksum, newest first


class Careers:
    """Those that someone has asked for, read on the storage thread so that nobody waits."""

    def __init__(self, home: Home, database: Database) -> None:
        self._home, self._database = home, database
        self._known: dict[str, Career | None] = {}
        self._counting = False

    def follows(self, player: str) -> bool:
        return player in self._known

    def of(self, player: str) -> Career | None:
        """A short backlog is counted a batch at a time, for as long as someone keeps asking."""
        if player not in self._known or (self._counting and not self._home.working):
            self._known.setdefault(player, None if self._database.exists else Career())
            self.refresh()
        return self._known[player]

    def refresh(self) -> None:
        if self._known:
            self._home.later(self._read)

    def fill_in(self) -> None:
        """Someone may have sat through a long backlog since."""
        if None in list(self._known.values()):
            self.refresh()

    def _read(self) -> None:
        self._counting = False
        if not self._database.exists:
            return
        run, players = self._database.run, list(self._known)
        read = partial(if_counted, ask=lambda db: {p: read_career(db, p) for p in players})
        if found := run(read, write=False):
            self._known |= found[0]
        elif run(uncounted, write=False) <= SHORT_BACKLOG:
            run(count_more, twin=False)
            self._counting = True


def read_career(db: Connection, player: str) -> Career:
    steps, earned = dict[str, int](), dict[str, Earned]()
    for name, count, game in db.execute(
        "SELECT achievement, count(*), max(game) FROM steps WHERE player = ? GROUP BY achievement",
        (player,),
    ).fetchall():
        steps[name] = count
        if count >= achievements()[name].times:
            earned[name] = Earned(game, _label(db, game)[2])
    against = db.execute(
        "SELECT key, sum(games), sum(wins), sum(losses), sum(par) FROM tallies"
        " WHERE player = ? AND topic = ? GROUP BY key",
        (player, Topic.CHARACTER),
    )
    tallies = {key: Tally(n, won, lost, par / PAR_UNITS) for key, n, won, lost, par in against}
    recent = dict(
        db.execute(
            "SELECT game, record FROM results JOIN records USING (game) WHERE player = ?"
            " ORDER BY game DESC LIMIT ?",
            (player, RECENT_GAMES),
        )
    )
    latest = None
    if last := max(recent, default=0):
        fresh = tuple(name for name, (game, _played) in earned.items() if game == last)
        match, number, _played = _label(db, last)
        change, since = change_in(db, player, last), rating_before_match(db, player, match)
        rank = change[1].rank if change and is_new_rank(db, player, change[1]) else None
        latest = Latest(match, number + 1, change, fresh, since, rank)
    rating = latest_rating(db, player)
    records = {crc32(record): record for record in recent.values()}
    return Career(rating if rating.games else None, steps, earned, tallies, latest, records)


def read_chart(db: Connection, player: str) -> list[Rating]:
    """The rating at even intervals, from before the first game."""
    counts = spread(latest_rating(db, player).games, CHART_SAMPLES)
    rows = db.execute(
        "SELECT value, doubt, games FROM ratings WHERE player = ?"
        f" AND games IN ({', '.join('?' * len(counts))}) ORDER BY games",
        (player, *counts),
    )
    return [Rating(), *(Rating(*row) for row in rows)]


def _label(db: Connection, game: int) -> tuple[str, int, int]:
    query = "SELECT match, number, played FROM games WHERE id = ?"
    match, number, played = db.execute(query, (game,)).fetchone()
    return match, number, played
