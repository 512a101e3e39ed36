"""Reading a JSON file under a size limit, and saying why when it cannot be read."""

import json
from enum import Enum
from pathlib import Path
from stat import S_ISCHR, S_ISDIR, S_ISREG
from typing import Any, NoReturn

MIB = 1024 * 1024
MAX_BYTES = 32 * MIB


class Fault(Enum):
    """Why a file was refused, with the English for it."""

    MISSING = "there is no such file"
    FOLDER = "this is a folder, not a file"
    DEVICE = "this is a device, not a file"
    UNREADABLE = "the file cannot be read: {reason}"
    EMPTY = "the file is empty"
    TOO_LARGE = "the file is larger than the limit of {limit}"
    ENCODING = "the file is not Unicode text; save it as UTF-8"
    SYNTAX = "not valid JSON at line {line}, column {column}: {reason}"
    TOO_DEEP = "the JSON is nested too deeply"
    DUPLICATE_KEY = "duplicate key {key}"
    BAD_NUMBER = "a number is too long, or is NaN or Infinity"
    WRONG_KIND = "{key} is missing or holds the wrong kind of value"
    NEWER = "it comes from a newer version of the game"
    NOT_A_ZIP = "it is not a zip file, or it was cut short"
    FOREIGN = "it is a zip file, but not a backup of Tiến Lên"
    UNSAFE_NAME = "it holds {name}, which would lie outside the data folder"
    TOO_MUCH = "it would unpack to more than a backup can hold"
    BAD_MEMBER = "{name} in it is damaged"


class FileError(ValueError):
    """A refused file. `str()` names the cause in one line, without the path."""

    def __init__(self, code: Fault, **facts: object) -> None:
        super().__init__(code.value.format(**facts))
        self.code, self.facts = code, facts


def read_json(path: Path | str, max_bytes: int = MAX_BYTES) -> object:
    return parse_json(read_bytes(path, max_bytes))


def size_of(path: Path | str, max_bytes: int) -> int:
    """The most that the file may hold, which for a pipe is the limit. Raises `FileError`."""
    try:
        status = Path(path).stat()
    except (FileNotFoundError, NotADirectoryError, ValueError):  # ValueError: a NUL in the name
        raise FileError(Fault.MISSING) from None
    except OSError as error:
        raise FileError(Fault.UNREADABLE, reason=error.strerror) from None
    if S_ISDIR(status.st_mode) or S_ISCHR(status.st_mode):
        raise FileError(Fault.FOLDER if S_ISDIR(status.st_mode) else Fault.DEVICE)
    return _within(status.st_size, max_bytes) if S_ISREG(status.st_mode) else max_bytes


def read_bytes(path: Path | str, max_bytes: int) -> bytes:
    size = size_of(path, max_bytes)
    try:
        with Path(path).open("rb") as file:
            data = file.read(size + 1)
            data += file.read(max_bytes - size) if len(data) > size else b""  # It has just grown.
    except OSError as error:
        raise FileError(Fault.UNREADABLE, reason=error.strerror) from None
    _within(len(data), max_bytes)
    return data


def parse_json(data: bytes | str) -> object:
    try:
        return json.loads(
            data, object_pairs_hook=_unique_keys, parse_float=_number, parse_constant=_constant
        )
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno, "reason": error.msg}
        raise FileError(Fault.SYNTAX if error.doc.strip() else Fault.EMPTY, **place) from None
    except UnicodeDecodeError:
        raise FileError(Fault.ENCODING) from None
    except RecursionError:
        raise FileError(Fault.TOO_DEEP) from None
    except ValueError as error:  # Python's own refuses a whole number of thousands of digits.
        raise error if isinstance(error, FileError) else FileError(Fault.BAD_NUMBER) from None


def _within(size: int, max_bytes: int) -> int:
    if size > max_bytes:
        limit = f"{max_bytes // MIB} MiB" if max_bytes >= MIB else f"{max_bytes // 1024} KiB"
        raise FileError(Fault.TOO_LARGE, limit=limit)
    return size


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise FileError(Fault.DUPLICATE_KEY, key=json.dumps(key[:40]))
        mapping[key] = value
    return mapping


def _number(text: str) -> float:
    """JSON has one kind of number, and many programs write 1280 as 1280.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _constant(_word: str) -> NoReturn:
    raise FileError(Fault.BAD_NUMBER)
