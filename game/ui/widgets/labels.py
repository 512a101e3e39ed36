"""Widgets that are given a rectangle, for pages that do not yet list theirs."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.ui import paint
from game.ui.layout import centred, inset, rows
from game.ui.text import Align, VAlign, draw_text, height
from game.ui.theme import EGGSHELL, GOLD, Colour, Style, Theme
from game.ui.widgets import containers, label, picture
from game.ui.widgets.base import Painter
from game.ui.widgets.picture import lay_card

__all__ = ["lay_card"]


class Label(label.Label):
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
        super().__init__(text, style)
        self.rect, self._setting = Rect(rect), (align, valign, wrap, elide)

    def draw(self, surface: Surface) -> None:
        draw_text(surface, self.text, self.style, self.rect, *self._setting)


class Panel(containers.Panel):
    def __init__(self, rect: Rect) -> None:
        super().__init__()
        self.rect = Rect(rect)

    def inner(self, theme: Theme) -> Rect:
        return inset(self.rect, theme.l, theme.px(16))


class Canvas(picture.Decoration):
    def __init__(self, rect: Rect, paint: Painter) -> None:
        super().__init__(paint)
        self.rect = Rect(rect)


class Picture(Canvas):
    def __init__(self, rect: Rect, picture: Surface) -> None:
        super().__init__(rect, lambda on, at: on.blit(picture, picture.get_rect(center=at.center)))
        self.picture = picture


class Divider(containers.Divider):
    def __init__(self, rect: Rect) -> None:
        super().__init__()
        self.rect = Rect(rect)

    def draw(self, surface: Surface) -> None:
        line = Rect(self.rect.x, self.rect.centery, self.rect.w, self.theme.hairline)
        if self.rect.h > self.rect.w:
            line = Rect(self.rect.centerx, self.rect.y, self.theme.hairline, self.rect.h)
        paint.rounded(surface, line, (*GOLD, 56), 0)


class CardRow(picture.CardRow):
    def __init__(self, rect: Rect, cards: Sequence[int], align: Align = "left") -> None:
        super().__init__(cards, 10_000, align)
        self.rect = Rect(rect)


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
