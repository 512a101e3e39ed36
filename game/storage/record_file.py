"""Records as files."""

import json
from collections.abc import Sequence
from pathlib import Path

from game.engine.record import Game, Record, Sitting
from game.engine.record_json import game_to_json, header_to_json, record_from_json, seats_to_json
from game.storage.home import write_atomically
from game.storage.json_file import read_json

GAME_LINE = b"\n  "
"""What comes before each game, and nowhere else."""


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
        self._games: list[Game] = []
        self._lines: list[bytes] = []

    def resume(self, record: Record, data: bytes) -> None:
        """Take up the lines that `encode` once gave for this record's games, but the last."""
        self._games = all_games(record)[:-1]
        self._lines = [line.split(b"\n")[0].rstrip(b",") for line in data.split(GAME_LINE)[1:]]

    def encode(self, record: Record) -> bytes:
        games = all_games(record)
        kept = unchanged_games(self._games, games)
        self._lines[kept:] = [_spell(game_to_json(game)) for game in games[kept:]]
        self._games, lines = games, iter(self._lines)

        def spell_games(sitting: Sitting | Record) -> bytes:
            return b'"games": [%b\n ]}' % b",".join(
                [GAME_LINE + next(lines) for _ in sitting.games]
            )

        header = header_to_json(record._replace(earlier=()))
        parts = [b'"%b": %b' % (key.encode(), _spell(value)) for key, value in header.items()]
        if earlier := [
            b'{"seats": %b, %b' % (_spell(seats_to_json(sitting.seats)), spell_games(sitting))
            for sitting in record.earlier
        ]:
            parts.append(b'"earlier": [%b]' % b",\n ".join(earlier))
        return b"{%b\n" % b",\n ".join([*parts, spell_games(record)])


def all_games(record: Record) -> list[Game]:
    """Of every sitting, in order."""
    return [*(game for sitting in record.earlier for game in sitting.games), *record.games]


def unchanged_games(before: Sequence[Game], after: Sequence[Game]) -> int:
    """How many games at the start of both are the same."""
    for index, (old, new) in enumerate(zip(before, after, strict=False)):
        if old is not new and old != new:
            return index
    return min(len(before), len(after))


def _spell(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode(errors="replace")
