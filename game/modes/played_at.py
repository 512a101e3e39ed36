"""Where a match that is kept was played.

No file names the place. A match of the journey or the League has one of its own, and any other is
replayed at the table that is `chosen` today.
"""

from game.engine.record import Record
from game.journey.stops import challenges
from game.journey.tables import table_for
from game.league.season import division_of
from game.storage.matches import is_league
from game.storage.store import Store


def table_of(store: Store, record: Record, chosen: str) -> str:
    return table_for(chosen, _own_place(store, record), bool(store.evenings.round_of(record.id)))


def known_place(store: Store, match_id: str) -> str:
    """Empty for a match with no place of its own, which is not read: it may be very long."""
    has_place = match_id in store.journey.attempts or is_league(match_id)
    if has_place and (match := store.matches.read(match_id)):
        return _own_place(store, match.record)
    return ""


def _own_place(store: Store, record: Record) -> str:
    kind, _colon, which = record.occasion.partition(":")
    if kind == "journey" and which in challenges():
        return challenges()[which].stop
    if kind == "league":
        seasons = (season for seat in record.seats for season in store.league.of(seat.profile))
        for season in seasons:
            if which.startswith(f"{season.number}:"):
                return division_of(season).place
    return ""
