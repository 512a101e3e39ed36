"""The table that was last set up, so that a rematch is one click."""

from typing import NamedTuple

from game.engine.record import Goal, Record, Seat
from game.engine.record_json import header_to_json, record_from_json
from game.engine.rules import Rules
from game.storage.document import Document, Fields
from game.storage.notices import Subject


class Table(NamedTuple):
    rules: Rules
    seats: tuple[Seat, ...]
    goal: Goal


class LastTable(Document[Table | None]):
    """Written as a record's header."""

    name, subject = "last-table.json", Subject.LAST_TABLE

    def merged(self, ours: Table | None, theirs: Table | None) -> Table | None:
        return ours or theirs

    def parse(self, fields: Fields) -> Table | None:
        if not fields:
            return None
        record = record_from_json(fields | {"games": []})
        if not record.seats:
            raise ValueError("a table needs seats")
        return Table(record.rules, record.seats, record.goal)

    def dump(self, value: Table | None) -> Fields:
        return header_to_json(Record(value.rules, value.seats, (), value.goal)) if value else {}
