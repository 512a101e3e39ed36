"""The data folder: who may write to it, and writing to it whatever the disk does."""

import errno
import os
import sqlite3
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.json_file import MIB, read_bytes
from game.storage.notices import Notice, Subject, Trouble

if TYPE_CHECKING:
    from platformdirs import PlatformDirsABC

Job = Callable[[], object]
Report = Callable[[float], object]
"""Is told what share of a long task is done."""

CURRENT, MATCHES, LAST_GOOD, BACKUPS = "current.json", "matches", "last-good", "backups"
MAX_KEPT_BYTES = 128 * MIB  # An endless match may outgrow the limit on other people's files.
_OLD_LAYOUT = ("history.sqlite", "outgoing", "locks", "current.finished", "current.results")


def default_folder() -> Path:
    """TIENLEN_HOME if it is set, otherwise the platform's folder for user data."""
    chosen = os.environ.get("TIENLEN_HOME")
    return Path(chosen).expanduser().absolute() if chosen else _platform().user_data_path


def export_folder(data: Path) -> Path:
    """Downloads, unless the player has chosen one place for all the game's files."""
    usual, downloads = _platform().user_data_path, _platform().user_downloads_path
    return downloads if data == usual and present(downloads) else data / "exports"


def _platform() -> "PlatformDirsABC":
    from platformdirs import PlatformDirs

    return PlatformDirs("tienlen", appauthor=False)


class DataFolder:
    """Files are named by their path within it, such as `matches/9f2c.json`.

    One program at a time owns the folder. Any other reads it, and keeps its changes in memory.
    The owner does the same with whatever the disk refuses, and tries again at each later write.
    """

    def __init__(self, path: Path, *, claim: bool = True) -> None:
        self.path, self.is_ours = path, False
        self.notices: list[Notice] = []
        self.left_alone: set[str] = set()
        """Files that this version must not replace."""
        self.changing = threading.RLock()
        """Held by a thread while it reads a file, changes it and writes it back."""
        self.working = False
        self._lock: sqlite3.Connection | None = None
        self._unwritten: dict[str, bytes] = {}
        self._to_copy: dict[str, bytes] = {}
        self._given: set[object] = set()
        self._warned = False
        self._jobs: dict[Job, None] = {}
        self._turn = threading.Condition()
        self._bug: Exception | None = None
        if claim:
            self.claim()

    def claim(self) -> None:
        """An open SQLite transaction is a lock on every system, and ends with its process."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            if present(path := self.path / "lock") and path.stat().st_size:
                os.truncate(path, 0)  # SQLite would not lock a file with anything else in it.
            self._lock = sqlite3.connect(path, timeout=0, check_same_thread=False)
            self._lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            self.release()
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                return
        self.is_ours = True  # If the folder is read-only, the first write will say so.

    def release(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock, self.is_ours = None, False

    def old_files(self) -> list[str]:
        """What versions 1 and 2 kept, and this one converts. Usually there is nothing."""
        names = [name for name in self.names() if name.startswith((*_OLD_LAYOUT, "current-"))]
        twin = f"{LAST_GOOD}/{_OLD_LAYOUT[0]}"
        return [twin] * present(self.path / twin) + sorted(names, key=lambda n: n[0] != "h")

    def names(self, within: str = "") -> set[str]:
        prefix, found = within and f"{within}/", []
        with suppress(OSError):
            found = os.listdir(self.path / within)  # noqa: PTH208 - five times quicker
        waiting = (name for name in list(self._unwritten) if name.rpartition("/")[0] == within)
        return {prefix + name for name in found if name[0] != "."}.union(waiting)

    def read(self, name: str) -> bytes:
        """Raises `FileError`."""
        return self._unwritten.get(name) or read_bytes(self.path / name, MAX_KEPT_BYTES)

    def version_of(self, name: str) -> str:
        """Differs whenever the file has changed."""
        if data := self._unwritten.get(name):
            return str(hash(data))
        with suppress(OSError):
            status = os.stat(f"{self.path}/{name}")  # noqa: PTH116 - as above
            return f"{status.st_size} {status.st_mtime_ns}"
        return ""

    def modified(self, name: str) -> float:
        with suppress(OSError):
            return (self.path / name).stat().st_mtime
        return time.time()

    def write(self, name: str, data: bytes, *, copy: bool = True) -> None:
        """With `copy`, the background thread also makes a last good copy, which it syncs."""
        with self.changing:
            if name not in self.left_alone:
                self._unwritten[name] = data
                if copy and self.is_ours:
                    self._to_copy[name] = data
                self.flush()

    def flush(self) -> bool:
        """Write what waits, in order. True if everything is on disk."""
        with self.changing:
            try:
                for name, data in list(self._unwritten.items()) if self.is_ours else ():
                    write_atomically(self.path / name, data)
                    del self._unwritten[name]
            except OSError as error:
                self.warn(error)
            if not self._unwritten:
                self._warned = False
                if self._to_copy:
                    self.later(self._copy)
            return not self._unwritten

    def has_unwritten_match(self) -> bool:
        return any(name.startswith(MATCHES) for name in list(self._unwritten))

    def remove(self, name: str) -> None:
        """Only once everything else is on disk, since that may be what replaces it."""
        if self.is_ours and self.flush():
            with suppress(OSError):
                (self.path / name).unlink()

    def set_aside(self, name: str) -> Path:
        """Move a damaged file to where nothing will overwrite it, or else leave it alone."""
        path = self.path / name
        with suppress(OSError):
            if self.is_ours:
                return path.rename(unused_name(self.path / "damaged", path.stem, path.suffix))
        self.left_alone.add(name)
        return path

    def notify(self, notice: Notice) -> None:
        """Each notice is given once a run."""
        if notice[:3] not in self._given:
            self._given.add(notice[:3])
            self.notices.append(notice)

    def warn(self, error: OSError) -> None:
        """Once, until saving has worked again."""
        if not self._warned:
            self._warned = True
            full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
            trouble = Trouble.DISK_FULL if full else Trouble.CANNOT_WRITE
            self.notices.append(Notice(trouble, Subject.FOLDER, self.path))

    def later(self, job: Job) -> None:
        """Run a job that is too slow for a frame. Its thread keeps the program from exiting."""
        with self._turn:
            self._jobs[job] = None
            if not self.working:
                self.working = True
                threading.Thread(target=self._work, name="storage").start()

    def wait(self, seconds: float | None = None) -> None:
        """For the background thread. A job's unexpected error is raised here."""
        with self._turn:
            self._turn.wait_for(lambda: not self.working, seconds)
        bug, self._bug = self._bug, None
        if bug:
            raise bug

    def _copy(self) -> None:
        with self.changing:
            due, self._to_copy = self._to_copy, {}
        for name, data in due.items():
            with suppress(OSError):  # The file itself was written, and the next write tries again.
                write_atomically(self.path / LAST_GOOD / name, data, sync=True)

    def _work(self) -> None:
        while True:
            with self._turn:
                if not self._jobs:
                    self.working = False
                    self._turn.notify_all()
                    return
                job = next(iter(self._jobs))
                del self._jobs[job]
            try:
                job()
            except Exception as error:
                self._bug = error


def write_atomically(path: Path, data: bytes, *, sync: bool = False) -> None:
    """Replace a file in one step.

    That alone survives a killed process. `sync` also survives a power cut, but waits for the disk.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        # Windows refuses while another program, typically a virus scanner, has the file open.
        for attempt in range(5 if sys.platform == "win32" else 0):
            with suppress(PermissionError):
                draft.replace(path)
                return
            time.sleep(0.002 * 2**attempt)
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def present(path: Path) -> bool:
    """Unlike `Path.exists`, never raises, even in a folder that may not be read."""
    return os.path.lexists(path)


def unused_name(folder: Path, stem: str, suffix: str) -> Path:
    """A dated path that no file has yet, in a folder that is made if need be."""
    folder.mkdir(parents=True, exist_ok=True)
    dated = f"{stem}-{time.strftime('%Y%m%d-%H%M%S')}"
    path, count = folder / f"{dated}{suffix}", 1
    while present(path):
        count += 1
        path = folder / f"{dated}-{count}{suffix}"
    return path
