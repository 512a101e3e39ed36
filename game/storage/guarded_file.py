"""The JSON files of the data folder, each with a format number and a last good copy."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.storage.home import Home, write_atomically
from game.storage.json_file import MIB, Fault, FileError, parse_json, read_bytes
from game.storage.notices import Notice, Subject, Trouble

T = TypeVar("T")
Fields = dict[str, Any]
_MAX_OWN_BYTES = 1024 * MIB  # An endless match may outgrow the limit on other people's files.


class NewerFormatError(Exception):
    """The file was written by a later version of the game."""


class GuardedFile:
    """A file that is never overwritten unless it was understood."""

    def __init__(self, home: Home, path: Path, subject: Subject) -> None:
        self.path, self.backup = path, home.folder / "last-good" / path.name
        self.hands_off = False
        self.data = b""
        """As last read or written."""
        self._home, self._subject = home, subject

    def load(self, parse: Callable[[bytes], T], *, undelete: bool = True) -> T | None:
        """Its value, or its last good copy's, or None. `parse` raises ValueError for damage."""
        self.hands_off = False
        try:
            return self._read(self.path, parse)
        except NewerFormatError:
            self._leave_alone(Trouble.NEWER)
        except ValueError as cause:
            fault = getattr(cause, "code", None)
            if fault is Fault.UNREADABLE:
                self._leave_alone(Trouble.UNREADABLE)
            elif fault is not Fault.MISSING:
                return self._replace_damaged(parse, cause)
            elif undelete:
                return self._restore(parse)
        return None

    def write(self, data: bytes) -> None:
        write_atomically(self.path, data, tag=f".{self._home.slot}")
        self.data = data
        self._home.later(self._back_up)

    def _back_up(self) -> None:
        write_atomically(self.backup, self.data, tag=f".{self._home.slot}", sync=True)

    def _read(self, path: Path, parse: Callable[[bytes], T]) -> T:
        data = read_bytes(path, _MAX_OWN_BYTES)
        value, self.data = parse(data), data
        return value

    def _leave_alone(self, trouble: Trouble) -> None:
        self.hands_off = True
        self._home.notify(Notice(trouble, self._subject, self.path))

    def _replace_damaged(self, parse: Callable[[bytes], T], cause: ValueError) -> T | None:
        try:
            aside = self._home.set_aside(self.path)
        except OSError:
            aside, self.hands_off = self.path, True
        value = self._restore(parse)
        trouble = Trouble.DAMAGED if value is None else Trouble.RESTORED
        self._home.notify(Notice(trouble, self._subject, aside, cause))
        return value

    def _restore(self, parse: Callable[[bytes], T]) -> T | None:
        value = None
        with suppress(NewerFormatError, ValueError, OSError):
            value = self._read(self.backup, parse)
            if not self.hands_off:
                write_atomically(self.path, self.data, tag=f".{self._home.slot}")
        return value


class Document(Generic[T]):
    """A small file that any running copy of the game may change.

    Changes are made to the file as it is when they are written, so that another copy's stay.
    `migrations[n - 1]` turns the fields of format n into those of the next.
    """

    def __init__(
        self,
        home: Home,
        name: str,
        subject: Subject,
        parse: Callable[[Fields], T],
        dump: Callable[[T], Fields],
        migrations: Sequence[Callable[[Fields], Fields]] = (),
    ) -> None:
        self._home, self._file = home, GuardedFile(home, home.folder / name, subject)
        self._parse, self._dump, self._migrations = parse, dump, migrations
        self._format = self._stored_format = len(migrations) + 1
        self._unsaved: list[Callable[[T], T]] = []

    @cached_property
    def value(self) -> T:
        return self._load()

    def change(self, edit: Callable[[T], T]) -> None:
        self.value = edit(self.value)
        self._unsaved.append(edit)
        self._home.save(self._write)

    def _load(self) -> T:
        value = self._file.load(self._decode)
        value = self._parse({}) if value is None else value
        for edit in self._unsaved:
            value = edit(value)
        return value

    def _decode(self, data: bytes) -> T:
        fields, self._stored_format = versioned(data, self._format)
        for migrate in self._migrations[self._stored_format - 1 :]:
            fields = migrate(fields)
        return self._parse(fields)

    def _write(self) -> None:
        self.value = self._load()
        if self._file.hands_off:
            return
        if self._stored_format < self._format:
            name = f"{self._file.path.stem}-{self._stored_format}.json"
            write_atomically(self._home.folder / "backups" / name, self._file.data, sync=True)
        fields = {"format": self._format} | self._dump(self.value)
        text = json.dumps(fields, ensure_ascii=False, indent=2)
        self._file.write(f"{text}\n".encode(errors="replace"))
        self._unsaved.clear()


def versioned(data: bytes, newest: int) -> tuple[Fields, int]:
    """A file's fields, and their format."""
    fields = parse_json(data)
    if not isinstance(fields, dict):
        raise FileError(Fault.WRONG_KIND, key='"format"')
    version = field(fields, "format", int, 1)
    if version > newest:
        raise NewerFormatError
    return fields, max(1, version)


def field(fields: object, key: str, kind: type[T], default: T | None = None) -> T:
    """A value of exactly that type: true is not a number. Without a default it must be there."""
    value: Any = fields.get(key) if isinstance(fields, dict) else None
    value = default if value is None else value
    if kind is float and type(value) is int:
        value = float(value)
    if type(value) is not kind:
        raise FileError(Fault.WRONG_KIND, key=json.dumps(key[:40]))
    return value
