"""Widgets that only show something."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.ui import art, paint
from game.ui.layout import centred, inset, rows
from game.ui.text import Align, VAlign, draw_text, height
from game.ui.theme import EGGSHELL, GOLD, Colour, Style, Theme
from game.ui.widgets.base import Painter, Widget


class Label(Widget):
    """Text, fitted to its rectangle as `draw_text` does."""

    def __init__(
        self,
        rect: Rect,
        text: str,
        style: Style,
        align: Align = "left",
        valign: VAlign = "middle",
        wrap: bool = False,
        elide: bool = False,
    ) -> None:
        super().__init__(rect)
        self.text, self.style = text, style
        self._setting = (align, valign, wrap, elide)

    def draw(self, surface: Surface) -> None:
        draw_text(surface, self.text, self.style, self.rect, *self._setting)


class Panel(Widget):
    """A lacquer panel for other widgets to stand on."""

    @property
    def reach(self) -> Rect:
        return self.rect.inflate(2 * self.theme.xl, 2 * self.theme.xl)

    def inner(self, theme: Theme) -> Rect:
        """The room inside its padding."""
        return inset(self.rect, theme.l, theme.px(16))

    def draw(self, surface: Surface) -> None:
        paint.panel(surface, self.rect, self.theme)


class Picture(Widget):
    """A surface, centred and not scaled."""

    def __init__(self, rect: Rect, picture: Surface) -> None:
        super().__init__(rect)
        self.picture = picture

    def draw(self, surface: Surface) -> None:
        surface.blit(self.picture, self.picture.get_rect(center=self.rect.center))


class Canvas(Widget):
    """Whatever `paint(surface, rect)` draws. In a scrolling area the rectangle moves."""

    def __init__(self, rect: Rect, paint: Painter) -> None:
        super().__init__(rect)
        self._paint = paint

    def draw(self, surface: Surface) -> None:
        self._paint(surface, self.rect)


class Divider(Widget):
    """A faint gold line along the middle of its rectangle."""

    def draw(self, surface: Surface) -> None:
        line = Rect(self.rect.x, self.rect.centery, self.rect.w, self.theme.hairline)
        if self.rect.h > self.rect.w:
            line = Rect(self.rect.centerx, self.rect.y, self.theme.hairline, self.rect.h)
        paint.rounded(surface, line, (*GOLD, 56), 0)


class CardRow(Widget):
    """Small pictures of cards, as high as the rectangle. They overlap if room is short."""

    def __init__(self, rect: Rect, cards: Sequence[int], align: Align = "left") -> None:
        super().__init__(rect)
        self.cards, self.align = cards, align

    def draw(self, surface: Surface) -> None:
        rect, settings = self.rect, self.scene.app.settings
        width, gaps = max(5, rect.h * 5 // 7), len(self.cards) - 1
        step = min(width * 1.07, max(0, rect.w - width) / max(1, gaps))
        spare = rect.w - round(width + step * gaps)
        left = rect.x + {"left": 0, "center": spare // 2, "right": spare}[self.align]
        for number, card in enumerate(self.cards):
            face = art.card_face(card, width, settings.four_colour, settings.large_index)
            lay_card(surface, face, left + round(number * step), rect.y)


def draw_heading_and_note(
    surface: Surface,
    rect: Rect,
    theme: Theme,
    heading: str,
    note: str,
    ink: Colour = EGGSHELL,
) -> None:
    """A heading with a small note wrapped under it, together in the middle of `rect`'s height."""
    line, small = theme.strong.line_height, theme.caption
    below = min(height(note, small, rect.w), max(0, rect.h - line)) if note else 0
    first, rest = rows(centred(rect, rect.w, line + below), [line, below])
    draw_text(surface, heading, theme.strong.tinted(ink), first)
    if note:
        draw_text(surface, note, small, rest, valign="top", wrap=True)


def lay_card(surface: Surface, face: Surface, x: int, y: int) -> None:
    """Draw a small card over its shadow."""
    place = face.get_rect(topleft=(x, y))
    paint.shadow(surface, place, place.w // 12, max(2, place.w // 14))
    surface.blit(face, place)
