"""Each person's exercises: mistakes from their own games, and when each comes back."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from typing import NamedTuple

from game.engine.cards import Cards, format_cards, parse_cards
from game.storage.guarded_file import Document, Fields, field
from game.storage.home import Home
from game.storage.notices import Subject

INTERVALS = (1, 3, 7)
"""Days until it comes back, by the times running that it was right. After these it is learnt."""
MOST_EXERCISES = 30
_MOST_SEEN = 30


class Exercise(NamedTuple):
    id: str
    record: str
    """The game up to the decision, as JSON. It is read only when the exercise is opened."""
    played: Cards
    good: tuple[Cards, ...]
    loss: float
    due: date
    right: int = 0
    """Times running, each at the first try."""


class Workbook(NamedTuple):
    exercises: tuple[Exercise, ...] = ()
    learnt: int = 0
    seen: tuple[int, ...] = ()
    """Checksums of the latest games that have been looked through."""

    def due(self, day: date) -> list[Exercise]:
        """The longest overdue first, and then the costliest."""
        waiting = (exercise for exercise in self.exercises if exercise.due <= day)
        return sorted(waiting, key=lambda exercise: (exercise.due, -exercise.loss))


class Practice:
    def __init__(self, home: Home) -> None:
        self._file = Document(home, "practice.json", Subject.PROGRESS, _parse, _dump)

    def of(self, profile_id: str) -> Workbook:
        return self._file.value.get(profile_id, Workbook())

    def add(self, profile_id: str, game: int, found: Iterable[Exercise]) -> None:
        """In one write with the game's checksum. A full book lets its mildest new exercise go."""
        new = {exercise.id: exercise for exercise in found}

        def add(book: Workbook) -> Workbook:
            every = (new | {exercise.id: exercise for exercise in book.exercises}).values()
            kept = sorted(every, key=lambda e: (not e.right, -e.loss))[:MOST_EXERCISES]
            seen = (*book.seen, game)[-_MOST_SEEN:]
            return book if game in book.seen else Workbook(tuple(kept), book.learnt, seen)

        self._change(profile_id, add)

    def answer(self, profile_id: str, exercise_id: str, day: date, *, right: bool) -> None:
        """Only the first answer of a day counts, since after it the exercise is no longer due."""

        def answer(book: Workbook) -> Workbook:
            asked = next((each for each in book.due(day) if each.id == exercise_id), None)
            if asked is None:
                return book
            rest = tuple(each for each in book.exercises if each is not asked)
            times = asked.right + 1 if right else 0
            if times >= len(INTERVALS):
                return book._replace(exercises=rest, learnt=book.learnt + 1)
            again = asked._replace(right=times, due=day + timedelta(INTERVALS[times]))
            return book._replace(exercises=(*rest, again))

        self._change(profile_id, answer)

    def drop(self, profile_id: str, exercise_id: str) -> None:
        def drop(book: Workbook) -> Workbook:
            return book._replace(exercises=tuple(e for e in book.exercises if e.id != exercise_id))

        self._change(profile_id, drop)

    def _change(self, person: str, edit: Callable[[Workbook], Workbook]) -> None:
        self._file.change(lambda books: books | {person: edit(books.get(person, Workbook()))})


def _parse(fields: Fields) -> dict[str, Workbook]:
    return {
        person: Workbook(
            tuple(map(_exercise, field(book, "exercises", list))),
            field(book, "learnt", int, 0),
            tuple(field(book, "seen", list, [])),
        )
        for person, book in field(fields, "players", dict, {}).items()
    }


def _exercise(entry: object) -> Exercise:
    return Exercise(
        field(entry, "id", str),
        field(entry, "record", str),
        parse_cards(field(entry, "played", str)),
        tuple(parse_cards(str(cards)) for cards in field(entry, "good", list)),
        field(entry, "loss", float),
        date.fromisoformat(field(entry, "due", str)),
        max(0, field(entry, "right", int, 0)),
    )


def _dump(books: dict[str, Workbook]) -> Fields:
    def fields(exercise: Exercise) -> Fields:
        return exercise._asdict() | {
            "played": format_cards(exercise.played),
            "good": list(map(format_cards, exercise.good)),
            "due": exercise.due.isoformat(),
        }

    return {
        "players": {
            person: book._asdict() | {"exercises": list(map(fields, book.exercises))}
            for person, book in books.items()
        }
    }
