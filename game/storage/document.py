"""The JSON files of the data folder: their formats, and mending one that is damaged."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.storage.folder import BACKUPS, LAST_GOOD, DataFolder
from game.storage.json_file import Fault, FileError, parse_json
from game.storage.notices import Notice, Subject, Trouble

T = TypeVar("T")
Fields = dict[str, Any]
_LEFT_ALONE = {Fault.NEWER: Trouble.NEWER, Fault.UNREADABLE: Trouble.UNREADABLE}


def load(folder: DataFolder, name: str, subject: Subject, parse: Callable[[bytes], T]) -> T | None:
    """A file's value, or else that of its newest good copy, which then takes its place.

    `parse` raises ValueError for damage. A file that was not understood is never overwritten.
    """
    try:
        return parse(folder.read(name))
    except ValueError as error:
        cause, fault = error, getattr(error, "code", None)
    if fault in _LEFT_ALONE:
        folder.left_alone.add(name)
        folder.notify(Notice(_LEFT_ALONE[fault], subject, folder.path / name))
        return None
    value, aside = None, None if fault is Fault.MISSING else folder.set_aside(name)
    # Other files are often absent, and opening the backups for each would slow the launch.
    for data in copies_of(folder, name, backups=bool(aside) or subject is Subject.PROFILES):
        with suppress(ValueError):
            value = parse(data)
            folder.write(name, data)
            break
    if aside:
        trouble = Trouble.DAMAGED if value is None else Trouble.RESTORED
        folder.notify(Notice(trouble, subject, aside, cause))
    return value


def copies_of(folder: DataFolder, name: str, *, backups: bool) -> Iterator[bytes]:
    """The last good copy, and then those in the automatic backups."""
    with suppress(FileError):
        yield folder.read(f"{LAST_GOOD}/{name}")
    for path in automatic_backups(folder) if backups else ():
        from zipfile import ZipFile

        # A damaged zip raises errors of half a dozen kinds, and any of them means "try the next".
        with suppress(Exception), ZipFile(path) as backup:
            yield backup.read(name)


def automatic_backups(folder: DataFolder) -> list[Path]:
    """Newest first."""
    names = (name for name in folder.names(BACKUPS) if name.startswith(f"{BACKUPS}/automatic-"))
    return [folder.path / name for name in sorted(names, key=folder.modified, reverse=True)]


class Document(Generic[T]):
    """A small file that is read on first use, and written whole at each change."""

    name: str
    subject: Subject
    format = 1
    indent: int | None = 2

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._loaded: list[T] = []  # the value, once it has been read; it may itself be None
        self._older: tuple[int, bytes] | None = None

    def parse(self, fields: Fields) -> T:
        """Reads every format up to this one. An absent file has no fields."""
        raise NotImplementedError

    def dump(self, value: T) -> Fields:
        raise NotImplementedError

    def merged(self, ours: T, theirs: T) -> T:
        """With a backup's value added. It takes nothing away, and a second time adds nothing."""
        raise NotImplementedError

    @property
    def value(self) -> T:
        if not self._loaded:
            with self._folder.changing:
                if not self._loaded:
                    value = load(self._folder, self.name, self.subject, self._decode)
                    self._loaded = [self.parse({}) if value is None else value]
        return self._loaded[0]

    def change(self, edit: Callable[[T], T]) -> None:
        with self._folder.changing:
            value = edit(self.value)
            if value == self.value and not self._older:
                return
            if self._older:
                (version, data), self._older = self._older, None
                kept = f"{BACKUPS}/{self.name.removesuffix('.json')}-{version}.json"
                self._folder.write(kept, data, copy=False)
            self._loaded, fields = [value], {"format": self.format} | self.dump(value)
            text = json.dumps(fields, ensure_ascii=False, indent=self.indent)
            self._folder.write(self.name, f"{text}\n".encode(errors="replace"))

    def take_in(self, other: "Document[T]") -> None:
        self.change(lambda ours: self.merged(ours, other.value))

    def _decode(self, data: bytes) -> T:
        fields = versioned(data, self.format)
        value = self.parse(fields)
        self._older = (fields["format"], data) if fields["format"] < self.format else None
        return value


def versioned(data: bytes, newest: int) -> Fields:
    """A file's fields, among them a `format` that this version can read."""
    fields = parse_json(data)
    if not isinstance(fields, dict):
        raise FileError(Fault.WRONG_KIND, key='"format"')
    version = field(fields, "format", int, 1)
    if version > newest:
        raise FileError(Fault.NEWER)
    return fields | {"format": max(1, version)}


def field(fields: object, key: str, kind: type[T], default: T | None = None) -> T:
    """A value of exactly that type: true is not a number. Without a default it must be there."""
    value: Any = fields.get(key) if isinstance(fields, dict) else None
    value = default if value is None else value
    if type(value) in (int, float) and not -(2**53) < value < 2**53:
        raise FileError(Fault.BAD_NUMBER)
    if kind is float and type(value) is int:
        value = float(value)
    if type(value) is not kind:
        raise FileError(Fault.WRONG_KIND, key=json.dumps(key[:40]))
    return value


def list_field(fields: object, key: str, kind: type[T]) -> tuple[T, ...]:
    """A list whose items are all of that type. It is empty if absent."""
    return tuple(field({key: item}, key, kind) for item in field(fields, key, list, []))
