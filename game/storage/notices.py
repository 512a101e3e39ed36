"""Trouble with stored data, as values for the interface to put into words."""

import errno
from collections import deque
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Trouble(Enum):
    RESTORED = auto()  # damaged, set aside, and replaced by its last good copy
    DAMAGED = auto()  # damaged and set aside, with no good copy to go back to
    NEWER = auto()
    UNREADABLE = auto()
    DISK_FULL = auto()
    CANNOT_WRITE = auto()
    SECOND_COPY = auto()


class Subject(Enum):
    """What a file holds."""

    MATCH = auto()
    HISTORY = auto()
    SETTINGS = auto()
    LAST_TABLE = auto()
    PROFILES = auto()
    HOUSE_RULES = auto()
    PROGRESS = auto()
    FOLDER = auto()


class Notice(NamedTuple):
    trouble: Trouble
    subject: Subject
    path: Path


class Notices:
    """Notices waiting to be shown. Each is given once a run; any thread may add one."""

    def __init__(self) -> None:
        self._waiting: deque[Notice] = deque()
        self._given: set[Notice] = set()
        self._warned_of_writing = False

    def add(self, trouble: Trouble, subject: Subject, path: Path) -> None:
        notice = Notice(trouble, subject, path)
        if notice not in self._given:
            self._given.add(notice)
            self._waiting.append(notice)

    def write_failed(self, folder: Path, error: OSError) -> None:
        """Warn of the first failure only: one full disk fails every file in turn."""
        if not self._warned_of_writing:
            self._warned_of_writing = True
            full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
            self.add(Trouble.DISK_FULL if full else Trouble.CANNOT_WRITE, Subject.FOLDER, folder)

    def take(self) -> list[Notice]:
        return [self._waiting.popleft() for _ in range(len(self._waiting))]
