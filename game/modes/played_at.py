"""Where a match that is kept was played.

No file names the place. A match of the journey or the League has one of its own, and any other is
shown at the table that is `chosen` today.
"""

from game.engine.record import Record
from game.journey.stops import challenges
from game.journey.tables import table_for
from game.league.season import division_of
from game.storage.matches import is_league
from game.storage.store import Store


def table_of(store: Store, record: Record, chosen: str) -> str:
    return table_for(chosen, _own_place(store, record), bool(store.evenings.round_of(record.id)))


def table_of_match(store: Store, match_id: str, chosen: str) -> str:
    """Only a match with a place of its own is read, since any other may be very long."""
    has_place = match_id in store.journey.attempts or is_league(match_id)
    if has_place and (match := store.matches.read(match_id)):
        return table_of(store, match.record, chosen)
    return table_for(chosen, "", bool(store.evenings.round_of(match_id)))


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
