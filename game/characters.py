"""The people whom a player meets, read from `assets/characters`. Importing this loads no bot."""

import json
from collections.abc import Mapping
from functools import cache
from math import copysign
from typing import Any, NamedTuple

from game.assets_path import ASSETS
from game.engine.record import LEVELS, Seat

FOLDER = ASSETS / "characters"
FULL_STRENGTH = "+"
"""After a champion's id, it names their full-strength form. Alone, it is their key in `ratings`."""
_FULL_LEVEL, _FULL_INDULGENCE = "expert", 0.03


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
    tip: str
    """The way to play against them that their card advises: see `session.tells`."""
    champion: bool = False

    @property
    def habits(self) -> dict[str, float]:
        return {k: value for k, value in self.style.items() if k not in ("slips", "indulgence")}

    @property
    def at_full_strength(self) -> "Character":
        """A champion who searches, never slips, and keeps their habits where these cost little."""
        style = {name: copysign(1, value) for name, value in self.habits.items()}
        return self._replace(level=_FULL_LEVEL, style=style | {"indulgence": _FULL_INDULGENCE})

    @property
    def key(self) -> str:
        """As the commands name them."""
        return self.id + FULL_STRENGTH * (self.level != roster()[self.id].level)

    @property
    def rating(self) -> int:
        """Their level's, until a tournament has rated them."""
        rated_as = FULL_STRENGTH if self.champion and self.level == _FULL_LEVEL else self.id
        return ratings().get(rated_as, ratings()[self.level])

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
    character = roster().get(seat.character) if seat.bot else None
    if character and character.champion and seat.bot == _FULL_LEVEL:
        return character.at_full_strength
    return character


def character_named(key: str) -> Character | None:
    character = roster().get(key.removesuffix(FULL_STRENGTH))
    if character and key.endswith(FULL_STRENGTH):
        return character.at_full_strength if character.champion else None
    return character


def nearest_level(rating: float) -> str:
    return min(LEVELS, key=lambda level: abs(ratings()[level] - rating))


def level_shown(seat: Seat) -> str:
    """A character goes by the level nearest to their rating, which habits and slips move."""
    character = character_at(seat)
    return nearest_level(character.rating) if character else seat.bot or LEVELS[0]


def people_of(stop: str) -> list[Character]:
    return [character for character in roster().values() if character.stop == stop]


def bot_rating(seat: Seat, weakened: bool = False) -> int | None:
    """None for a person. A record may seat a character at another level, which then decides.

    Without the compiled kernel Expert is `weakened`, and gets no credit for its search.
    """
    if not seat.bot:
        return None
    character = character_at(seat)
    full = character.rating if character and character.level == seat.bot else ratings()[seat.bot]
    searching = ratings()["expert"] - ratings()["hard"]
    return full - searching if weakened and seat.bot == "expert" else full


def _read(name: str) -> Any:
    return json.loads((FOLDER / f"{name}.json").read_bytes())
