"""The achievements, read from `assets/achievements.json`, and which of them a game counts for."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple
from zlib import crc32

from game.assets_path import ASSETS
from game.standing.deeds import Deeds

FEWEST_CARDS = 10
"""Smaller hands were set out by someone, not dealt, and earn nothing."""


class Achievement(NamedTuple):
    id: str
    name: str
    about: str
    metal: str
    badge: str
    """An emblem's name, or some cards."""
    when: Mapping[str, Any]
    """For each deed: its value, a list of values, or `least` and `most`."""
    times: int = 1
    each: str = ""
    """A deed whose different values are counted, in place of games."""
    in_a_row: bool = False
    """It takes `times` wins with no loss between them, and has no steps."""
    journey_match: str = ""
    """It takes winning that match of the journey, and has no steps."""

    def steps_in(self, deeds: Deeds, game: int) -> Iterator[str]:
        """What a game adds. It takes `times` different steps to earn the achievement."""
        if not (self.in_a_row or self.journey_match) and all(
            _holds(wanted, deeds[name]) for name, wanted in self.when.items()
        ):
            value = deeds[self.each] if self.each else game
            yield from sorted(value) if isinstance(value, set) else [str(value)]


@cache
def achievements() -> Mapping[str, Achievement]:
    rows = json.loads((ASSETS / "achievements.json").read_bytes())
    return {row["id"]: Achievement(**row) for row in rows}


@cache
def achievements_hash() -> int:
    """Changes when an achievement is added or asks for something else, but not when reworded."""
    terms = [(each.id, each.when, each.times, each.each) for each in achievements().values()]
    return crc32(json.dumps(sorted(terms), sort_keys=True).encode())


def _holds(wanted: Any, value: Any) -> bool:
    if value is None:
        return False
    if isinstance(wanted, dict):
        return bool(wanted.get("least", value) <= value <= wanted.get("most", value))
    choices = wanted if isinstance(wanted, list) else [wanted]
    return not value.isdisjoint(choices) if isinstance(value, set) else value in choices
