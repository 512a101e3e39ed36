"""The list of lessons."""

from collections.abc import Sequence
from functools import partial

from game.engine.cards import parse_cards
from game.i18n.language import _
from game.i18n.learn.lessons import GAME_LESSONS, LESSONS, Lesson
from game.modes.lesson import next_lesson
from game.places import LessonTable
from game.scenes.learn.drawings import TaskTile, done_badge, fan
from game.storage.progress import Progress
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD_LIGHT, MUTED
from game.ui.widgets import Child, Column, Grid, Heading, Label, Layers, Row, Spacer, Tile, Widget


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
        return Column(
            Grid(*map(self._tile, LESSONS), across=4).grow(),
            Heading(_("The other games, and how each differs from Classic"), "body"),
            Grid(*map(self._tile, GAME_LESSONS), across=4).grow(),
        )

    def _tile(self, lesson: Lesson) -> Tile:
        due = lesson.id == self.default_focus
        cards = [parse_cards(name).bit_length() - 1 for name in lesson.picture.split()]
        corners = Row(
            lesson in LESSONS and Label(str(LESSONS.index(lesson) + 1), "heading"),
            Spacer(),
            lesson.id in self._progress.lessons and done_badge(_("Done"), 22),
            padding=(4, 0),
        )
        return TaskTile(
            lesson.id,
            partial(self.app.go, LessonTable(lesson.id)),
            Layers(fan(cards, 112), Column(corners), padding=(0, 2)).grow(),
            Label(_(lesson.title), "strong", GOLD_LIGHT, align="center", lines=1),
            Label(
                _(lesson.summary), "caption", EGGSHELL if due else MUTED, align="center", lines=1
            ),
            padding=(7, 6),
            selected=due,
        )
