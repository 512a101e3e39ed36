"""The list of lessons."""

from functools import partial

from pygame import Rect, Surface

from game.engine.cards import cards_in, parse_cards
from game.i18n.language import _
from game.i18n.learn.lessons import LESSONS, Lesson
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

_PICTURES = {
    "ranks": "3S AD 2H",
    "combinations": "6C 7D 8S 9H",
    "passing": "JC JD",
    "lead": "2H",
    "bombs": "9S 9C 9D 9H",
    "instant-wins": "2S 2C 2D 2H",
    "last-card": "10D",
    "planning": "3S 4D 5C KC KD",
}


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
        for lesson, place in zip(LESSONS, grid(body, 4, 2, theme.m), strict=True):
            opening = partial(self.app.go, LessonTable(lesson.id))
            painter = partial(self._draw, lesson)
            self.add(Tile(lesson.id, place, opening, painter, selected=lesson is due))

    def _draw(self, lesson: Lesson, surface: Surface, rect: Rect) -> None:
        theme = self.theme
        heights = [FILL, theme.heading.line_height, 2 * theme.caption.line_height]
        picture, title, summary = rows(inset(rect, theme.m, theme.m), heights, theme.xs)
        picture = inset(picture, 0, max(0, picture.h - theme.px(112)) // 2).move(0, theme.s)
        cards = cards_in(parse_cards(_PICTURES[lesson.id]))
        draw_fan(surface, picture, cards, self.app.settings.four_colour)
        corner = Rect(rect.x + theme.m, rect.y + theme.s, theme.xl, theme.heading.line_height)
        draw_text(surface, str(LESSONS.index(lesson) + 1), theme.heading, corner)
        heading = theme.strong.sized(theme.text_px(17)).tinted(GOLD_LIGHT)
        draw_text(surface, _(lesson.title), heading, title, "center")
        small = theme.caption.tinted(EGGSHELL if lesson is next_lesson(self._progress) else MUTED)
        draw_text(surface, _(lesson.summary), small, summary, "center", "top", wrap=True)
        if lesson.id in self._progress.lessons:
            draw_done_badge(surface, (rect.right - theme.px(22), corner.centery), theme.px(11))
