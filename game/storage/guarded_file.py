"""A versioned JSON file with a last good copy."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from game.storage.home import Home
from game.storage.json_file import MAX_BYTES, Fault, FileError, read_json
from game.storage.notices import Subject, Trouble

T = TypeVar("T")
Fields = dict[str, object]


class NewerFormatError(Exception):
    """The file was written by a later version of the game."""


class GuardedFile(Generic[T]):
    """Loads and saves one file, never overwriting what it could not understand.

    `parse` raises ValueError for contents that are damaged.
    """

    def __init__(
        self,
        home: Home,
        path: Path,
        subject: Subject,
        parse: Callable[[Fields], T],
        *,
        version: int = 1,
        max_bytes: int = MAX_BYTES,
    ) -> None:
        self.path = path
        self.backup = home.backup_of(path)
        self.hands_off = False
        self._home = home
        self._subject = subject
        self._parse = parse
        self._version = version
        self._max_bytes = max_bytes

    def load(self) -> T | None:
        """The file's value, that of its last good copy if it is damaged, or None."""
        try:
            return self._read(self.path)
        except NewerFormatError:
            self._leave_alone(Trouble.NEWER)
        except FileError as error:
            if error.code is Fault.UNREADABLE:
                self._leave_alone(Trouble.UNREADABLE)
            elif error.code is not Fault.MISSING:
                return self._recover()
        except ValueError:
            return self._recover()
        return None

    def save(self, fields: Fields) -> bool:
        text = json.dumps({"format": self._version, **fields}, ensure_ascii=False, indent=2)
        data = f"{text}\n".encode(errors="replace")
        if self.hands_off or not self._home.write(self.path, data):
            return False
        self._home.background.do(self.path, lambda: self.back_up(data))
        return True

    def back_up(self, data: bytes) -> None:
        """Write the last good copy right through to the disk. Too slow for a frame."""
        self._home.write(self.backup, data, sync=True)

    def _read(self, path: Path) -> T:
        fields = expect(read_json(path, self._max_bytes), dict)
        if expect(fields.get("format", self._version), int) > self._version:
            raise NewerFormatError
        return self._parse(fields)

    def _leave_alone(self, trouble: Trouble) -> None:
        self.hands_off = True
        self._home.notices.add(trouble, self._subject, self.path)

    def _recover(self) -> T | None:
        aside = self._home.set_aside(self.path)
        self.hands_off = aside is None
        try:
            value, data = self._read(self.backup), self.backup.read_bytes()
        except (NewerFormatError, ValueError, OSError):
            self._home.notices.add(Trouble.DAMAGED, self._subject, aside or self.path)
            return None
        if aside:
            self._home.write(self.path, data)
        self._home.notices.add(Trouble.RESTORED, self._subject, aside or self.path)
        return value


class SharedFile(Generic[T]):
    """A collection that any running copy of the game may add to.

    It is read on first use, and again before each change so that the other copy's changes stay.
    """

    def __init__(
        self,
        home: Home,
        name: str,
        subject: Subject,
        parse: Callable[[Fields], T],
        dump: Callable[[T], Fields],
    ) -> None:
        self._file = GuardedFile(home, home.folder / name, subject, parse)
        self._parse = parse
        self._dump = dump
        self._value: T | None = None
        self._unsaved = False

    @property
    def value(self) -> T:
        if self._value is None:
            stored = self._file.load()
            self._value = self._parse({}) if stored is None else stored
        return self._value

    def change(self, edit: Callable[[T], object]) -> None:
        if not self._unsaved:
            self._value = None
        edit(self.value)
        self._unsaved = not self._file.save(self._dump(self.value))


def expect(value: object, kind: type[T]) -> T:
    """`value`, if it is exactly of that type: true is not a number."""
    if type(value) is not kind:
        raise ValueError(f"expected {kind.__name__}, found {type(value).__name__}")
    return value
