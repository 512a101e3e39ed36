"""The table that was last set up, so that a rematch is one click."""

from typing import NamedTuple

from game.engine.record import Goal, Record, Seat
from game.engine.record_json import header_to_json, record_from_json
from game.engine.rules import Rules
from game.storage.guarded_file import Document, Fields
from game.storage.home import Home
from game.storage.notices import Subject


class Table(NamedTuple):
    rules: Rules
    seats: tuple[Seat, ...]
    goal: Goal


class LastTable(Document[Table | None]):
    """Written as a record's header."""

    def __init__(self, home: Home) -> None:
        super().__init__(home, "last-table.json", Subject.LAST_TABLE, _parse, _dump)

    def remember(self, rules: Rules, seats: tuple[Seat, ...], goal: Goal) -> None:
        if (table := Table(rules, seats, goal)) != self.value:
            self.change(lambda _: table)


def _parse(fields: Fields) -> Table | None:
    if not fields:
        return None
    record = record_from_json(fields | {"games": []})
    if not record.seats:
        raise ValueError("a table needs seats")
    return Table(record.rules, record.seats, record.goal)


def _dump(table: Table | None) -> Fields:
    return header_to_json(Record(table.rules, table.seats, (), table.goal)) if table else {}
