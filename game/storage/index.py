"""The database that history is looked up in. It is worked out from the match files, in the
background, and is thrown away whenever it is damaged or out of date."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import starmap
from sqlite3 import Connection
from typing import TypeVar

from game import __version__
from game.characters import ratings
from game.engine.replay import RecordError
from game.standing.achievements import achievements_hash
from game.storage.folder import MATCHES, DataFolder
from game.storage.match_file import digest
from game.storage.matches import Matches
from game.storage.profiles import Profiles
from game.storage.ratings import rate
from game.storage.rows import SCHEMA, index_match
from game.storage.standings import Standing

T = TypeVar("T")
FILE = "index.sqlite"
BATCH = 100
"""Games in one transaction: about a sixth of a second's work."""
_DAMAGE = (sqlite3.Error, ValueError, LookupError, TypeError)
"""A database with spoilt bytes in it can raise any of these."""


class Index:
    def __init__(self, folder: DataFolder, matches: Matches, profiles: Profiles) -> None:
        self.revision = 0
        """Goes up whenever an answer may have changed."""
        self._folder, self._matches, self._profiles = folder, matches, profiles
        self._db: Connection | None = None
        self._in_use = threading.RLock()
        self._private = not folder.is_ours
        self._failures = 0
        self._must_look, self._looked, self._settled = True, False, False
        self._waiting: list[str] = []
        self._total = 0

    @property
    def is_ready(self) -> bool:
        return self._settled and not (self._must_look or self._matches.changed)

    @property
    def share_done(self) -> float:
        return 1 - len(self._waiting) / self._total if self._total else 0

    def look_again(self) -> None:
        """Files may have been copied in, or people merged."""
        self._must_look = True

    def ask(self, work: Callable[[Connection], T], otherwise: T) -> T:
        """`otherwise` is the answer if this finds damage, and the index is then no longer ready."""
        with self._in_use:
            try:
                with (db := self._db or self._open()):
                    return work(db)
            except _DAMAGE as error:
                self._start_over(error)
                return otherwise

    def rows(self, make: Callable[..., T], query: str, *values: object) -> list[T]:
        """Each made from its columns."""
        return self.ask(lambda db: list(starmap(make, db.execute(query, values))), [])

    def catch_up(self) -> bool:
        """Do one batch of whatever is due, and say whether that was the last."""
        if not self.is_ready:
            self._settled = False
            self._settled = self.ask(self._batch, False)
        return self._settled

    def close(self) -> None:
        with self._in_use:
            if self._db:
                self._db.close()
            self._db = None

    def _open(self) -> Connection:
        """A private index is in memory, and starts as a copy of the folder's."""
        path = self._folder.path / FILE
        self._db = db = sqlite3.connect(
            ":memory:" if self._private else path, 1, check_same_thread=False
        )
        db.execute("PRAGMA temp_store = MEMORY")  # The disk may be full.
        if self._private and not self._failures:
            shared = f"{path.absolute().as_uri()}?mode=ro"
            with suppress(sqlite3.Error), closing(sqlite3.connect(shared, uri=True)) as source:
                source.executescript("BEGIN; SELECT count(*) FROM files")  # A lock, or an error.
                source.backup(db)
        if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            db.executescript(f"BEGIN; {SCHEMA}; INSERT INTO state VALUES ('', 0); COMMIT")
        return db

    def _start_over(self, error: Exception) -> None:
        """A file that is locked, or that fails twice, is left, and this run makes its own."""
        self.close()
        self._must_look, self._looked = True, False
        self.revision += 1
        self._failures += 1
        if self._failures > 4:  # Then the fault is the program's.
            raise error
        if self._failures > 1 or getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
            self._private = True
        if not self._private:
            self._folder.remove(f"{FILE}-journal")
            self._folder.remove(FILE)

    def _batch(self, db: Connection) -> bool:
        """Whether that was the last."""
        if self._must_look:
            self._look(db)
        games, changed = 0, self._matches.changed
        while (changed or self._waiting) and games < BATCH:
            name = changed.pop() if changed else self._waiting.pop()
            games += 1 + self._index(db, name)
        if changed or self._waiting:
            return False
        rate(db)
        self.revision += 1
        self._failures = 0 if not self._private else self._failures
        return True

    def _look(self, db: Connection) -> None:
        """Files that were changed by hand are noticed once a run, and new ones at every look."""
        self._must_look = False
        self._matches.current_id  # noqa: B018 - takes in a current.json that was put there by hand
        merges = sorted(
            (p.id, p.merged_into) for p in self._profiles.value.values() if p.merged_into
        )
        layout = SCHEMA, Standing._fields
        made_with = digest(
            (__version__, layout, achievements_hash(), merges, sorted(ratings().items()))
        )
        names = {name for name in self._folder.names(MATCHES) if name.lower().endswith(".json")}
        known = dict(db.execute("SELECT name, version FROM files"))
        if (
            db.execute("SELECT made_with FROM state").fetchone() != (made_with,)
            or known.keys() - names
        ):
            tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            drop = "".join(f'DROP TABLE "{table}";' for (table,) in tables)
            db.executescript(
                f"BEGIN; {drop} {SCHEMA}; INSERT INTO state VALUES ('{made_with}', 0); COMMIT"
            )
            known = {}
        if self._looked:
            due = (names - known.keys()).union(self._waiting)
        else:
            due = {name for name in names if known.get(name) != self._folder.version_of(name)}
        due |= self._matches.changed
        self._matches.changed -= due
        self._waiting, self._total, self._looked = list(due), len(due), True

    def _index(self, db: Connection, name: str) -> int:
        """The games that it had to replay."""
        version, match = self._folder.version_of(name), self._matches.in_file(name)
        if match is None:  # If it was indexed before, the next look will miss it.
            self._must_look |= bool(version) and not self._folder.version_of(name)
            return 0
        try:
            games = index_match(db, match)
        except RecordError:
            games, version = 0, ""
            self._matches.mend(name)
            self._must_look |= not self._folder.version_of(name)
        db.execute("REPLACE INTO files VALUES (?, ?)", (name, version))
        return games
