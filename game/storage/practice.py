"""Each person's mistakes: what they cost by theme, and the exercises that are made of them."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from game.engine.cards import Cards, format_cards, parse_cards
from game.engine.themes import Theme
from game.standing.weak_spots import MOST_GAMES, GameCosts, once_each
from game.storage.document import Fields, field, list_field
from game.storage.notices import Subject
from game.storage.profiles import PerPerson

INTERVALS = (1, 3, 7)
"""Days until it comes back, by the times running that it was right. After these it is learnt."""
MOST_EXERCISES = 30
_MOST_SEEN, _MOST_DONE = 30, 300
_THEMES = {theme.value: theme for theme in Theme}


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
    theme: Theme | None = None

    @property
    def answered(self) -> int:
        """The day of its latest answer, as an ordinal. A new one's is the day before it is due."""
        return self.due.toordinal() - INTERVALS[min(self.right, len(INTERVALS) - 1)]


class Workbook(NamedTuple):
    exercises: tuple[Exercise, ...] = ()
    learnt: int = 0
    seen: tuple[int, ...] = ()
    """Checksums of the latest games that have been looked through."""
    games: tuple[GameCosts, ...] = ()
    """The latest of them in which the person had a choice to make, oldest first."""
    done: tuple[str, ...] = ()
    """The latest exercises to be learnt, so that no backup brings one back."""

    def about(self, theme: Theme) -> list[Exercise]:
        """Whether due or not, the costliest first."""
        return sorted((e for e in self.exercises if e.theme is theme), key=lambda e: -e.loss)

    def due(self, day: date) -> list[Exercise]:
        """The longest overdue first, and then the costliest."""
        waiting = (exercise for exercise in self.exercises if exercise.due <= day)
        return sorted(waiting, key=lambda exercise: (exercise.due, -exercise.loss))


class Practice(PerPerson[Workbook]):
    name, subject, nothing = "practice.json", Subject.PROGRESS, Workbook()

    def add(
        self, profile_id: str, game: int, found: Iterable[Exercise], costs: GameCosts | None = None
    ) -> None:
        """In one write with the game's checksum."""

        def add(book: Workbook) -> Workbook:
            more = self.combined(book, Workbook(tuple(found), games=(costs,) if costs else ()))
            seen = (*book.seen, game)[-_MOST_SEEN:]
            return book if game in book.seen else more._replace(seen=seen)

        self.edit(profile_id, add)

    def answer(self, profile_id: str, exercise_id: str, day: date, *, right: bool) -> None:
        """Only the first answer of a day counts, since after it the exercise is no longer due."""

        def answer(book: Workbook) -> Workbook:
            asked = next((each for each in book.due(day) if each.id == exercise_id), None)
            if asked is None:
                return book
            rest = tuple(each for each in book.exercises if each is not asked)
            times = asked.right + 1 if right else 0
            if times >= len(INTERVALS):
                done = (*book.done, asked.id)[-_MOST_DONE:]
                return book._replace(exercises=rest, learnt=book.learnt + 1, done=done)
            again = asked._replace(right=times, due=day + timedelta(INTERVALS[times]))
            return book._replace(exercises=(*rest, again))

        self.edit(profile_id, answer)

    def drop(self, profile_id: str, exercise_id: str) -> None:
        def drop(book: Workbook) -> Workbook:
            return book._replace(exercises=tuple(e for e in book.exercises if e.id != exercise_id))

        self.edit(profile_id, drop)

    def combined(self, ours: Workbook, theirs: Workbook) -> Workbook:
        """A full book lets its mildest new ones go. Of two copies, the later answered stays."""
        done = (*(name for name in theirs.done if name not in ours.done), *ours.done)
        by_day = sorted((*theirs.exercises, *ours.exercises), key=lambda e: (e.answered, e.due))
        every = {each.id: each for each in by_day if each.id not in done}.values()
        kept = sorted(every, key=lambda e: (not e.right, -e.loss, e.id))[:MOST_EXERCISES]
        exercises = ours.exercises if set(kept) == set(ours.exercises) else tuple(kept)
        seen = (*(game for game in theirs.seen if game not in ours.seen), *ours.seen)
        games = {game.checksum: game for game in (*theirs.games, *ours.games)}.values()
        latest = once_each(games)[-MOST_GAMES:]
        learnt = max(ours.learnt, theirs.learnt, len(done))
        return Workbook(exercises, learnt, seen, tuple(latest), done)

    def parse(self, fields: Fields) -> dict[str, Workbook]:
        return {
            person: Workbook(
                tuple(map(_exercise, field(book, "exercises", list))),
                field(book, "learnt", int, 0),
                list_field(book, "seen", int),
                tuple(map(_costs, field(book, "games", list, []))),
                list_field(book, "done", str),
            )
            for person, book in field(fields, "players", dict, {}).items()
        }

    def dump(self, value: dict[str, Workbook]) -> Fields:
        return {
            "players": {
                person: book._asdict()
                | {
                    "exercises": list(map(_fields, book.exercises)),
                    "games": [game._asdict() for game in book.games],
                }
                for person, book in value.items()
            }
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
        _THEMES.get(field(entry, "theme", str, "")),
    )


def _costs(entry: object) -> GameCosts:
    points = field(entry, "points", dict)
    known = {_THEMES[name]: field(points, name, float) for name in points if name in _THEMES}
    checksum, deal = field(entry, "checksum", int), field(entry, "deal", int, 0)
    return GameCosts(checksum, field(entry, "played", float), known, deal)


def _fields(exercise: Exercise) -> Fields:
    return exercise._asdict() | {
        "played": format_cards(exercise.played),
        "good": list(map(format_cards, exercise.good)),
        "due": exercise.due.isoformat(),
    }
