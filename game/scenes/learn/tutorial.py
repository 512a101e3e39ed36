"""The list of lessons."""

from collections.abc import Sequence
from functools import partial

from game.i18n.language import _
from game.i18n.learn.lessons import GAME_LESSONS, LESSONS, Lesson
from game.modes.lesson import next_lesson
from game.places import LessonTable
from game.scenes.learn.drawings import lesson_tile
from game.storage.progress import Progress
from game.ui import paint
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.widgets import Child, Column, Grid, Heading, Label, Tile, Widget


class LessonsScene(Page):
    def __init__(self, app: Shell, progress: Progress) -> None:
        super().__init__(app)
        self._progress = progress

    def title(self) -> str:
        return _("Tutorial")

    def tools(self) -> Sequence[Child]:
        return [Label(_("Take them in order, or pick any."), lines=1)]

    def content(self) -> Widget:
        due = next_lesson(self._progress)
        self.default_focus = due.id if due else None
        others = _("The other games, and how each differs from Classic")
        return Column(
            Grid(*map(self._tile, LESSONS), across=4).grow(),
            Column(Heading(others, "strong", align="center"), padding=2, ground=paint.plate),
            Grid(*map(self._tile, GAME_LESSONS), across=4).grow(),
        )

    def _tile(self, lesson: Lesson) -> Tile:
        return lesson_tile(
            lesson.id,
            partial(self.app.go, LessonTable(lesson.id)),
            lesson.picture,
            _(lesson.title),
            _(lesson.summary),
            number=LESSONS.index(lesson) + 1 if lesson in LESSONS else 0,
            done=lesson.id in self._progress.lessons,
            due=lesson.id == self.default_focus,
            table="jade" if lesson in LESSONS else "deck",
        )
