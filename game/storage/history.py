"""Looking up past games and matches, unfinished matches, players and their statistics."""

from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from game.engine.record import Record, Seat
from game.engine.record_json import Checked
from game.engine.rules import Rules
from game.standing.rating import Rating
from game.storage.archive import (
    count_more,
    forget_unfinished,
    if_counted,
    match_standings,
    share_counted,
)
from game.storage.careers import Career, read_career, read_chart
from game.storage.database import Database, Work, rule_sets, unpack_record, unpack_standings
from game.storage.notices import Notice
from game.storage.standings import GUEST, Standing
from game.storage.statistics import NO_GAMES, Statistics, read_statistics

T = TypeVar("T")


class Filter(NamedTuple):
    """What to list. None lets all through; with no `player`, any person's win is `won`."""

    player: str | None = None
    rules: Rules | None = None
    won: bool | None = None
    assisted: bool | None = None


class PastGame(NamedTuple):
    id: int
    played: int  # seconds since 1970
    number: int  # in its match, from 1
    rules: Rules
    assisted: bool
    standings: tuple[Standing, ...]


class PastMatch(NamedTuple):
    """The finished games of a match, which may itself still be unfinished."""

    id: str
    played: int
    games: int
    rules: Rules
    assisted: bool  # any of its games was
    standings: tuple[Standing, ...]  # of everyone who sat at it, by their totals
    last_game: int


class UnfinishedMatch(NamedTuple):
    id: str
    played: int
    number: int  # of the game it has reached
    rules: Rules
    standings: tuple[Standing, ...]  # with the match's totals


def summarise(match: Checked, played: int) -> UnfinishedMatch:
    record, standings = match.record, match_standings(match)
    return UnfinishedMatch(record.id, played, record.games_dealt, record.rules, standings)


class History:
    """When the database cannot be read, every answer is empty and a notice says why.

    An answer about players or matches waits for every stored game to be counted.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def trouble(self) -> Notice | None:
        """Why the latest answer was empty, if it should not have been."""
        return self._database.trouble

    def count(self, wanted: Filter) -> int:
        return self._count(wanted, "games", "results")

    def games(self, wanted: Filter, offset: int = 0, limit: int = 50) -> list[PastGame]:
        """Newest first."""

        def ask(db: Connection) -> list[PastGame]:
            source, values = _selection(db, wanted, "games", "results")
            key = "game" if wanted.player else "id"
            page = f"SELECT {key} FROM {source} ORDER BY {key} DESC LIMIT ? OFFSET ?"
            return _games(db, f"id IN ({page}) ORDER BY id DESC", *values, limit, offset)

        return (self._counted(ask) if wanted.player else self._database.ask(ask)) or []

    def count_matches(self, wanted: Filter) -> int:
        return self._count(wanted, "matches", "match_results")

    def matches(self, wanted: Filter, offset: int = 0, limit: int = 50) -> list[PastMatch]:
        """The latest to finish a game first."""

        def ask(db: Connection) -> list[PastMatch]:
            source, values = _selection(db, wanted, "matches", "match_results")
            rules, page = rule_sets(db), f"SELECT game FROM {source} ORDER BY game DESC"
            rows = db.execute(
                "SELECT match, played, games, rule_set, assisted, standings, game FROM matches"
                f" WHERE game IN ({page} LIMIT ? OFFSET ?) ORDER BY game DESC",
                (*values, limit, offset),
            )
            return [
                PastMatch(
                    match, when, games, rules[kind], bool(helped), unpack_standings(seats), last
                )
                for match, when, games, kind, helped, seats, last in rows
            ]

        return self._counted(ask) or []

    def games_in(self, match_id: str) -> list[PastGame]:
        """In the order of play."""
        return self._counted(lambda db: _games(db, "match = ? ORDER BY number", match_id)) or []

    def record_of(self, game_id: int) -> Record | None:
        """A record of that game alone."""
        return self._record("SELECT record FROM records WHERE game = ?", game_id)

    def unfinished(self) -> list[UnfinishedMatch]:
        """The matches that another has replaced, newest first."""

        def ask(db: Connection) -> list[UnfinishedMatch]:
            rules = rule_sets(db)
            rows = db.execute(
                "SELECT match, played, games, rule_set, standings FROM unfinished"
                " ORDER BY rowid DESC"
            )
            return [
                UnfinishedMatch(match, played, games, rules[kind], unpack_standings(seats))
                for match, played, games, kind, seats in rows
            ]

        return self._database.ask(ask) or []

    def unfinished_record(self, match_id: str) -> Record | None:
        return self._record("SELECT record FROM unfinished WHERE match = ?", match_id)

    def discard(self, match_id: str) -> None:
        """Stop offering an unfinished match. Its finished games stay."""
        self._database.ask(lambda db: forget_unfinished(db, match_id), write=True)

    def players(self) -> dict[str, Seat]:
        """Everyone with a finished game, as they last sat, the latest to play first."""

        def ask(db: Connection) -> dict[str, Seat]:
            rows = db.execute(
                "SELECT key, name, avatar FROM players"
                " ORDER BY (SELECT max(game) FROM results WHERE player = key) DESC, name"
            )
            return {
                key: Seat(name, None, "" if key.startswith(GUEST) else key, avatar)
                for key, name, avatar in rows
            }

        return self._counted(ask) or {}

    def rule_sets(self) -> list[Rules]:
        """The rules that have been played, in the order of their first game."""
        return self._database.ask(lambda db: list(rule_sets(db).values())) or []

    def statistics(self, player: str, assisted: bool = False) -> Statistics:
        return self._counted(lambda db: read_statistics(db, player, assisted)) or NO_GAMES

    def career(self, player: str) -> Career:
        return self._counted(lambda db: read_career(db, player)) or Career()

    def rating_chart(self, player: str) -> list[Rating]:
        return self._counted(lambda db: read_chart(db, player)) or [Rating()]

    def quitters(self) -> dict[str, Seat]:
        """Everyone with an abandoned game, who may never have finished one."""

        def ask(db: Connection) -> dict[str, Seat]:
            rows = db.execute("SELECT player, standings FROM abandoned GROUP BY player")
            return {
                player: next(s.seat for s in unpack_standings(seats) if s.player == player)
                for player, seats in rows
            }

        return self._counted(ask) or {}

    def count_more(self) -> float | None:
        """Count a batch of games, if any wait. The share that is done, or None for trouble."""
        share = self._database.ask(share_counted)
        if share is None or share == 1:
            return share
        return self._database.ask(count_more, write=True, twin=False)

    def _counted(self, ask: Work[T]) -> T | None:
        """Asking can itself find damage, and bring in the last good copy with nothing counted."""
        while not (answer := self._database.ask(lambda db: if_counted(db, ask))):
            if answer is None or self.count_more() is None:
                return None
        return answer[0]

    def _count(self, wanted: Filter, table: str, by_player: str) -> int:
        def ask(db: Connection) -> int:
            source, values = _selection(db, wanted, table, by_player)
            return int(db.execute(f"SELECT count(*) FROM {source}", values).fetchone()[0])

        needs_counting = wanted.player or table == "matches"
        return (self._counted(ask) if needs_counting else self._database.ask(ask)) or 0

    def _record(self, query: str, key: int | str) -> Record | None:
        def ask(db: Connection) -> Record | None:
            row = db.execute(query, (key,)).fetchone()
            return unpack_record(row[0]) if row else None

        return self._database.ask(ask)


def _games(db: Connection, condition: str, *values: object) -> list[PastGame]:
    rules, columns = rule_sets(db), "id, played, number, rule_set, assisted, standings"
    query = f"SELECT {columns} FROM games JOIN records ON game = id WHERE {condition}"
    return [
        PastGame(game, played, number + 1, rules[kind], bool(helped), unpack_standings(seats))
        for game, played, number, kind, helped, seats in db.execute(query, values)
    ]


def _selection(
    db: Connection, wanted: Filter, table: str, by_player: str
) -> tuple[str, list[object]]:
    """The table and conditions that give the wanted rows, and the values for them."""
    tests: dict[str, object] = {"player": wanted.player, "assisted": wanted.assisted}
    tests["won"] = wanted.won
    if wanted.rules:
        numbers = {rules: number for number, rules in rule_sets(db).items()}
        tests["rule_set"] = numbers.get(wanted.rules, 0)
    given = {column: value for column, value in tests.items() if value is not None}
    conditions = " AND ".join(f"{column} = ?" for column in given) or "1"
    return f"{by_player if wanted.player else table} WHERE {conditions}", list(given.values())
