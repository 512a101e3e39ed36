"""The stops, their matches and the prizes, as `assets/journey/stops.json` sets them out."""

import json
from enum import StrEnum
from functools import cache
from typing import Any, Literal, NamedTuple

from game.assets_path import ASSETS
from game.characters import Character, roster
from game.engine.rules import Rules, parse_rules
from game.journey.aims import Aim

FILE = ASSETS / "journey" / "stops.json"
Point = tuple[float, float]


class Challenge(NamedTuple):
    """One of a stop's matches. Its words, like a stop's, are translated where they are shown."""

    id: str
    stop: str
    title: str
    rivals: tuple[Character, ...]
    rules: Rules
    games: int
    aims: tuple[Aim, ...]
    """One for each star. The first wins the match, and the others count only with it."""
    bend: str
    """The rule that a champion changes, in words."""
    head_start: int
    """The points that one run of bad cards is worth here."""
    hints_after: int | None
    """The losses after which hints are offered, if they ever are."""


class Part(StrEnum):
    """A stop's part in the journey."""

    BEGINNING = "beginning"  # for beginners: the stop after it is open without it
    MAIN = "main"  # its champion must be beaten before Tết
    SIDE = "side"  # another game, which may be left out
    FINAL = "final"


class Stop(NamedTuple):
    id: str
    name: str
    place: str
    story: str
    game: str
    """How its game differs from those before it."""
    farewell: str
    rules: Rules
    lesson: str
    table: str
    picture: str
    part: Part
    after: str
    """The id of the stop from which its road starts. The first stop has none."""
    road: tuple[Point, ...]
    """Across the map from that stop, ending at this one."""
    flight: bool
    """Whether it is reached over the sea, where a dotted line would read as a claim."""
    challenges: tuple[Challenge, ...]

    @property
    def title_match(self) -> Challenge:
        return self.challenges[-1]

    @property
    def champion(self) -> Character:
        return self.title_match.rivals[-1]


class Prize(NamedTuple):
    kind: Literal["card_back", "table"]
    id: str
    name: str
    stars: int | None
    """None for the prize that only winning Tết opens."""


@cache
def stops() -> tuple[Stop, ...]:
    return tuple(map(stop_from_json, _data()["stops"]))


@cache
def challenges() -> dict[str, Challenge]:
    """By id, in the order in which they are played."""
    return {each.id: each for stop in stops() for each in stop.challenges}


@cache
def prizes() -> tuple[Prize, ...]:
    """In the order in which they open."""
    return tuple(Prize(**row) for row in _data()["prizes"])


def stop_named(name: str) -> Stop:
    return next(stop for stop in stops() if stop.id == name)


def stop_of(challenge: Challenge) -> Stop:
    return stop_named(challenge.stop)


def main_stops() -> list[Stop]:
    return [stop for stop in stops() if stop.part is Part.MAIN]


def stop_from_json(row: dict[str, Any]) -> Stop:
    words = "name", "place", "story", "game", "farewell"
    return Stop(
        **{key: row[key] for key in (*words, "id", "lesson", "table", "picture")},
        rules=parse_rules(row["rules"]),
        part=Part(row["part"]),
        after=row.get("after", ""),
        road=tuple((x, y) for x, y in row["road"]),
        flight=row.get("flight", False),
        challenges=tuple(_challenge(row, match) for match in row["matches"]),
    )


def _challenge(stop: dict[str, Any], row: dict[str, Any]) -> Challenge:
    rivals = tuple(roster()[name] for name in row["rivals"])
    if stop["part"] == Part.FINAL:
        rivals = tuple(rival.at_full_strength if rival.champion else rival for rival in rivals)
    return Challenge(
        id=row["id"],
        stop=stop["id"],
        title=row["title"],
        rivals=rivals,
        rules=parse_rules(f"{stop['rules']},{row.get('option', '')}"),
        games=row["games"],
        aims=tuple(Aim(kind, number, rivals[-1].name) for kind, number in row["aims"]),
        bend=row.get("bend", ""),
        head_start=stop["head_start"],
        hints_after=stop["hints_after"],
    )


@cache
def _data() -> Any:
    return json.loads(FILE.read_bytes())
