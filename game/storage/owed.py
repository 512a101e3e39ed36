"""The matches that someone has begun and has to finish, to which Continue leads."""

from collections.abc import Mapping
from datetime import date

from game.engine.daily import DAILY_PRESETS, occasion_of
from game.storage.careers import Career
from game.storage.match_file import MatchFile
from game.storage.matches import daily_id, order_of_tries
from game.storage.store import Store


def owed_matches(career: Career | None, waiting: Mapping[str, str]) -> list[str]:
    """In the order that Continue offers them: rated games first, and then `waiting_matches`."""
    return [*(career.unfinished if career else ()), *waiting.values()]


def waiting_matches(store: Store, day: date) -> dict[str, str]:
    """What the person who is playing left open, under `league`, `daily` and `journey`."""
    person = store.person.id if store.person else ""
    attempts = store.journey.attempts.items()
    begun = {
        "league": [season.match_id() for season in reversed(store.league.of(person))],
        "daily": [begun_try(store, day, preset) or "" for preset in DAILY_PRESETS],
        "journey": [key for key, each in attempts if each.person == person and each.stars is None],
    }
    return {part: key for part, keys in begun.items() for key in keys if key and store.is_open(key)}


def begun_try(store: Store, day: date, preset: str) -> str | None:
    """The id of the person's try at that daily deal, if they have begun it.

    Two people who were merged may have two, and then it is the one that counts.
    """
    person, resolve = store.person and store.person.id, store.profiles.resolve
    own = [match for key, match in tries_at(store, day, preset).items() if resolve(key) == person]
    if len(own) > 1:
        own = sorted((match for match in own if match.stamps), key=order_of_tries)
    return own[0].record.id if own else None


def tries_at(store: Store, day: date, preset: str) -> dict[str, MatchFile]:
    """Everyone's at that daily deal, by profile."""
    ids = {key: daily_id(occasion_of(day, preset), key) for key in store.profiles.value}
    return {key: match for key, name in ids.items() if (match := store.matches.read(name))}
