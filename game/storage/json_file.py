"""Reading JSON files as people really save them, within stated limits."""

import codecs
import json
import os
import re
import stat
from enum import Enum
from pathlib import Path
from typing import NoReturn

MIB = 1024 * 1024
MAX_BYTES = 32 * MIB
MAX_DEPTH = 32
MAX_DIGITS = 100
_PIPE_PATIENCE = 0.5


class Fault(Enum):
    """Why a file was refused, with the English for it."""

    MISSING = "there is no such file"
    FOLDER = "this is a folder, not a file"
    DEVICE = "this is a device, not a file"
    UNREADABLE = "the file cannot be read: {reason}"
    EMPTY = "the file is empty"
    TOO_LARGE = "the file is larger than the limit of {limit}"
    ENCODING = "line {line} is not {encoding} text; save the file as UTF-8"
    SYNTAX = "not valid JSON at line {line}, column {column}: {reason}"
    CUT_SHORT = "the JSON stops before its end; the file may have been cut short"
    TOO_DEEP = "the JSON is nested deeper than the limit of {limit} levels"
    DUPLICATE_KEY = "duplicate key {key}"
    LONG_NUMBER = "a number is longer than the limit of {limit} digits"
    NOT_A_NUMBER = "{word} is not a JSON number"


class FileError(ValueError):
    """A refused file. `str()` names the cause in one line, without the path."""

    def __init__(self, code: Fault, **facts: object) -> None:
        super().__init__(code.value.format(**facts))
        self.code = code
        self.facts = facts


def read_json(path: Path | str, max_bytes: int = MAX_BYTES) -> object:
    """Parse a JSON file in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    return parse_json(_decode(_read_bytes(path, max_bytes)))


def parse_json(text: str) -> object:
    """Parse JSON, refusing duplicate keys, deep nesting and numbers of absurd length."""
    # Editors add marks at the front; old Windows tools add Ctrl-Z or padding at the end.
    text = text.lstrip("\ufeff").rstrip("\x00\x1a \t\r\n")
    if not text:
        raise FileError(Fault.EMPTY)
    if _too_deep(text):
        raise FileError(Fault.TOO_DEEP, limit=MAX_DEPTH)
    try:
        return json.loads(
            text, object_pairs_hook=_unique_keys, parse_int=_integer, parse_constant=_constant
        )
    except json.JSONDecodeError as error:
        raise _syntax_error(error) from None


def _read_bytes(path: Path | str, max_bytes: int) -> bytes:
    limit = f"{max_bytes // MIB} MiB" if max_bytes >= MIB else f"{max_bytes // 1024} KiB"
    try:
        status = Path(path).stat()
        if stat.S_ISDIR(status.st_mode):
            raise FileError(Fault.FOLDER)
        if status.st_size > max_bytes:
            raise FileError(Fault.TOO_LARGE, limit=limit)
        is_pipe = stat.S_ISFIFO(status.st_mode)
        if not is_pipe and not stat.S_ISREG(status.st_mode):
            raise FileError(Fault.DEVICE)
        with open(path, "rb", opener=_open_pipe if is_pipe else None) as file:
            data = file.read(max_bytes + 1 if is_pipe else status.st_size + 1)
    except FileError:
        raise
    except (FileNotFoundError, NotADirectoryError, ValueError):  # ValueError: a NUL in the name
        raise FileError(Fault.MISSING) from None
    except OSError as error:
        raise FileError(Fault.UNREADABLE, reason=error.strerror) from None
    if len(data) > max_bytes:
        raise FileError(Fault.TOO_LARGE, limit=limit)
    return data


def _open_pipe(path: str, flags: int) -> int:
    """Open a pipe so that one which nobody writes to reads as empty instead of hanging."""
    if os.name == "nt":
        return os.open(path, flags)
    import select

    pipe = os.open(path, flags | os.O_NONBLOCK)
    select.select([pipe], [], [], _PIPE_PATIENCE)
    os.set_blocking(pipe, True)
    return pipe


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        name = codecs.lookup(encoding).name.upper().removesuffix("-SIG")
        line = data.count(b"\n", 0, error.start) + 1
        raise FileError(Fault.ENCODING, line=line, encoding=name) from None


_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_SQUARE = bytes.maketrans(b"{}", b"[]")


def _too_deep(text: str) -> bool:
    """Measure nesting before parsing, using only whole-buffer operations so that it is quick."""
    data = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = data.translate(_SQUARE, _NOT_STRUCTURE).replace(b'""', b"")
    if b'"' in brackets:
        brackets = re.sub(rb'"[^"]*"?', b"", brackets)
    tower = b"[" * (MAX_DEPTH + 1)
    for _ in range(MAX_DEPTH):
        if tower in brackets:
            return True
        if b"[]" not in brackets:
            return False
        brackets = brackets.replace(b"[]", b"")  # peels off the innermost level
    return b"[]" in brackets or tower in brackets


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise FileError(Fault.DUPLICATE_KEY, key=json.dumps(key[:40]))
            seen.add(key)
    return mapping


def _integer(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise FileError(Fault.LONG_NUMBER, limit=MAX_DIGITS)
    return int(digits)


def _constant(word: str) -> NoReturn:
    raise FileError(Fault.NOT_A_NUMBER, word=word)


def _syntax_error(error: json.JSONDecodeError) -> FileError:
    found = error.doc[error.pos : error.pos + 1]
    before = error.doc[: error.pos].rstrip()[-1:]
    if not found or error.msg.startswith("Unterminated"):
        return FileError(Fault.CUT_SHORT)
    if found in "“”‘’'":
        reason = 'use straight double quotes (")'
    elif found in "]}" and before == ",":
        reason = "remove the comma before the closing bracket"
    elif found == "`":
        reason = "remove the ``` lines around it"
    elif found in "/#":
        reason = "comments are not allowed"
    elif not found.isascii() and not found.isprintable():
        reason = f"remove the invisible character U+{ord(found):04X}"
    else:
        reason = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
    return FileError(Fault.SYNTAX, line=error.lineno, column=error.colno, reason=reason)
