"""The people whom a player meets, read from `assets/characters`. Importing this loads no bot."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from game.assets_path import ASSETS
from game.engine.record import Seat

FOLDER = ASSETS / "characters"


class Character(NamedTuple):
    id: str
    name: str
    portrait: str
    stop: str
    rules: str
    """The game that they play on the journey, as `--rules` takes it."""
    level: str
    style: Mapping[str, float]
    """The arguments of their `Style`."""
    champion: bool = False

    @property
    def rating(self) -> int:
        """Their level's, until a tournament has rated them."""
        return ratings().get(self.id, ratings()[self.level])

    @property
    def seat(self) -> Seat:
        return Seat(self.name, self.level, avatar=self.portrait, character=self.id)


@cache
def roster() -> Mapping[str, Character]:
    """By id, in the order in which the journey meets them."""
    return {row["id"]: Character(**row) for row in _read("roster")}


@cache
def ratings() -> Mapping[str, int]:
    """Of each level and each character's id."""
    return dict(_read("ratings"))


def character_at(seat: Seat) -> Character | None:
    """None for a person, a plain bot, and a character that this version does not have."""
    return roster().get(seat.character) if seat.bot else None


def people_of(stop: str) -> list[Character]:
    return [character for character in roster().values() if character.stop == stop]


def bot_rating(seat: Seat) -> int | None:
    """None for a person. A record may seat a character at another level, which then decides."""
    character = character_at(seat)
    if character and character.level == seat.bot:
        return character.rating
    return ratings()[seat.bot] if seat.bot else None


def _read(name: str) -> Any:
    return json.loads((FOLDER / f"{name}.json").read_bytes())
