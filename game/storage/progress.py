"""How far each person has got with lessons, puzzles and the daily deal."""

import time
from collections.abc import Mapping
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from game.storage.document import Fields, field, list_field
from game.storage.notices import Subject
from game.storage.profiles import PerPerson

_UNCLAIMED = ""
"""Whose progress it is while there are no players. It goes to the first to be made."""
_LONG_FLIGHT = 120  # minutes of time zone: more than any change to summer time


class DailyResult(NamedTuple):
    place: int  # 1 for a win
    points: int
    cards_left: int = 0
    assisted: bool = False


class _Achieved(NamedTuple):
    lessons: frozenset[str] = frozenset()
    puzzles: Mapping[str, int] = {}
    puzzle_days: frozenset[date] = frozenset()
    daily: Mapping[tuple[date, str], DailyResult] = {}
    """By day and preset."""
    misses: Mapping[str, int] = {}
    """Wrong moves and hints, in puzzles that are not yet solved."""
    zones: Mapping[date, int] = {}
    """For each day with a puzzle or a daily deal, the clock's minutes east of Greenwich."""


class ProgressFile(PerPerson[_Achieved]):
    name, subject, format, nothing = "progress.json", Subject.PROGRESS, 2, _Achieved()

    def owner(self, key: str) -> str:
        first = next((profile.id for profile in self._profiles.all()), _UNCLAIMED)
        return super().owner(key or first)

    def settle(self) -> None:
        """Write down whose everything is, before there is a newcomer to be taken for an heir."""
        self.change(lambda everyone: self.merged(everyone, {}))

    def combined(self, ours: _Achieved, theirs: _Achieved) -> _Achieved:
        return _Achieved(
            ours.lessons | theirs.lessons,
            {**theirs.puzzles, **ours.puzzles},
            ours.puzzle_days | theirs.puzzle_days,
            {**theirs.daily, **ours.daily},
            {**theirs.misses, **ours.misses},
            {**theirs.zones, **ours.zones},
        )

    def parse(self, fields: Fields) -> dict[str, _Achieved]:
        players, shared = field(fields, "players", dict, {}), _achieved(fields)
        everyone = {person: _achieved(field(players, person, dict)) for person in players}
        # Format 1 had one progress for the whole computer, which goes to all who played on it.
        heirs = [p.id for p in self._profiles.all() if fields.get("format") == 1 and not players]
        return everyone | dict.fromkeys((heirs or [_UNCLAIMED]) * any(shared), shared)

    def dump(self, value: dict[str, _Achieved]) -> Fields:
        players = {person: _fields(achieved) for person, achieved in value.items()}
        return players.pop(_UNCLAIMED, {}) | {"players": players}


class Progress:
    """One person's."""

    def __init__(self, file: ProgressFile, profile_id: str) -> None:
        self._file, self._person = file, profile_id

    @property
    def lessons(self) -> frozenset[str]:
        return self._achieved.lessons

    @property
    def puzzles(self) -> dict[str, int]:
        """The puzzles solved, each with the tries that its first solution took."""
        return dict(self._achieved.puzzles)

    @property
    def puzzle_days(self) -> frozenset[date]:
        """The days on which a puzzle was solved."""
        return self._achieved.puzzle_days

    @property
    def daily_days(self) -> frozenset[date]:
        """The days on which a daily deal was played, in any game."""
        return frozenset(day for day, _preset in self._achieved.daily)

    def daily_in(self, preset: str) -> dict[date, DailyResult]:
        return {day: got for (day, game), got in self._achieved.daily.items() if game == preset}

    def flown_over(self, today: date) -> set[date]:
        """Days that a long flight east cut short. They do not break a streak."""
        zones = sorted({today: _zone(), **self._achieved.zones}.items())
        return {
            left + timedelta(1)
            for (left, west), (landed, east) in pairwise(zones)
            if landed - left == timedelta(2) and east - west >= _LONG_FLIGHT
        }

    @property
    def first_tries(self) -> dict[str, bool]:
        """For each puzzle that has been tried, whether the first try solved it."""
        solved = {puzzle: tries == 1 for puzzle, tries in self._achieved.puzzles.items()}
        return dict.fromkeys(self._achieved.misses, False) | solved

    def misses_in(self, puzzle: str) -> int:
        return self._achieved.misses.get(puzzle, 0)

    def finish_lesson(self, lesson: str) -> None:
        self._add(_Achieved(lessons=frozenset([lesson])))

    def miss_puzzle(self, puzzle: str) -> None:
        """It is kept at once, so that leaving the table does not wipe it out."""
        if puzzle not in self.puzzles:
            misses = {**self._achieved.misses, puzzle: self.misses_in(puzzle) + 1}
            self._file.edit(self._person, lambda was: was._replace(misses=misses))

    def solve_puzzle(self, puzzle: str, tries: int, day: date | None = None) -> None:
        zones = {day: _zone()} if day else {}
        self._add(_Achieved(puzzles={puzzle: tries}, puzzle_days=frozenset(zones), zones=zones))

    def finish_daily(self, day: date, result: DailyResult, preset: str = "classic") -> None:
        self._add(_Achieved(daily={(day, preset): result}, zones={day: _zone()}))

    def replace_daily(self, day: date, result: DailyResult, preset: str) -> None:
        """For a merge, after which another try may be the one that counts."""
        daily = {**self._achieved.daily, (day, preset): result}
        self._file.edit(self._person, lambda was: was._replace(daily=daily))

    @property
    def _achieved(self) -> _Achieved:
        return self._file.of(self._person)

    def _add(self, more: _Achieved) -> None:
        """A first result stands: after it the player knows the cards."""
        self._file.edit(self._person, lambda was: self._file.combined(was, more))


def _zone() -> int:
    return time.localtime().tm_gmtoff // 60


def _achieved(fields: Fields) -> _Achieved:
    def numbers(key: str) -> dict[str, int]:
        return {name: field(fields[key], name, int) for name in field(fields, key, dict, {})}

    return _Achieved(
        frozenset(list_field(fields, "lessons", str)),
        numbers("puzzles"),
        frozenset(map(date.fromisoformat, list_field(fields, "puzzle_days", str))),
        {_deal(key): _daily(entry) for key, entry in field(fields, "daily", dict, {}).items()},
        numbers("misses"),
        {date.fromisoformat(day): zone for day, zone in numbers("zones").items()},
    )


def _deal(key: str) -> tuple[date, str]:
    day, _colon, preset = key.partition(":")
    return date.fromisoformat(day), preset or "classic"


def _daily(entry: object) -> DailyResult:
    place, points = field(entry, "place", int), field(entry, "points", int)
    left, assisted = field(entry, "cards_left", int, 0), field(entry, "assisted", bool, False)
    return DailyResult(place, points, left, assisted)


def _fields(achieved: _Achieved) -> Fields:
    return achieved._asdict() | {
        "lessons": sorted(achieved.lessons),
        "puzzle_days": sorted(map(str, achieved.puzzle_days)),
        "daily": {
            f"{day}:{preset}".removesuffix(":classic"): result._asdict()
            for (day, preset), result in achieved.daily.items()
        },
        "zones": {str(day): zone for day, zone in achieved.zones.items()},
    }
