"""The background half of saving: from the match files into the database."""

import time
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection

from game.engine.record import Record
from game.engine.replay import final_state
from game.storage.archive import can_go_on, forget_unfinished, store_games, store_unfinished
from game.storage.database import Database
from game.storage.home import Home
from game.storage.match_files import match_file, send_out_abandoned, was_finished
from game.storage.record_file import unchanged_games


class Archivist:
    def __init__(self, home: Home) -> None:
        self.database = Database(home)
        self._home = home
        self._stored: Record | None = None
        self._not_ours: set[Path] = set()

    def catch_up(self, matches: Callable[[], tuple[list[Path], Record | None]]) -> None:
        """Store the matches that were sent out, in order, and then the current one."""
        if self._stored is None:
            send_out_abandoned(self._home)
        sent_out, record = matches()
        waiting = [path for path in sent_out if path not in self._not_ours]
        if all(map(self._take_in, waiting)) and record:
            self._keep_up(record)

    def _take_in(self, path: Path) -> bool:
        self._stored = None
        file = match_file(self._home, path)
        try:
            played = int(path.stat().st_mtime)
        except OSError:
            return True  # Another copy of the game has taken it in.
        match = file.load()
        if match is None:
            self._not_ours.add(path)
            return True

        def store(db: Connection) -> None:
            store_games(db, match.record, played)
            if can_go_on(match) and not was_finished(path):
                store_unfinished(db, match, played)
            else:
                forget_unfinished(db, match.record.id)

        if not self.database.write(store):
            return False
        self._home.remove(path)
        return True

    def _keep_up(self, record: Record) -> None:
        before = self._stored if self._stored and self._stored.id == record.id else None
        first = unchanged_games(before.games, record.games) if before else 0
        now = int(time.time())

        def store(db: Connection) -> None:
            store_games(db, record, now, first)
            forget_unfinished(db, record.id)

        # Most moves neither end a game nor reopen one, and leave the database alone.
        idle = before and not _any_finished(before, first) and not _any_finished(record, first)
        if idle or self.database.write(store):
            self._stored = record


def _any_finished(record: Record, first: int) -> bool:
    return any(final_state(record.rules, game).over for game in record.games[first:])
