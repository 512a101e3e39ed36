"""Which characters a person has met, and how their games with each have gone."""

from collections.abc import Mapping
from typing import NamedTuple

from game.characters import Character, people_of, roster
from game.journey.progress import JourneyProgress
from game.league.divisions import member
from game.session.talk import Rivalry
from game.storage.store import Store


class Acquaintance(NamedTuple):
    met: tuple[Character, ...]
    rivalries: Mapping[str, Rivalry] | None
    """By character. None while the history is still being read."""


def acquaintance(store: Store) -> Acquaintance:
    """Of the person who is playing. Everyone knows the people of the first stop."""
    person, everyone = store.person, list(roster().values())
    rivalries = rivalries_of(store, person.id) if person else {}
    met = {each.id for each in people_of(everyone[0].stop)} | set(rivalries or ())
    met |= JourneyProgress(store.journey.attempts, person.id if person else "").met
    seasons = store.league.of(person.id) if person else ()
    met |= {member(key).id for season in seasons for key in season.members}
    return Acquaintance(tuple(each for each in everyone if each.id in met), rivalries)


def rivalries_of(store: Store, profile_id: str) -> dict[str, Rivalry] | None:
    career = store.career(profile_id)
    if career is None:
        return None
    return {name: Rivalry(t.games, t.wins, t.losses) for name, t in career.against.items()}
