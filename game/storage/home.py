"""The folder that holds the player's data, and this copy of the game's place in it."""

import os
from io import FileIO
from pathlib import Path

from game.storage.background import Background
from game.storage.disk import present, try_lock, unused_name, write_atomically
from game.storage.notices import Notices, Subject, Trouble


def default_folder() -> Path:
    """TIENLEN_HOME if it is set, otherwise the platform's folder for user data."""
    if chosen := os.environ.get("TIENLEN_HOME"):
        return Path(chosen).expanduser().absolute()
    return _usual_folder()


def export_folder(home: Path) -> Path:
    """Downloads, unless the player has chosen one place for all the game's files."""
    from platformdirs import user_downloads_path

    if home == _usual_folder() and present(downloads := user_downloads_path()):
        return downloads
    return home / "exports"


def _usual_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("tienlen", appauthor=False)


class Home:
    """Writes into the data folder, turning every failure into a notice.

    Each running copy of the game locks a numbered slot, and saves its match only there.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices = Notices()
        self.background = Background()
        self.slot = 0
        self._lock: FileIO | None = None
        self.take_next_slot()
        self.is_second_copy = self.slot > 1
        if self.is_second_copy:
            self.notices.add(Trouble.SECOND_COPY, Subject.FOLDER, folder)

    def take_next_slot(self) -> None:
        self.release()
        while self._lock is None:
            self.slot += 1
            try:
                self._lock = self.lock_slot(self.slot)
            except OSError:
                return  # A read-only folder: the first write will say so.

    def lock_slot(self, slot: int) -> FileIO | None:
        locks = self.folder / "locks"
        locks.mkdir(parents=True, exist_ok=True)
        return try_lock(locks / f"{slot}.lock")

    def release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def backup_of(self, path: Path) -> Path:
        return self.folder / "last-good" / path.name

    def write(self, path: Path, data: bytes, *, sync: bool = False) -> bool:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data, tag=f".{self.slot}", sync=sync)
        except OSError as error:
            self.notices.write_failed(self.folder, error)
            return False
        return True

    def remove(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self.notices.write_failed(self.folder, error)

    def set_aside(self, path: Path) -> Path | None:
        """Move a damaged file out of harm's way. None if it had to stay where it is."""
        return self.move(path, unused_name(self.folder / "damaged", path.stem, path.suffix))

    def move(self, path: Path, target: Path) -> Path | None:
        try:
            target.parent.mkdir(exist_ok=True)
            return path.rename(target)
        except OSError as error:
            self.notices.write_failed(self.folder, error)
            return None
