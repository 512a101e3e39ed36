"""The history database: its schema, its twin in last-good/, and what to do when one is damaged."""

import errno
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from game.storage.disk import present
from game.storage.guarded_file import NewerFormatError
from game.storage.home import Home
from game.storage.notices import Subject, Trouble

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

VERSION = 1
SCHEMA = """
CREATE TABLE rule_sets (id INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, fingerprint BLOB NOT NULL UNIQUE,
    match TEXT NOT NULL, number INTEGER NOT NULL, deal BLOB NOT NULL, notes TEXT NOT NULL,
    played INTEGER NOT NULL, rule_set INTEGER NOT NULL, assisted INTEGER NOT NULL,
    won INTEGER NOT NULL
);
CREATE INDEX games_by_match ON games (match, number);
CREATE INDEX games_by_kind ON games (assisted, rule_set, won);
CREATE TABLE records (game INTEGER PRIMARY KEY, standings TEXT NOT NULL, record BLOB NOT NULL);
CREATE TABLE players (key TEXT PRIMARY KEY, name TEXT NOT NULL, avatar TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE results (
    player TEXT NOT NULL, game INTEGER NOT NULL, assisted INTEGER NOT NULL,
    rule_set INTEGER NOT NULL, won INTEGER NOT NULL, points INTEGER NOT NULL,
    finish REAL NOT NULL, luck REAL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;
CREATE TABLE running (
    player TEXT NOT NULL, assisted INTEGER NOT NULL, games INTEGER NOT NULL, game INTEGER NOT NULL,
    wins INTEGER NOT NULL, points INTEGER NOT NULL,
    streak INTEGER NOT NULL, best_streak INTEGER NOT NULL,
    rated INTEGER NOT NULL, luck REAL NOT NULL, finish REAL NOT NULL,
    PRIMARY KEY (player, assisted, games)
) WITHOUT ROWID;
CREATE TABLE tallies (
    player TEXT NOT NULL, assisted INTEGER NOT NULL, topic TEXT NOT NULL, key TEXT NOT NULL,
    games INTEGER NOT NULL, wins INTEGER NOT NULL, losses INTEGER NOT NULL, par INTEGER NOT NULL,
    PRIMARY KEY (player, assisted, topic, key)
) WITHOUT ROWID;
CREATE TABLE unfinished (
    match TEXT PRIMARY KEY, played INTEGER NOT NULL, rule_set INTEGER NOT NULL,
    games INTEGER NOT NULL, standings TEXT NOT NULL, record BLOB NOT NULL
);
"""

_BUSY_SECONDS = 5
# What a damaged file gives. A plain error is a missing table or column.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Database:
    """Every change is made to two files, so that either can replace the other with no loss.

    Changes must be safe to repeat: a kill between the two is mended by making them again.
    Each piece of work has its own connection, so threads and other copies of the game are kept
    apart by SQLite's own locks.
    """

    def __init__(self, home: Home) -> None:
        self.path = home.folder / "history.sqlite"
        self._twin = home.backup_of(self.path)
        self._home = home
        self._mending = threading.RLock()
        self._hands_off = False

    def read(self, work: Work[T]) -> T | None:
        """None if there is no history to read."""
        if not present(self.path) and not present(self._twin):
            return None
        try:
            return self._on_main(work, write=False)
        except (sqlite3.Error, OSError, NewerFormatError):
            if not self._hands_off:
                self._home.notices.add(Trouble.UNREADABLE, Subject.HISTORY, self.path)
            return None

    def write(self, work: Work[object]) -> bool:
        """Make a change, all of it or none. False if it could not be stored."""
        try:
            self._on_main(work, write=True)
            self._on_twin(work)
        except NewerFormatError:
            return False
        except OSError as error:
            self._home.notices.write_failed(self._home.folder, error)
            return False
        except sqlite3.Error as error:
            if _code(error) != sqlite3.SQLITE_BUSY:  # Busy is tried again after the next move.
                cause = errno.ENOSPC if _code(error) == sqlite3.SQLITE_FULL else errno.EIO
                self._home.notices.write_failed(self._home.folder, OSError(cause, str(error)))
            return False
        return True

    def _on_main(self, work: Work[T], *, write: bool) -> T:
        if self._hands_off:
            raise NewerFormatError
        try:
            if _is_blank(self.path) and not _is_blank(self._twin):
                self._restore()
            try:
                return _run(self.path, work, write=write)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
            self._restore()
            return _run(self.path, work, write=write)
        except NewerFormatError:
            self._hands_off = True
            self._home.notices.add(Trouble.NEWER, Subject.HISTORY, self.path)
            raise

    def _on_twin(self, work: Work[object]) -> None:
        self._twin.parent.mkdir(exist_ok=True)
        if not _is_blank(self._twin):
            try:
                _run(self._twin, work, write=True)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
                self._set_aside(self._twin)
            else:
                return
        self._copy(self.path, self._twin)

    def _restore(self) -> None:
        with self._mending:
            twin_is_sound = _is_sound(self._twin)
            aside = self._set_aside(self.path) if present(self.path) else None
            if twin_is_sound:
                self._copy(self._twin, self.path)
            elif present(self._twin):
                aside = aside or self._twin
                self._set_aside(self._twin)
            if aside:
                trouble = Trouble.RESTORED if twin_is_sound else Trouble.DAMAGED
                self._home.notices.add(trouble, Subject.HISTORY, aside)

    def _set_aside(self, path: Path) -> Path:
        aside = self._home.set_aside(path)
        if aside is None:
            raise OSError(errno.EACCES, "a damaged database cannot be set aside")
        journal = path.with_name(f"{path.name}-journal")
        if present(journal):  # SQLite would apply it to the next file of that name.
            journal.rename(aside.with_name(f"{aside.name}-journal"))
        return aside

    def _copy(self, source: Path, target: Path) -> None:
        draft = target.with_name(f"{target.name}.{self._home.slot}.tmp")
        draft.unlink(missing_ok=True)
        try:
            with closing(_connect(source)) as old, closing(_connect(draft)) as new:
                new.execute("PRAGMA journal_mode = OFF")
                old.backup(new)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)


def _run(path: Path, work: Work[T], *, write: bool) -> T:
    with closing(_connect(path)) as connection:
        connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise NewerFormatError
        if version < VERSION:
            for statement in SCHEMA.split(";"):
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {VERSION}")
        result = work(connection)
        connection.execute("COMMIT")
        return result


def _is_blank(path: Path) -> bool:
    return not present(path) or path.stat().st_size == 0


def _is_sound(path: Path) -> bool:
    if _is_blank(path):
        return False
    try:
        verdict = _run(path, lambda db: db.execute("PRAGMA quick_check(1)").fetchone(), write=False)
    except sqlite3.DatabaseError as error:
        if _is_damage(error):
            return False
        raise
    return bool(verdict == ("ok",))


def _code(error: Exception) -> int:
    """SQLite's primary result code. A row that cannot be decoded has none, and is damage."""
    code: int = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
    return code & 0xFF


def _is_damage(error: Exception) -> bool:
    return not isinstance(error, sqlite3.ProgrammingError) and _code(error) in _DAMAGE
