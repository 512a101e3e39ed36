"""How far each person has got with lessons, puzzles and the daily deal."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from game.storage.guarded_file import Document, Fields, field
from game.storage.home import Home
from game.storage.notices import Subject
from game.storage.profiles import Profiles

_UNCLAIMED = ""
"""Whose progress it is while there are no players. It goes to the first to be made."""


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


_Everyone = dict[str, _Achieved]


class ProgressFile:
    def __init__(self, home: Home, profiles: Profiles) -> None:
        self._profiles = profiles
        self._file = Document(
            home, "progress.json", Subject.PROGRESS, _parse, _dump, [self._share_out]
        )

    def of(self, profile_id: str) -> "Progress":
        return Progress(self, profile_id)

    def settle(self) -> None:
        """Write down whose everything is, before there is a newcomer to be taken for an heir."""
        if self._file.value:
            self._file.change(self._claimed)

    def read(self, profile_id: str) -> _Achieved:
        return self._claimed(self._file.value).get(profile_id or self._first, _Achieved())

    def change(self, profile_id: str, edit: Callable[[_Achieved], _Achieved]) -> None:
        def change(everyone: _Everyone) -> _Everyone:
            everyone, person = self._claimed(everyone), profile_id or self._first
            return everyone | {person: edit(everyone.get(person, _Achieved()))}

        self._file.change(change)

    @property
    def _first(self) -> str:
        return next((profile.id for profile in self._profiles.all()), _UNCLAIMED)

    def _claimed(self, everyone: _Everyone) -> _Everyone:
        heir = _UNCLAIMED if self._first in everyone else self._first
        return {person or heir: achieved for person, achieved in everyone.items()}

    def _share_out(self, fields: Fields) -> Fields:
        """Format 1 had one progress for the whole computer."""
        heirs = {profile.id: fields for profile in self._profiles.all()}
        return {"players": heirs} if heirs and "players" not in fields else fields


class Progress:
    """One person's."""

    def __init__(self, file: ProgressFile, profile_id: str) -> None:
        self._file, self._person = file, profile_id

    @property
    def lessons(self) -> frozenset[str]:
        return self._file.read(self._person).lessons

    @property
    def puzzles(self) -> dict[str, int]:
        """The puzzles solved, each with the tries that its first solution took."""
        return dict(self._file.read(self._person).puzzles)

    @property
    def puzzle_days(self) -> frozenset[date]:
        """The days on which a puzzle was solved."""
        return self._file.read(self._person).puzzle_days

    @property
    def daily(self) -> dict[date, DailyResult]:
        return self.daily_in("classic")

    @property
    def daily_days(self) -> frozenset[date]:
        """The days on which a daily deal was played, in any game."""
        return frozenset(day for day, _preset in self._file.read(self._person).daily)

    def daily_in(self, preset: str) -> dict[date, DailyResult]:
        results = self._file.read(self._person).daily
        return {day: result for (day, game), result in results.items() if game == preset}

    def finish_lesson(self, lesson: str) -> None:
        self._file.change(self._person, lambda was: was._replace(lessons=was.lessons | {lesson}))

    def solve_puzzle(self, puzzle: str, tries: int, day: date | None = None) -> None:
        def solve(was: _Achieved) -> _Achieved:
            days = was.puzzle_days.union([day] if day else [])
            return was._replace(puzzles={puzzle: tries, **was.puzzles}, puzzle_days=days)

        self._file.change(self._person, solve)

    def finish_daily(self, day: date, result: DailyResult, preset: str = "classic") -> None:
        """The first result of a day stands: after it the player knows the cards."""
        self._file.change(
            self._person, lambda was: was._replace(daily={(day, preset): result, **was.daily})
        )


def _parse(fields: Fields) -> _Everyone:
    players = field(fields, "players", dict, {})
    everyone = {person: _achieved(field(players, person, dict)) for person in players}
    unclaimed = _achieved(fields)
    return everyone | ({_UNCLAIMED: unclaimed} if any(unclaimed) else {})


def _achieved(fields: Fields) -> _Achieved:
    puzzles, daily = field(fields, "puzzles", dict, {}), field(fields, "daily", dict, {})
    return _Achieved(
        frozenset(map(str, field(fields, "lessons", list, []))),
        {puzzle: field(puzzles, puzzle, int) for puzzle in puzzles},
        frozenset(date.fromisoformat(str(day)) for day in field(fields, "puzzle_days", list, [])),
        {_deal(key): _daily(entry) for key, entry in daily.items()},
    )


def _deal(key: str) -> tuple[date, str]:
    day, _colon, preset = key.partition(":")
    return date.fromisoformat(day), preset or "classic"


def _daily(entry: object) -> DailyResult:
    place, points = field(entry, "place", int), field(entry, "points", int)
    left, assisted = field(entry, "cards_left", int, 0), field(entry, "assisted", bool, False)
    return DailyResult(place, points, left, assisted)


def _dump(everyone: _Everyone) -> Fields:
    players = {person: _fields(achieved) for person, achieved in everyone.items()}
    return players.pop(_UNCLAIMED, {}) | {"players": players}


def _fields(achieved: _Achieved) -> Fields:
    return {
        "lessons": sorted(achieved.lessons),
        "puzzles": achieved.puzzles,
        "puzzle_days": sorted(day.isoformat() for day in achieved.puzzle_days),
        "daily": {
            f"{day}:{preset}".removesuffix(":classic"): result._asdict()
            for (day, preset), result in achieved.daily.items()
        },
    }
