"""The list of lessons."""

from collections.abc import Sequence
from functools import partial

from game.i18n.language import _
from game.i18n.learn.lessons import GAME_LESSONS, LESSONS, Lesson
from game.modes.lesson import next_lesson
from game.places import LessonTable
from game.scenes.learn.drawings import lesson_tile
from game.storage.progress import Progress
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.widgets import Child, Column, Grid, Label, Segmented, Tile, Widget

_CLOTHS = "jade", "indigo", "deck", "lacquer"


class LessonsScene(Page):
    def __init__(self, app: Shell, progress: Progress) -> None:
        super().__init__(app)
        self._progress = progress
        self._other_games = next_lesson(progress) is None

    def title(self) -> str:
        return _("Tutorial")

    def tools(self) -> Sequence[Child]:
        parts = (False, _("The basics")), (True, _("Other games"))
        show = partial(setattr, self, "_other_games")
        return [Segmented("part", _("Show"), parts, self._other_games, show)]

    def content(self) -> Widget:
        due = next_lesson(self._progress)
        self.default_focus = due.id if due and not self._other_games else None
        lessons: Sequence[Lesson] = LESSONS
        words = _("Take them in order, or pick any.")
        if self._other_games:
            lessons, words = GAME_LESSONS, _("The other games, and how each differs from Classic")
        tiles = (self._tile(number, lesson) for number, lesson in enumerate(lessons))
        return Column(Label(words, lines=1), Grid(*tiles, across=4).grow())

    def _tile(self, number: int, lesson: Lesson) -> Tile:
        return lesson_tile(
            lesson.id,
            partial(self.app.go, LessonTable(lesson.id)),
            lesson.picture,
            _(lesson.title),
            _(lesson.summary),
            number=number + 1 if lesson in LESSONS else 0,
            done=lesson.id in self._progress.lessons,
            due=lesson.id == self.default_focus,
            table=_CLOTHS[(number + number // 4 * 2) % len(_CLOTHS)],
            roomy=True,
        )
