"""Reading JSON within stated limits, and saying why when it cannot be read."""

import gc
import json
import re
from array import array
from enum import Enum, StrEnum
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from stat import S_ISCHR, S_ISDIR, S_ISREG
from typing import Any, NoReturn

MIB = 1024 * 1024
MAX_BYTES = 32 * MIB
MAX_DEPTH = 32
MAX_DIGITS = 100
MAX_MARKS = {",": 5_000_000, "]": 2_500_000, "}": 500_000}
"""These bound the values to be built. A real record reaches `MAX_BYTES` first."""
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # one level down, or one up
_NO_MARKS = bytes(set(range(256)) - set(b'[{]}"'))


class Fault(Enum):
    """Why a file was refused, with the English for it."""

    MISSING = "there is no such file"
    FOLDER = "this is a folder, not a file"
    DEVICE = "this is a device, not a file"
    UNREADABLE = "the file cannot be read: {reason}"
    EMPTY = "the file is empty"
    TOO_LARGE = "the file is larger than the limit of {limit}"
    TOO_MANY = 'the JSON has too many values: more than the limit of {limit:,} "{mark}"'
    ENCODING = "line {line} is not {encoding} text; save the file as UTF-8"
    SYNTAX = "not valid JSON at line {line}, column {column}: {reason}"
    CUT_SHORT = "the JSON stops before its end; the file may have been cut short"
    TOO_DEEP = "the JSON is nested deeper than the limit of {limit} levels"
    DUPLICATE_KEY = "duplicate key {key}"
    LONG_NUMBER = "a number is longer than the limit of {limit} digits"
    NOT_A_NUMBER = "{word} is not a JSON number"
    WRONG_KIND = "{key} is missing or holds the wrong kind of value"


class Advice(StrEnum):
    """The `reason` of a syntax fault."""

    QUOTES = 'use straight double quotes (")'
    COMMA = "remove the comma before the closing bracket"
    FENCE = "remove the ``` lines around it"
    COMMENT = "comments are not allowed"
    INVISIBLE = "remove the invisible character {found}"
    EXTRA = "there is extra data after its end"
    UNEXPECTED = "look there for an extra or missing comma, colon or quote"


class FileError(ValueError):
    """A refused file. `str()` names the cause in one line, without the path."""

    def __init__(self, code: Fault, **facts: object) -> None:
        super().__init__(code.value.format(**facts))
        self.code = code
        self.facts = facts

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can come back from the worker."""
        return ValueError.__new__, (FileError, *self.args), vars(self)


def read_json(path: Path | str, max_bytes: int = MAX_BYTES) -> object:
    data = read_bytes(path, max_bytes)
    for mark, limit in MAX_MARKS.items():
        if data.count(mark.encode()) > limit:
            raise FileError(Fault.TOO_MANY, limit=limit, mark=mark)
    return parse_json(data)


def read_bytes(path: Path | str, max_bytes: int) -> bytes:
    try:
        status = Path(path).stat()
    except (FileNotFoundError, NotADirectoryError, ValueError):  # ValueError: a NUL in the name
        raise FileError(Fault.MISSING) from None
    except OSError as error:
        raise FileError(Fault.UNREADABLE, reason=error.strerror) from None
    if S_ISDIR(status.st_mode) or S_ISCHR(status.st_mode):
        raise FileError(Fault.FOLDER if S_ISDIR(status.st_mode) else Fault.DEVICE)
    size = status.st_size if S_ISREG(status.st_mode) else max_bytes
    try:
        with Path(path).open("rb") as file:
            if size <= max_bytes and len(data := file.read(size + 1)) <= max_bytes:
                return data
    except OSError as error:
        raise FileError(Fault.UNREADABLE, reason=error.strerror) from None
    limit = f"{max_bytes // MIB} MiB" if max_bytes >= MIB else f"{max_bytes // 1024} KiB"
    raise FileError(Fault.TOO_LARGE, limit=limit)


def parse_json(data: bytes | str) -> object:
    """Parse JSON, refusing duplicate keys, deep nesting and numbers of absurd length."""
    gc.disable()  # Looking for cycles among the new lists would take longer than making them.
    try:
        return json.loads(
            data.lstrip("\ufeff") if isinstance(data, str) else data,
            cls=_ShallowDecoder,
            object_pairs_hook=_unique_keys,
            parse_int=_integer,
            parse_float=_number,
            parse_constant=_constant,
        )
    except json.JSONDecodeError as error:
        raise _syntax_error(error.doc, error.pos) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FileError(Fault.ENCODING, line=line, encoding=error.encoding.upper()) from None
    finally:
        gc.enable()


class _ShallowDecoder(json.JSONDecoder):
    """Counts the brackets outside strings first, which is far quicker than building the values."""

    def decode(self, text: str, *_unused: object) -> object:
        plain = text.encode(errors="ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
        marks = plain.translate(_STEPS, _NO_MARKS).replace(b'""', b"")
        if MAX_DEPTH + 1 in accumulate(array("b", b"".join(marks.split(b'"')[::2]))):
            raise FileError(Fault.TOO_DEEP, limit=MAX_DEPTH)
        return super().decode(text)


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in pairs:
        if key in mapping:
            raise FileError(Fault.DUPLICATE_KEY, key=json.dumps(key[:40]))
        mapping[key] = value
    return mapping


@lru_cache(maxsize=256)
def _integer(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise FileError(Fault.LONG_NUMBER, limit=MAX_DIGITS)
    return int(digits)


@lru_cache(maxsize=256)
def _number(text: str) -> float:
    """JSON has one kind of number, and many programs write 1280 as 1280.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _constant(word: str) -> NoReturn:
    raise FileError(Fault.NOT_A_NUMBER, word=word)


def _syntax_error(text: str, at: int) -> FileError:
    """Going by the text alone: each version of Python words and places its errors differently."""
    if not text.strip():
        return FileError(Fault.EMPTY)
    unclosed = sum(text.count(a, 0, at) - text.count(b, 0, at) for a, b in (("[", "]"), ("{", "}")))
    if re.compile(r'\s*+("([^"\\]++|\\.)*+\\?)?\Z').match(text, at):
        return FileError(Fault.CUT_SHORT)
    if comma := re.compile(r",\s*+(?=[]}])").match(text, at):
        at = comma.end()
    found, before = text[at], text[:at].rstrip()
    if found in "]}" and before.endswith(","):
        advice = Advice.COMMA
    elif not found.isprintable():
        advice, found = Advice.INVISIBLE, f"U+{ord(found):04X}"
    elif found in "“”‘’'":
        advice = Advice.QUOTES
    elif found in "`/#":
        advice = Advice.FENCE if found == "`" else Advice.COMMENT
    else:
        advice = Advice.EXTRA if before and not unclosed else Advice.UNEXPECTED
    place = {"line": text.count("\n", 0, at) + 1, "column": at - text.rfind("\n", 0, at)}
    return FileError(
        Fault.SYNTAX, **place, reason=advice.format(found=found), advice=advice, found=found
    )
