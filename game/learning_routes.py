"""The router's part for learning: lessons, puzzles and practice, and the pages that lead there."""

from collections.abc import Callable

from game import places
from game.ai.coach.puzzles import puzzle_named
from game.i18n.learn.course import COURSE
from game.i18n.learn.lessons import LESSONS
from game.modes.course import StrategyMode, puzzle_game
from game.modes.lesson import LessonMode, lesson_named, next_lesson
from game.modes.practice import next_exercise
from game.modes.puzzle import PuzzleMode
from game.places import Place
from game.scenes.learn.course import CourseScene
from game.scenes.learn.hub import LearnScene
from game.scenes.learn.practice import PracticeScene
from game.scenes.learn.puzzles import PuzzlesScene
from game.scenes.learn.theme import ThemeScene
from game.scenes.learn.tutorial import LessonsScene
from game.session.mistake_finder import MistakeFinder
from game.session.mode import Mode
from game.storage.store import Store
from game.ui.scene import Scene, Shell

_PAGES = Place.LEARN, Place.LESSONS, Place.COURSE, Place.PUZZLES, Place.PRACTICE
LEARNING_PLACES = (*_PAGES, Place.NEXT_LESSON, Place.NEXT_EXERCISE)


class LearningRoutes:
    def __init__(
        self,
        app: Shell,
        store: Store,
        mistake_finder: MistakeFinder,
        open_table: Callable[[Mode], object],
        show: Callable[[Scene], object],
    ) -> None:
        self._app, self._store, self._mistake_finder = app, store, mistake_finder
        self._open_table, self._show = open_table, show

    def go(self, to: places.LearningPlace | Place) -> None:
        opened = self._table(to) or self._page(to)
        if isinstance(opened, Mode):
            self._open_table(opened)
        else:
            self._show(opened)

    def _table(self, to: places.LearningPlace | Place) -> Mode | None:
        store = self._store
        match to:
            case places.LessonTable(name, aside):
                return LessonMode(store, lesson_named(name), aside)
            case Place.NEXT_LESSON:
                return LessonMode(store, next_lesson(store.progress) or LESSONS[0])
            case places.StrategyTable(theme):
                return StrategyMode(store, COURSE[theme])
            case places.PuzzleTable(name, theme):
                return PuzzleMode(store, puzzle_named(name), theme)
            case places.OwnMistakes():
                return next_exercise(store, to)
            case Place.NEXT_EXERCISE:
                return next_exercise(store)
        return None

    def _page(self, to: places.LearningPlace | Place) -> Scene:
        """Exercises that have run out lead to the page that they came from."""
        app, store = self._app, self._store
        match to:
            case places.ThemePage(theme) | places.OwnMistakes(theme):
                return ThemeScene(app, store, theme)
            case Place.PRACTICE | Place.NEXT_EXERCISE:
                return PracticeScene(app, store, self._mistake_finder)
            case Place.LESSONS:
                return LessonsScene(app, store.progress)
            case Place.COURSE:
                return CourseScene(app, store.progress)
            case Place.PUZZLES:
                return PuzzlesScene(app, store.progress, puzzle_game(store))
        return LearnScene(app, store, self._mistake_finder)
