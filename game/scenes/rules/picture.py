"""An example as a small picture: cards, what they are played on, a tick or a cross, a caption."""

from math import ceil

from pygame import Rect, Surface

from game.engine.cards import Card
from game.i18n.rulebook.example import Claim, Example, faces, joining_word
from game.ui import art, paint, text
from game.ui.icons import icon
from game.ui.text import Align
from game.ui.theme import BAD, GOOD, INK, PANEL, Style, Theme
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import lay_card

# From one card to the next, in card widths: a few lie apart, and more show only their indices.
_APART, _MOST_APART = 1.07, 4
_SMALL_INDEX_STRIP = 0.34
_DIMMING = 150


class ExamplePicture(Widget):
    """A caption goes below the cards, or beside them if the rectangle is only as high."""

    def __init__(
        self,
        rect: Rect,
        example: Example,
        card_height: int,
        align: Align = "left",
        dimmed: bool = False,
    ) -> None:
        super().__init__()
        self.rect = Rect(rect)
        self.example, self.align, self.dimmed = example, align, dimmed
        self.card_width = card_height * 5 // 7

    def draw(self, surface: Surface) -> None:
        theme, example = self.theme, self.example
        height = art.card_size(self.card_width)[1]
        beside = self.rect.h < height + theme.caption.line_height
        caption_room = _caption_width(example, theme) if beside else 0
        fixed, covered = _measure(example, theme, self.card_width)
        spare = self.rect.w - fixed - caption_room
        step = _step(example, self.card_width)
        if covered and step * covered > spare:
            step = min(_overlapped(self.card_width), spare / covered)
        row = Rect(self.rect.topleft, (round(fixed + step * covered), height))
        if self.align == "center":
            row.x += (self.rect.w - row.w - caption_room) // 2
        self._draw_row(surface, row, step)
        if self.dimmed:
            paint.rounded(surface, row.inflate(2, 2), (*PANEL, _DIMMING), 0)
        if not example.caption:
            return
        if beside:
            room = Rect(row.right + theme.s, row.y, caption_room - theme.s, height)
            text.draw_text(surface, example.caption, theme.caption, room)
        else:
            room = Rect(self.rect.x, row.bottom + theme.xs, self.rect.w, self.rect.h - height)
            text.draw_text(surface, example.caption, theme.caption, room, self.align, "top", True)

    def _draw_row(self, surface: Surface, row: Rect, step: float) -> None:
        theme, example = self.theme, self.example
        x = self._draw_cards(surface, faces(example.cards), row.x, row.y, step)
        if example.table:
            gap = Rect(x, row.y, _joint_width(theme, self.card_width), row.h)
            style = _joint_style(theme, self.card_width)
            text.draw_text(surface, joining_word(), style, gap, "center")
            x = self._draw_cards(surface, faces(example.table), gap.right, row.y, step)
        if example.verdict is not None:
            side = theme.px(20)
            centre = (x + theme.s + side // 2, row.centery)
            paint.disc(surface, centre, side / 2, GOOD if example.verdict else BAD)
            mark = icon("check" if example.verdict else "close", theme.px(14), INK)
            surface.blit(mark, mark.get_rect(center=centre))

    def _draw_cards(
        self, surface: Surface, cards: list[Card | None], x: int, y: int, step: float
    ) -> int:
        """Draw an overlapping row and return its right edge."""
        settings, width = self.scene.app.settings, self.card_width
        for number, card in enumerate(cards):
            if card is None:
                face = art.card_back(settings.card_back, width)
            else:
                face = art.card_face(card, width, settings.four_colour)
            lay_card(surface, face, x + round(number * step), y)
        return x + round((len(cards) - 1) * step) + width


def natural_width(example: Example, theme: Theme, card_height: int) -> int:
    """The width that the picture takes with its caption beside it."""
    card_width = card_height * 5 // 7
    fixed, covered = _measure(example, theme, card_width)
    return fixed + ceil(covered * _step(example, card_width)) + _caption_width(example, theme)


def _step(example: Example, card_width: int) -> float:
    count = len(f"{example.cards} {example.table}".split())
    apart = count <= _MOST_APART or example.claim is Claim.NOTHING
    return card_width * _APART if apart else _overlapped(card_width)


def _overlapped(card_width: int) -> float:
    """A detailed face has pips just past its index, and slivers of those are clutter."""
    detailed = card_width >= art.DETAILED_WIDTH
    return card_width * (art.INDEX_STRIP if detailed else _SMALL_INDEX_STRIP)


def _measure(example: Example, theme: Theme, card_width: int) -> tuple[int, int]:
    """The width that cannot be squeezed, and how many cards are partly covered."""
    groups = [len(cards.split()) for cards in (example.cards, example.table) if cards]
    fixed = card_width * len(groups) + (_joint_width(theme, card_width) if example.table else 0)
    if example.verdict is not None:
        fixed += theme.s + theme.px(20)
    return fixed, sum(groups) - len(groups)


def _caption_width(example: Example, theme: Theme) -> int:
    return theme.s + text.width(example.caption, theme.caption) if example.caption else 0


def _joint_style(theme: Theme, card_width: int) -> Style:
    return theme.caption.sized(max(theme.caption.size, card_width // 4))


def _joint_width(theme: Theme, card_width: int) -> int:
    style = _joint_style(theme, card_width)
    return text.width(joining_word(), style) + style.size
