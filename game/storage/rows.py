"""Values to database columns and back. A column that does not decode is a damaged database."""

import json
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from sqlite3 import Connection, DatabaseError

from game.engine.record import Record, Seat
from game.engine.record_json import record_from_json
from game.engine.rules import Rules, rules_from_json, rules_to_json
from game.storage.record_file import record_bytes
from game.storage.standings import Standing


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError, zlib.error) as error:
        raise DatabaseError(f"damaged row: {error}") from error


def pack_record(record: Record) -> bytes:
    return zlib.compress(record_bytes(record))


def unpack_record(column: bytes) -> Record:
    with _decoding():
        return record_from_json(json.loads(zlib.decompress(column)))


def pack_standings(standings: Sequence[Standing]) -> str:
    return json.dumps(standings, separators=(",", ":"))


def unpack_standings(column: str) -> tuple[Standing, ...]:
    with _decoding():
        return tuple(Standing(Seat(*seat), *rest) for seat, *rest in json.loads(column))


def rule_set_id(db: Connection, rules: Rules) -> int:
    """The number under which these rules are stored, giving them one if they are new."""
    column = (json.dumps(rules_to_json(rules)),)
    db.execute("INSERT OR IGNORE INTO rule_sets (rules) VALUES (?)", column)
    return int(db.execute("SELECT id FROM rule_sets WHERE rules = ?", column).fetchone()[0])


class RuleSets(dict[int, Rules]):
    def __missing__(self, number: int) -> Rules:
        raise DatabaseError(f"rule set {number} is missing")


def rule_sets(db: Connection) -> RuleSets:
    rows = db.execute("SELECT id, rules FROM rule_sets")
    return RuleSets((number, _unpack_rules(column)) for number, column in rows)


@lru_cache(maxsize=256)
def _unpack_rules(column: str) -> Rules:
    with _decoding():
        return rules_from_json(json.loads(column))
