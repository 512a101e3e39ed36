"""The table that was last set up, so that a rematch is one click."""

from typing import NamedTuple

from game.engine.record import Goal, Record, Seat
from game.engine.record_json import header_to_json, record_from_json
from game.engine.rules import Rules
from game.storage.guarded_file import Fields


class Table(NamedTuple):
    rules: Rules
    seats: tuple[Seat, ...]
    goal: Goal


def table_to_json(table: Table) -> Fields:
    """A record's header."""
    return header_to_json(Record(table.rules, table.seats, (), table.goal))


def table_from_json(fields: Fields) -> Table:
    record = record_from_json(fields | {"games": []})
    if not record.seats:
        raise ValueError("a table needs seats")
    return Table(record.rules, record.seats, record.goal)
