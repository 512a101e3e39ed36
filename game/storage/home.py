"""The data folder: this copy of the game's place in it, and writing to it come what may."""

import errno
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.notices import Notice, Subject, Trouble

if TYPE_CHECKING:
    from platformdirs import PlatformDirsABC

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

Job = Callable[[], object]
"""Writes whatever is due when it is called. Raises OSError if the disk refuses."""


class Postponed(OSError):
    """A job must be tried again, for a reason that needs no warning about the disk."""


def default_folder() -> Path:
    """TIENLEN_HOME if it is set, otherwise the platform's folder for user data."""
    chosen = os.environ.get("TIENLEN_HOME")
    return Path(chosen).expanduser().absolute() if chosen else _platform().user_data_path


def export_folder(home: Path) -> Path:
    """Downloads, unless the player has chosen one place for all the game's files."""
    usual, downloads = _platform().user_data_path, _platform().user_downloads_path
    return downloads if home == usual and present(downloads) else home / "exports"


def _platform() -> "PlatformDirsABC":
    from platformdirs import PlatformDirs

    return PlatformDirs("tienlen", appauthor=False)


class Home:
    """Runs the jobs that write, and keeps each that fails until it succeeds.

    Each running copy of the game locks a numbered slot, and saves its match only there.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: list[Notice] = []
        self.slot = 0
        self._lock: FileIO | None = None
        self._given: set[object] = set()
        self._unsaved: list[Job] = []
        self._failed: dict[Job, int | None] = {}
        self._warned = False
        self._chores: dict[Job, None] = {}
        self._turn = threading.Condition()
        self.working = False
        self._bug: Exception | None = None
        self.take_next_slot()
        self.is_second_copy = self.slot > 1
        if self.is_second_copy:
            self.notify(Notice(Trouble.SECOND_COPY, Subject.FOLDER, folder))

    @property
    def match_path(self) -> Path:
        return self.folder / ("current.json" if self.slot <= 1 else f"current-{self.slot}.json")

    def take_next_slot(self) -> None:
        self.release()
        with suppress(OSError):  # A read-only folder: the first write will say so.
            while self._lock is None:
                self.slot += 1
                self._lock = self.lock_slot(self.slot)

    def lock_slot(self, slot: int) -> FileIO | None:
        """A lock that ends when it is closed or the process dies; None if another has it."""
        (self.folder / "locks").mkdir(parents=True, exist_ok=True)
        file = FileIO(self.folder / "locks" / f"{slot}.lock", "a")
        try:
            if sys.platform == "win32":
                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            file.close()
            return None
        except OSError:
            pass  # Some network drives have no locks; saving unguarded beats not saving.
        return file

    def release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def notify(self, notice: Notice) -> None:
        """Each notice is given once a run."""
        if notice[:3] not in self._given:
            self._given.add(notice[:3])
            self.notices.append(notice)

    def warn(self, error: OSError) -> None:
        """Once, until saving has worked again: one full disk fails every file in turn."""
        if not self._warned and not isinstance(error, Postponed):
            self._warned = True
            full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
            trouble = Trouble.DISK_FULL if full else Trouble.CANNOT_WRITE
            self.notices.append(Notice(trouble, Subject.FOLDER, self.folder))

    def save(self, *jobs: Job) -> bool:
        """Run these jobs now, with all that failed before. True if none is left undone."""
        due = dict.fromkeys([*self._unsaved, *jobs])
        self._unsaved = [job for job in due if not self._attempt(job)]
        if not self._unsaved:
            for chore in list(self._failed):
                self.later(chore)
        return not self._unsaved

    def later(self, job: Job) -> None:
        """Run a job that is too slow for a frame. Its thread keeps the program from exiting."""
        with self._turn:
            self._chores[job] = None
            if not self.working:
                self.working = True
                threading.Thread(target=self._work, name="storage").start()

    def wait(self, seconds: float | None = None) -> None:
        with self._turn:
            self._turn.wait_for(lambda: not self.working, seconds)
        self.check()

    def check(self) -> None:
        """Raise here whatever a chore raised that was no fault of the disk."""
        bug, self._bug = self._bug, None
        if bug:
            raise bug

    def set_aside(self, path: Path) -> Path:
        """Move a damaged file out of harm's way."""
        return path.rename(unused_name(self.folder / "damaged", path.stem, path.suffix))

    def _attempt(self, job: Job) -> bool:
        try:
            job()
        except OSError as error:
            if job not in self._failed or self._failed[job] != error.errno:
                self.warn(error)
            self._failed[job] = error.errno
            return False
        if self._failed.pop(job, None):
            self._warned = False
        return True

    def _work(self) -> None:
        while True:
            with self._turn:
                if not self._chores:
                    self.working = False
                    self._turn.notify_all()
                    return
                job = next(iter(self._chores))
                del self._chores[job]
            try:
                self._attempt(job)
            except Exception as error:
                self._bug = error


def write_atomically(path: Path, data: bytes, *, tag: object = "", sync: bool = False) -> None:
    """Replace a file in one step. Writers that may overlap pass different tags.

    That alone survives a killed process. `sync` also survives a power cut, but waits for the disk.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}{tag}.tmp")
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
