"""The strategy course: a lesson for each rule of thumb, with what it teaches."""

from functools import partial

from game.i18n.language import _
from game.i18n.learn.course import COURSE, StrategyLesson
from game.i18n.learn.themes import theme_name
from game.modes.course import next_strategy_lesson, worth_text
from game.places import StrategyTable
from game.scenes.learn.drawings import TaskTile, lesson_picture
from game.storage.progress import Progress
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD_LIGHT, MUTED
from game.ui.widgets import Column, Grid, Label, Row, Tile, Widget

_ACROSS = 3
_CLOTHS = "jade", "indigo", "brocade"


class CourseScene(Page):
    def __init__(self, app: Shell, progress: Progress) -> None:
        super().__init__(app)
        self._progress = progress

    def title(self) -> str:
        return _("Strategy")

    def content(self) -> Widget:
        due = next_strategy_lesson(self._progress)
        self.default_focus = due.id if due else None
        return Grid(
            *(self._tile(n, each) for n, each in enumerate(COURSE.values(), 1)), across=_ACROSS
        )

    def _tile(self, number: int, lesson: StrategyLesson) -> Tile:
        """The picture stands beside the words, so it is one size however they wrap."""
        due = lesson.id == self.default_focus
        done = lesson.id in self._progress.lessons
        table = _CLOTHS[(number - 1 + (number - 1) // _ACROSS) % len(_CLOTHS)]
        picture = lesson_picture(lesson.picture, 76, number, done, table, drop=26)
        words = Column(
            Label(theme_name(lesson.theme), "strong", GOLD_LIGHT),
            Label(_(lesson.gist), "caption", EGGSHELL if due else MUTED),
            gap=0,
            justify="center",
        )
        return TaskTile(
            lesson.id,
            partial(self.app.go, StrategyTable(lesson.theme)),
            Row(picture.sized(92), words.grow(), align="stretch").grow(),
            padding=5,
            selected=due,
            tooltip=worth_text(lesson.theme),
        )
