"""A backup: a zip of every file in the data folder that cannot be worked out again."""

import json
import os
import re
import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from game import __version__
from game.storage.document import automatic_backups, copies_of, versioned
from game.storage.folder import (
    BACKUPS,
    LAST_GOOD,
    MATCHES,
    MAX_KEPT_BYTES,
    DataFolder,
    Report,
    unused_name,
)
from game.storage.json_file import MIB, Fault, FileError, read_bytes, size_of

MANIFEST, FORMAT = "tienlen-backup.json", 1
MAX_BYTES, MAX_FILES, MAX_SHRINKAGE = 2047 * MIB, 500_000, 200
"""Of the zip, and of all that it unpacks to. Real files shrink to about a fifth."""
AUTOMATIC_BACKUPS = 5
_STEM = "tienlen-backup"
_ANY_FORMAT = 2**52
_MARKS = (MANIFEST, "history.sqlite", "index.sqlite")  # of a backup, or of a folder zipped by hand
_KEPT = re.compile(
    rf"(({MATCHES}|outgoing)/)?\w[^/\\:\0]{{0,200}}\.(json|finished)|({LAST_GOOD}/)?history\.sqlite(-journal)?"
)
_BROKEN_ZIP = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)


def write_backup(folder: DataFolder, path: Path, report: Report = float) -> list[str]:
    """Gives the files that were left out as damaged. Raises OSError."""
    spares = (name.partition("/")[2] for name in folder.names(LAST_GOOD))
    inner = (folder.names(each) for each in ("", MATCHES, "outgoing"))
    names = sorted(
        filter(_KEPT.fullmatch, {*chain(*inner), *spares, *folder.old_files()} - {MANIFEST})
    )
    draft, left_out = path.with_name(f".{path.name}.tmp"), []
    try:
        with draft.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as backup:
                backup.writestr(MANIFEST, json.dumps({"format": FORMAT, "version": __version__}))
                for done, name in enumerate(names):
                    report(done / len(names))
                    if (data := next(_sound_copies(folder, name), None)) is not None:
                        moment = time.localtime(min(max(folder.modified(name), 4e8), 4e9))[:6]
                        backup.writestr(ZipInfo(name, moment), data, ZIP_DEFLATED)
                    elif (folder.path / name).exists():
                        left_out.append(name)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    return left_out


def back_up_into(folder: DataFolder, place: Path, report: Report = float) -> Path:
    write_backup(folder, path := unused_name(place, _STEM, ".zip"), report)
    return path


def backups_within_reach(folder: DataFolder, place: Path) -> list[tuple[Path, float]]:
    """The game's own and those in that other place, with their times, newest first."""
    found = []
    for within, pattern in ((folder.path / BACKUPS, "[!.]*.zip"), (place, "tienlen*.zip")):
        with suppress(OSError, ValueError):
            found += [(path, path.stat().st_mtime) for path in within.glob(pattern)]
    return sorted(set(found), key=lambda each: -each[1])


def back_up_automatically(folder: DataFolder) -> None:
    """The oldest backup then goes, and so do last good copies of matches that the new one holds."""
    began = time.time()
    with suppress(OSError):  # If the disk is full, saving a move says so.
        for draft in (folder.path / BACKUPS).glob(".automatic-*"):
            draft.unlink()
        write_backup(folder, unused_name(folder.path / BACKUPS, "automatic", ".zip"))
        for path in automatic_backups(folder)[AUTOMATIC_BACKUPS:]:
            path.unlink()
        for name in folder.names(f"{LAST_GOOD}/{MATCHES}"):
            if folder.modified(name) < began:
                (folder.path / name).unlink()


def unpack(path: Path, into: Path, report: Report = float) -> None:
    """Raises `FileError` for a zip that is refused, and OSError if the disk is full."""
    try:
        with _opened(path) as backup:
            members = _members(backup, size_of(path, MAX_BYTES))
            for done, (name, member) in enumerate(members.items()):
                report(done / len(members))
                _extract(backup, member, name, into / name)
    except FileError:
        raise
    except _BROKEN_ZIP:
        raise FileError(Fault.NOT_A_ZIP) from None


def is_backup(path: Path) -> bool:
    with suppress(*_BROKEN_ZIP), _opened(path) as backup:
        return MANIFEST in backup.namelist()
    return False


def _sound_copies(folder: DataFolder, name: str) -> Iterator[bytes]:
    """A backup never takes damage in, or five of them would push out the last good copy."""
    if not name.endswith(".json"):
        with suppress(FileError):
            yield read_bytes(folder.path / name, MAX_BYTES)
        return
    with suppress(FileError):
        versioned(data := folder.read(name), _ANY_FORMAT)
        yield data
    for data in copies_of(folder, name, backups=(folder.path / name).exists()):
        with suppress(FileError):
            versioned(data, _ANY_FORMAT)
            yield data


def _opened(path: Path) -> ZipFile:
    if not size_of(path, MAX_BYTES):
        raise FileError(Fault.EMPTY)
    try:
        return ZipFile(path)
    except OSError as error:
        raise FileError(Fault.UNREADABLE, reason=error.strerror) from None


def _members(backup: ZipFile, size: int) -> dict[str, ZipInfo]:
    """By their names in the data folder. Whatever else the zip holds is passed over."""
    every = backup.infolist()
    for member in every:
        if re.search(r"^[/\\]|^\w:|(^|[/\\])\.\.([/\\]|$)", member.filename):
            raise FileError(Fault.UNSAFE_NAME, name=json.dumps(member.filename[:60]))
    unpacked = sum(member.file_size for member in every)
    if len(every) > MAX_FILES or unpacked > min(MAX_BYTES, MIB + MAX_SHRINKAGE * size):
        raise FileError(Fault.TOO_MUCH)
    # A zip that was unpacked and packed again usually has a folder around everything.
    marks = [PurePosixPath(m.filename) for m in every if PurePosixPath(m.filename).name in _MARKS]
    if not marks:
        raise FileError(Fault.FOREIGN)
    root = "".join(f"{part}/" for part in min((mark.parts for mark in marks), key=len)[:-1])
    inside = {m.filename.removeprefix(root): m for m in every if m.filename.startswith(root)}
    return {name: member for name, member in inside.items() if _KEPT.fullmatch(name)}


def _extract(backup: ZipFile, member: ZipInfo, name: str, target: Path) -> None:
    is_json = name.endswith(".json")
    if is_json and member.file_size > MAX_KEPT_BYTES:
        raise FileError(Fault.TOO_MUCH)
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with backup.open(member) as source, target.open("wb") as file:
            shutil.copyfileobj(source, file)
        if is_json:
            versioned(target.read_bytes(), FORMAT if name == MANIFEST else _ANY_FORMAT)
        os.utime(target, (time.time(), time.mktime((*member.date_time, 0, 0, -1))))
    except _BROKEN_ZIP as error:
        if getattr(error, "code", None) is Fault.NEWER:
            raise
        raise FileError(Fault.BAD_MEMBER, name=json.dumps(name[:60])) from None
