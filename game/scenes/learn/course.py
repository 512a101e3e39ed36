"""The strategy course: a lesson for each rule of thumb, with what it is worth."""

from functools import partial

from game.i18n.language import _
from game.i18n.learn.course import COURSE, StrategyLesson
from game.i18n.learn.themes import theme_name
from game.modes.course import next_strategy_lesson, worth_text
from game.places import StrategyTable
from game.scenes.learn.drawings import lesson_tile
from game.storage.progress import Progress
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.widgets import Grid, Tile, Widget


class CourseScene(Page):
    def __init__(self, app: Shell, progress: Progress) -> None:
        super().__init__(app)
        self._progress = progress

    def title(self) -> str:
        return _("Strategy")

    def content(self) -> Widget:
        due = next_strategy_lesson(self._progress)
        self.default_focus = due.id if due else None
        return Grid(*(self._tile(n, each) for n, each in enumerate(COURSE.values(), 1)), across=4)

    def _tile(self, number: int, lesson: StrategyLesson) -> Tile:
        return lesson_tile(
            lesson.id,
            partial(self.app.go, StrategyTable(lesson.theme)),
            lesson.picture,
            theme_name(lesson.theme),
            worth_text(lesson.theme),
            number=number,
            done=lesson.id in self._progress.lessons,
            due=lesson.id == self.default_focus,
            table="indigo",
        )
