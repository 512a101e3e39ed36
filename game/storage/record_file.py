"""Records as files."""

import json
from collections.abc import Mapping
from pathlib import Path

from game.engine.record import Game, Record, Sitting
from game.engine.record_json import game_to_json, header_to_json, seats_to_json
from game.storage.folder import write_atomically


def write_record(path: Path, record: Record) -> None:
    write_atomically(path, record_bytes(record), sync=True)


def record_bytes(record: Record) -> bytes:
    return RecordWriter().encode(record)


class RecordWriter:
    """Spells out a record, a game to a line, redoing only the games that changed since the last."""

    def __init__(self) -> None:
        self._lines: list[tuple[Game, bytes]] = []

    def encode(self, record: Record, extra: Mapping[str, object] = {}) -> bytes:
        before, self._lines = iter(self._lines), []

        def line(game: Game) -> bytes:
            old, text = next(before, (None, b""))
            self._lines.append((game, text if old is game else _spell(game_to_json(game))))
            return b"\n  " + self._lines[-1][1]

        def games(sitting: Sitting | Record) -> bytes:
            return b'"games": [%b\n ]}' % b",".join(map(line, sitting.games))

        header = {**header_to_json(record._replace(earlier=())), **extra}
        parts = [b'"%b": %b' % (key.encode(), _spell(value)) for key, value in header.items()]
        if earlier := [
            b'{"seats": %b, %b' % (_spell(seats_to_json(sitting.seats)), games(sitting))
            for sitting in record.earlier
        ]:
            parts.append(b'"earlier": [%b]' % b",\n ".join(earlier))
        return b"{%b\n" % b",\n ".join([*parts, games(record)])


def _spell(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode(errors="replace")
