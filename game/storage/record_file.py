"""Records as files."""

import json
from pathlib import Path

from game.engine.record import Game, Record
from game.engine.record_json import game_to_json, header_to_json, record_from_json
from game.storage.disk import write_atomically
from game.storage.json_file import read_json


def read_record(path: Path | str) -> Record:
    """Read and check a record. Raises `FileError` or `RecordError`."""
    return record_from_json(read_json(path))


def write_record(path: Path, record: Record) -> None:
    write_atomically(path, record_bytes(record), sync=True)


def record_bytes(record: Record) -> bytes:
    return RecordWriter().encode(record)


class RecordWriter:
    """Spells out a record, a game to a line, redoing only the games that changed since the last."""

    def __init__(self) -> None:
        self._games: tuple[Game, ...] = ()
        self._lines: list[bytes] = []

    def encode(self, record: Record) -> bytes:
        kept = unchanged_games(self._games, record.games)
        self._lines[kept:] = [b"  " + _spell(game_to_json(game)) for game in record.games[kept:]]
        self._games = record.games
        header = (
            b'"%b": %b,\n ' % (k.encode(), _spell(v)) for k, v in header_to_json(record).items()
        )
        return b"".join((b"{", *header, b'"games": [\n', b",\n".join(self._lines), b"\n ]}\n"))


def unchanged_games(before: tuple[Game, ...], after: tuple[Game, ...]) -> int:
    """How many games at the start of both are the same."""
    for index, (old, new) in enumerate(zip(before, after, strict=False)):
        if old is not new and old != new:
            return index
    return min(len(before), len(after))


def _spell(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode(errors="replace")
