"""The history database: migrating it, its twin in last-good/, and what its columns hold."""

import errno
import json
import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from game.engine.record import Record, Seat
from game.engine.record_json import check_record
from game.engine.rules import Rules, rules_from_json, rules_to_json
from game.storage.guarded_file import NewerFormatError
from game.storage.home import Home, Postponed, present
from game.storage.notices import Notice, Subject, Trouble
from game.storage.record_file import record_bytes
from game.storage.schema import MIGRATIONS
from game.storage.standings import Standing

T = TypeVar("T")
Work = Callable[[Connection], T]

_BUSY_SECONDS = 0.3
_TROUBLES = {
    "BUSY": Trouble.BUSY,
    "FULL": Trouble.DISK_FULL,
    "READONLY": Trouble.CANNOT_WRITE,
    "IOERR": Trouble.CANNOT_WRITE,
    "CANTOPEN": Trouble.UNREADABLE,
}
_DISK_ERRORS = {Trouble.DISK_FULL: errno.ENOSPC, Trouble.CANNOT_WRITE: errno.EIO}


class Damage(sqlite3.DatabaseError):
    """What the file holds is not what was written to it."""


class Database:
    """Every change is made to two files, so that either can replace the other with no loss.

    Changes must be safe to repeat: a kill between the two is mended by making them again.
    The twin is spared what can be worked out again from its games.
    """

    def __init__(self, home: Home) -> None:
        self.path = home.folder / "history.sqlite"
        self.trouble: Notice | None = None
        """Why the latest piece of work failed, if it did."""
        self._twin = home.folder / "last-good" / self.path.name
        self._home = home
        self._in_use = threading.Lock()
        self._restored = False
        self._patience = _BUSY_SECONDS

    @property
    def is_large(self) -> bool:
        """Some thousands of games."""
        with suppress(OSError):
            return self.path.stat().st_size > 4_000_000
        return False

    @property
    def exists(self) -> bool:
        return present(self.path) or present(self._twin)

    def ask(self, work: Work[T], *, write: bool = False, twin: bool = True) -> T | None:
        """For someone who is waiting: None, and a notice, if it cannot be done."""
        if not self.exists:
            return None
        try:
            return self.run(work, write=write, twin=twin)
        except OSError as error:
            self._home.warn(error)
            self.report_lock()
            return None

    def report_lock(self) -> None:
        """Only someone who is waiting is told: in the background it is simply tried again."""
        if self.trouble and self.trouble.trouble is Trouble.BUSY:
            self._home.notify(self.trouble)

    def run(self, work: Work[T], *, write: bool = True, twin: bool = True) -> T:
        """Do all of the work or none. Raises OSError."""
        with self._in_use:
            try:
                result = self._on_main(work, write)
                if write and twin:
                    self._on_twin(work)
                    self._patience = _BUSY_SECONDS
            except (sqlite3.Error, OSError, ValueError, LookupError, NewerFormatError) as error:
                raise self._explained(error) from error
            self.trouble = None
            return result

    def _explained(self, error: Exception) -> OSError:
        trouble = _TROUBLES.get(_code(error), Trouble.FAILED)
        if isinstance(error, OSError):
            trouble = Trouble.BUSY if isinstance(error, Postponed) else Trouble.CANNOT_WRITE
        elif isinstance(error, NewerFormatError):
            trouble = Trouble.NEWER
        cause = error if trouble is Trouble.FAILED else None
        self.trouble = Notice(trouble, Subject.HISTORY, self.path, cause)
        if trouble in _DISK_ERRORS:
            return OSError(getattr(error, "errno", _DISK_ERRORS[trouble]), str(error))
        if trouble is Trouble.BUSY:
            self._patience = 0  # A lock is waited for once, and after that only tried.
        else:
            self._home.notify(self.trouble)
        return Postponed()

    def _on_main(self, work: Work[T], write: bool) -> T:
        deleted = not present(self.path)
        try:
            return self._migrated(work, write)
        except Damage:
            if self._restored:  # The twin was no better, so a second try would help nobody.
                raise
        aside = self.path if deleted else self._set_aside(self.path)
        self._restored, trouble = not deleted, Trouble.RESTORED
        try:
            with self._open(self._twin) as twin:
                if not _version(twin) or twin.execute("PRAGMA quick_check").fetchone() != ("ok",):
                    raise Damage
            self._copy(self._twin, self.path)
        except Damage:
            trouble, twin_aside = Trouble.DAMAGED, self._set_aside(self._twin)
            aside = twin_aside if deleted else aside
        if aside != self.path:
            self._home.notify(Notice(trouble, Subject.HISTORY, aside))
        return self._migrated(work, write)

    def _migrated(self, work: Work[T], write: bool) -> T:
        with self._open(self.path) as db:
            version = _version(db)
            if not version and present(self._twin):
                raise Damage("it is empty")
            if 0 < version < len(MIGRATIONS):
                backup = self._home.folder / "backups" / f"history-{version}.sqlite"
                backup.unlink(missing_ok=True)
                self._copy(self.path, backup)
            while version < len(MIGRATIONS):
                version = _transact(db, _migrate, write=True)
            return _transact(db, work, write)

    def _on_twin(self, work: Work[object]) -> None:
        try:
            with self._open(self._twin) as twin:
                if _version(twin) == len(MIGRATIONS):
                    _transact(twin, work, write=True)
                    return
        except Damage:
            self._set_aside(self._twin)
        self._copy(self.path, self._twin)

    @contextmanager
    def _open(self, path: Path) -> Iterator[Connection]:
        """Tells damage from other errors."""
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=self._patience, isolation_level=None)) as db:
            db.text_factory = bytes.decode
            try:
                yield db
            except UnicodeDecodeError as error:
                raise Damage(str(error)) from error
            except sqlite3.DatabaseError as error:
                code = _code(error)
                if code in ("CORRUPT", "NOTADB") or (code == "ERROR" and _lacks_a_table(db)):
                    raise Damage(str(error)) from error
                raise

    def _copy(self, source: Path, target: Path) -> None:
        """In one transaction on the target."""
        with self._open(source) as old, self._open(target) as new:
            old.backup(new, progress=_unless_busy)

    def _set_aside(self, path: Path) -> Path:
        aside = self._home.set_aside(path)
        with suppress(FileNotFoundError):  # SQLite would apply it to the next file of that name.
            Path(f"{path}-journal").rename(f"{aside}-journal")
        return aside


def _transact(db: Connection, work: Work[T], write: bool) -> T:
    db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    with db:
        return work(db)


def _version(db: Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerFormatError
    return version


def _migrate(db: Connection) -> int:
    """Take one step, unless another copy of the game has just taken the last."""
    version = _version(db)
    for script in MIGRATIONS[version : version + 1]:
        for statement in f"{script}; PRAGMA user_version = {version + 1}".split(";"):
            db.execute(statement)
    return _version(db)


def _lacks_a_table(db: Connection) -> bool:
    tables = "SELECT name FROM sqlite_master WHERE type = 'table'"
    with closing(sqlite3.connect(":memory:")) as whole:
        whole.executescript(";".join(MIGRATIONS[: _version(db)]))
        return not set(whole.execute(tables)) <= set(db.execute(tables))


def _unless_busy(status: int, _left: int, _pages: int) -> None:
    """Left to itself, a backup waits on a lock for ever."""
    if status == sqlite3.SQLITE_BUSY:
        raise Postponed


def _code(error: Exception) -> str:
    """Such as BUSY, for SQLITE_BUSY and each of its kinds."""
    return f"{getattr(error, 'sqlite_errorname', '')}__".split("_")[1]


def _decoded(column: str | bytes) -> Any:
    try:
        return json.loads(zlib.decompress(column) if isinstance(column, bytes) else column)
    except (TypeError, ValueError, zlib.error) as error:
        raise Damage(str(error)) from error


def pack_record(record: Record) -> bytes:
    return zlib.compress(record_bytes(record))


def unpack_record(column: bytes, *, trusted: int = 0) -> Record:
    """Its first `trusted` games are read without being replayed."""
    return check_record(_decoded(column), [None] * trusted).record


def pack_standings(standings: Sequence[Standing]) -> str:
    return json.dumps(standings, separators=(",", ":"))


def unpack_standings(column: str) -> tuple[Standing, ...]:
    return tuple(
        Standing._make(Seat(*part) if isinstance(part, list) else part for part in Standing(*entry))
        for entry in _decoded(column)
    )


def rule_sets(db: Connection) -> dict[int, Rules]:
    return {
        number: _unpack_rules(text)
        for number, text in db.execute("SELECT id, rules FROM rule_sets ORDER BY id")
    }


def rule_set_id(db: Connection, rules: Rules) -> int:
    """Rules are compared by value: their text changes whenever an option is added."""
    for number, stored in rule_sets(db).items():
        if stored == rules:
            return number
    text = json.dumps(rules_to_json(rules))
    return db.execute("INSERT INTO rule_sets (rules) VALUES (?)", (text,)).lastrowid or 0


@lru_cache(maxsize=1024)
def _unpack_rules(column: str) -> Rules:
    return rules_from_json(_decoded(column))
