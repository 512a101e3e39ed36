"""How far the player has got with lessons, puzzles and the daily deal."""

from datetime import date
from typing import NamedTuple

from game.storage.guarded_file import Fields, SharedFile, expect
from game.storage.home import Home
from game.storage.notices import Subject


class DailyResult(NamedTuple):
    place: int  # 1 for a win
    points: int
    cards_left: int = 0
    assisted: bool = False


class _Achieved(NamedTuple):
    lessons: set[str]
    puzzles: dict[str, int]
    daily: dict[date, DailyResult]


class Progress:
    def __init__(self, home: Home) -> None:
        self._file = SharedFile(home, "progress.json", Subject.PROGRESS, _parse, _dump)

    @property
    def lessons(self) -> frozenset[str]:
        return frozenset(self._file.value.lessons)

    @property
    def puzzles(self) -> dict[str, int]:
        """The puzzles solved, each with the tries that its first solution took."""
        return dict(self._file.value.puzzles)

    @property
    def daily(self) -> dict[date, DailyResult]:
        return dict(self._file.value.daily)

    def finish_lesson(self, lesson: str) -> None:
        self._file.change(lambda achieved: achieved.lessons.add(lesson))

    def solve_puzzle(self, puzzle: str, tries: int) -> None:
        self._file.change(lambda achieved: achieved.puzzles.setdefault(puzzle, tries))

    def finish_daily(self, day: date, result: DailyResult) -> None:
        """The first result of a day stands: after it the player knows the cards."""
        self._file.change(lambda achieved: achieved.daily.setdefault(day, result))


def _parse(fields: Fields) -> _Achieved:
    puzzles = expect(fields.get("puzzles", {}), dict)
    daily = expect(fields.get("daily", {}), dict)
    return _Achieved(
        {expect(lesson, str) for lesson in expect(fields.get("lessons", []), list)},
        {puzzle: expect(tries, int) for puzzle, tries in puzzles.items()},
        {date.fromisoformat(day): _daily(expect(entry, dict)) for day, entry in daily.items()},
    )


def _daily(fields: Fields) -> DailyResult:
    return DailyResult(
        expect(fields.get("place"), int),
        expect(fields.get("points"), int),
        expect(fields.get("cards_left", 0), int),
        expect(fields.get("assisted", False), bool),
    )


def _dump(achieved: _Achieved) -> Fields:
    return {
        "lessons": sorted(achieved.lessons),
        "puzzles": achieved.puzzles,
        "daily": {day.isoformat(): result._asdict() for day, result in achieved.daily.items()},
    }
