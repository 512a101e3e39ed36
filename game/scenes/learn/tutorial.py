"""The list of lessons."""

from functools import partial

from pygame import Rect, Surface

from game.engine.cards import parse_cards
from game.i18n.language import _
from game.i18n.learn.lessons import GAME_LESSONS, LESSONS, Lesson
from game.modes.lesson import next_lesson
from game.places import LessonTable
from game.scenes.learn.drawings import draw_done_badge, draw_fan
from game.storage.progress import Progress
from game.ui.layout import FILL, grid, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.text import draw_text
from game.ui.theme import EGGSHELL, GOLD_LIGHT, MUTED
from game.ui.widgets.buttons import Tile
from game.ui.widgets.labels import Label


class LessonsScene(Page):
    def __init__(self, app: Shell, progress: Progress) -> None:
        super().__init__(app)
        self._progress = progress

    def title(self) -> str:
        return _("Tutorial")

    def build_page(self, body: Rect) -> None:
        theme, due = self.theme, next_lesson(self._progress)
        self.default_focus = due.id if due else None
        note = _("Take them in order, or pick any.")
        self.add(Label(self.header, note, theme.body, "right"))
        basics, heading, others = rows(
            body, [FILL, theme.body.line_height + theme.xs, FILL], theme.s
        )
        words = _("The other games, and how each differs from Classic")
        self.add(Label(heading, words, theme.body, valign="bottom"))
        places = grid(basics, 4, 2, theme.s) + grid(others, 4, 2, theme.s)
        for lesson, place in zip((*LESSONS, *GAME_LESSONS), places, strict=True):
            opening = partial(self.app.go, LessonTable(lesson.id))
            painter = partial(self._draw, lesson)
            self.add(Tile(lesson.id, place, opening, painter, selected=lesson is due))

    def _draw(self, lesson: Lesson, surface: Surface, rect: Rect) -> None:
        theme = self.theme
        heights = [FILL, theme.strong.line_height, theme.caption.line_height]
        picture, title, summary = rows(inset(rect, theme.s), heights)
        picture = inset(picture, 0, max(theme.s, picture.h - theme.px(112)) // 2)
        cards = [parse_cards(name).bit_length() - 1 for name in lesson.picture.split()]
        draw_fan(surface, picture, cards, self.app.settings.four_colour)
        corner = Rect(rect.x + theme.m, rect.y + theme.s, theme.xl, theme.heading.line_height)
        if lesson in LESSONS:
            draw_text(surface, str(LESSONS.index(lesson) + 1), theme.heading, corner)
        heading = theme.strong.tinted(GOLD_LIGHT)
        draw_text(surface, _(lesson.title), heading, title, "center")
        small = theme.caption.tinted(EGGSHELL if lesson is next_lesson(self._progress) else MUTED)
        draw_text(surface, _(lesson.summary), small, summary, "center")
        if lesson.id in self._progress.lessons:
            draw_done_badge(surface, (rect.right - theme.px(22), corner.centery), theme.px(11))
