"""Reading `history.sqlite`, in which versions 1 and 2 kept their games."""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from hashlib import blake2b
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from game.assets_path import ASSETS
from game.engine.record import Game, Record, Seat
from game.engine.record_json import check_record
from game.engine.rules import rules_from_json
from game.standing.achievements import achievements
from game.standing.rating import Rating
from game.storage.careers import Earned
from game.storage.folder import Report
from game.storage.json_file import MAX_BYTES, parse_json
from game.storage.match_file import TICK, Carried, Forfeit, KeptGame, MatchFile, Stamp, parse_match
from game.storage.matches import GameKey
from game.storage.standings import player_of

_DAY = 86_400  # seconds
_CANNOT_OPEN = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN)
# Games were rated in the order of their steps. A game's step is twice its id, and one that was
# left after it has the odd step that follows.
_RATINGS = (
    "SELECT player, step, value, doubt FROM ratings, counted WHERE step < rated ORDER BY games"
)
_LEFT = "SELECT * FROM abandoned JOIN rule_sets ON rule_set = id ORDER BY player, id, standings"
_GAMES = (
    "SELECT id, record FROM games JOIN records ON game = id WHERE match = ? ORDER BY number, id"
)
_EARNED = "SELECT player, achievement, max(game), count(*) FROM steps GROUP BY 1, 2"


def deal_key(game: Game) -> bytes:
    """How the database knew a deal."""
    text = json.dumps([game.dealt, game.leader, game.salt])
    return blake2b(text.encode(), digest_size=12).digest()


class OldHistory:
    """Holds everything but the finished games, which may be too many for memory."""

    def __init__(self) -> None:
        self.waiting: list[tuple[MatchFile, bool]] = []
        """The unfinished matches, each with whether its leaving had been counted yet."""
        self.owed: dict[bytes, tuple[Record, dict[int, Forfeit]]] = {}
        """By deal: the table of a game that was left, and its forfeits by seat."""
        self.earned: list[tuple[str, str, Earned]] = []
        self.people: dict[str, Seat] = {}
        self._bots = json.loads((ASSETS / "characters" / "ratings-of-version-2.json").read_bytes())
        self._changes: dict[tuple[int, str | None], list[tuple[float, float, float]]] = {}
        self._clock = 0.0
        self._sound = True

    def read(self, path: Path, finished: Callable[[MatchFile], object], report: Report) -> bool:
        """Whether it was undamaged. `finished` is given the finished games of each match."""
        self._sound, self._clock, self._changes = True, 0, {}
        with self._salvaging(), closing(sqlite3.connect(path, timeout=1)) as db:
            db.row_factory = sqlite3.Row
            self._read(db, finished, report)
        return self._sound

    def next_time(self, played: float) -> float:
        """A distinct time that keeps the order, unless its date is wrong by more than a day."""
        late = played > self._clock or 0 < played < self._clock - _DAY
        self._clock = played if late else round(self._clock + TICK, 5)
        return self._clock

    def stamp(self, seats: tuple[Seat, ...], assisted: bool, played: float) -> Stamp:
        """Every game without help was rated, against the bots as they then stood."""
        self.people |= {seat.profile: seat for seat in seats if seat.profile and not seat.bot}
        bots = self._bots
        ratings = tuple(bots.get(f"{s.bot} {s.character}") or bots.get(s.bot, 0) for s in seats)
        return Stamp(played, () if assisted else ratings)

    def _read(
        self, db: Connection, finished: Callable[[MatchFile], object], report: Report
    ) -> None:
        has_ratings = db.execute("PRAGMA user_version").fetchone()[0] > 1
        games = db.execute("SELECT id, match, played FROM games ORDER BY id").fetchall()
        left, ratings, earned = (
            db.execute(query).fetchall() if has_ratings else []
            for query in (_LEFT, _RATINGS, _EARNED)
        )
        self._note_changes(ratings)
        times: dict[int, float] = {}
        steps = [(2 * row["id"], row) for row in games] + [
            (2 * row["after"] + 1, row) for row in left
        ]
        self._clock = games[0]["played"] - 1 if games else 1
        for step, row in sorted(steps, key=lambda each: each[0]):
            with self._salvaging():
                if step % 2:
                    self._note_forfeit(row, step)
                else:
                    times[row["id"]] = self.next_time(row["played"])
        for order, row in enumerate(
            db.execute("SELECT * FROM unfinished ORDER BY rowid").fetchall()
        ):
            with self._salvaging():
                match = parse_match(
                    _unpacked(row["record"]), row["played"] + order * TICK, replay=True
                )
                self.waiting.append((match, has_ratings and row["counted"]))
        ids, keys = list(dict.fromkeys(row["match"] for row in games)), dict[int, GameKey]()
        for done, match_id in enumerate(ids):
            report(done / len(ids))
            kept: list[KeptGame] = []
            for game_id, column in db.execute(_GAMES, (match_id,)).fetchall():
                with self._salvaging():
                    record = check_record(parse_json(_unpacked(column)), replay=False).record
                    seats, (game,) = record.seats, record.games
                    stamp = self.stamp(seats, game.assisted, times[game_id])
                    carried = self._carried(seats, 2 * game_id, range(len(seats)))
                    kept.append(KeptGame(seats, game, stamp._replace(carried=carried)))
                    keys[game_id] = GameKey(match_id, len(kept))
            if kept:
                match = MatchFile(record._replace(id=match_id), (), kept[-1].stamp.played, True)
                finished(match.with_games(kept))
        for player, name, game_id, count in earned:
            with self._salvaging():  # A streak was one step, and is now so many wins.
                if achievements()[name].in_a_row or count >= achievements()[name].times:
                    self.earned.append((player, name, Earned(times[game_id], keys[game_id])))

    def _note_changes(self, ratings: Iterable[Any]) -> None:
        latest: dict[str, float] = {}
        for player, step, value, deviation in ratings:
            before, latest[player] = latest.get(player, Rating().value), round(value, 4)
            change = before, latest[player], round(deviation, 4)
            self._changes.setdefault((step, player), []).append(change)

    def _note_forfeit(self, row: Any, step: int) -> None:
        standings = json.loads(row["standings"])
        seats = tuple(Seat(*entry[0]) for entry in standings)
        seat = list(map(player_of, seats)).index(row["player"])
        points = tuple(entry[2] for entry in standings)
        luck = tuple(round(100 * entry[3]) for entry in standings if entry[3] is not None)
        stamp = self.stamp(seats, row["assisted"], self.next_time(0))
        stamp = stamp._replace(carried=self._carried(seats, step, [seat] if stamp.ratings else []))
        table = Record(rules_from_json(json.loads(row["rules"])), seats, ())
        self.owed.setdefault(row["deal"], (table, {}))[1][seat] = Forfeit(seat, points, luck, stamp)

    def _carried(
        self, seats: tuple[Seat, ...], step: int, whose: Iterable[int]
    ) -> tuple[Carried, ...]:
        due = ((n, self._changes.get((step, player_of(seats[n])))) for n in whose)
        return tuple(Carried(n, *changes.pop(0)) for n, changes in due if changes)

    @contextmanager
    def _salvaging(self) -> Iterator[None]:
        """What cannot be read must not cost the rest."""
        try:
            yield
        except (sqlite3.Error, zlib.error, ValueError, LookupError, TypeError) as error:
            if getattr(error, "sqlite_errorcode", 0) in _CANNOT_OPEN:
                raise OSError(str(error)) from error
            self._sound = False


def _unpacked(column: bytes) -> bytes:
    return zlib.decompressobj().decompress(column, MAX_BYTES)
