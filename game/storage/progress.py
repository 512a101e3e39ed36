"""How far the player has got with lessons, puzzles and the daily deal."""

from datetime import date
from typing import NamedTuple

from game.storage.guarded_file import Document, Fields, field
from game.storage.home import Home
from game.storage.notices import Subject


class DailyResult(NamedTuple):
    place: int  # 1 for a win
    points: int
    cards_left: int = 0
    assisted: bool = False


class _Achieved(NamedTuple):
    lessons: frozenset[str]
    puzzles: dict[str, int]
    daily: dict[date, DailyResult]


class Progress:
    def __init__(self, home: Home) -> None:
        self._file = Document(home, "progress.json", Subject.PROGRESS, _parse, _dump)

    @property
    def lessons(self) -> frozenset[str]:
        return self._file.value.lessons

    @property
    def puzzles(self) -> dict[str, int]:
        """The puzzles solved, each with the tries that its first solution took."""
        return dict(self._file.value.puzzles)

    @property
    def daily(self) -> dict[date, DailyResult]:
        return dict(self._file.value.daily)

    def finish_lesson(self, lesson: str) -> None:
        self._file.change(lambda was: was._replace(lessons=was.lessons | {lesson}))

    def solve_puzzle(self, puzzle: str, tries: int) -> None:
        self._file.change(lambda was: was._replace(puzzles={puzzle: tries} | was.puzzles))

    def finish_daily(self, day: date, result: DailyResult) -> None:
        """The first result of a day stands: after it the player knows the cards."""
        self._file.change(lambda was: was._replace(daily={day: result} | was.daily))


def _parse(fields: Fields) -> _Achieved:
    puzzles, daily = field(fields, "puzzles", dict, {}), field(fields, "daily", dict, {})
    return _Achieved(
        frozenset(map(str, field(fields, "lessons", list, []))),
        {puzzle: field(puzzles, puzzle, int) for puzzle in puzzles},
        {date.fromisoformat(day): _daily(entry) for day, entry in daily.items()},
    )


def _daily(entry: object) -> DailyResult:
    place, points = field(entry, "place", int), field(entry, "points", int)
    left, assisted = field(entry, "cards_left", int, 0), field(entry, "assisted", bool, False)
    return DailyResult(place, points, left, assisted)


def _dump(achieved: _Achieved) -> Fields:
    return {
        "lessons": sorted(achieved.lessons),
        "puzzles": achieved.puzzles,
        "daily": {day.isoformat(): result._asdict() for day, result in achieved.daily.items()},
    }
