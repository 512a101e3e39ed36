"""Trouble with stored data, as values for the interface to put into words."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Trouble(Enum):
    RESTORED = auto()  # damaged, set aside, and replaced by a good copy
    DAMAGED = auto()  # damaged and set aside, with no good copy to go back to
    NEWER = auto()
    UNREADABLE = auto()
    DISK_FULL = auto()
    CANNOT_WRITE = auto()
    NOT_UPGRADED = auto()  # an earlier version's games could not be converted this time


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
    JOURNEY = auto()
    LEAGUE = auto()
    PHONES = auto()
    EVENINGS = auto()


class Notice(NamedTuple):
    trouble: Trouble
    subject: Subject
    path: Path
    cause: Exception | None = None
