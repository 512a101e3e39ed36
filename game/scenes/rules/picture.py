"""An example as a small picture: cards, what they are played on, a tick or a cross, a caption."""

from math import ceil

from pygame import Rect, Surface

from game.engine.cards import Card
from game.i18n.language import _
from game.i18n.plays import card_text
from game.i18n.rulebook.example import Claim, Example, faces
from game.ui import art, paint, text
from game.ui.display import Display
from game.ui.icons import icon
from game.ui.layout import centred
from game.ui.paintings import cloth
from game.ui.theme import BAD, EGGSHELL, GOOD, INK, PANEL, Style
from game.ui.widgets import Column, Label, Row, Widget
from game.ui.widgets.picture import lay_card

# From one card to the next, in card widths: a few lie apart, and more show only their indices.
_APART, _MOST_APART = 1.07, 4
_SMALL_INDEX_STRIP = 0.34
_DIMMING = 150


class ExampleCards(Widget):
    """An example without its caption, `size` design units high. It squeezes into less room."""

    shrinks = True

    def __init__(self, example: Example, size: float, dimmed: bool = False) -> None:
        super().__init__()
        self.example, self._size, self._dimmed = example, size, dimmed

    def default_name(self) -> str:
        example = self.example
        groups = (
            " ".join(card_text(card) for card in faces(cards) if card is not None)
            for cards in (example.cards, example.table)
        )
        cards = f" {self.example.joining_word} ".join(filter(None, groups))
        if example.verdict is None:
            return cards
        verdict = _("Allowed") if example.verdict else _("Not allowed")
        return f"{cards}: {verdict}"

    def measure_width(self) -> int:
        fixed, covered = self._measure()
        return fixed + ceil(covered * self._step())

    def measure_height(self, width: int) -> int:
        return art.card_size(self._card_width)[1]

    def draw(self, surface: Surface) -> None:
        (fixed, covered), step = self._measure(), self._step()
        if covered and step * covered > self.rect.w - fixed:
            step = min(_overlapped(self._card_width), (self.rect.w - fixed) / covered)
        row = centred(self.rect, round(fixed + step * covered), self.measure_height(0))
        self._draw_row(surface, row, step)
        if self._dimmed:
            paint.rounded(surface, row.inflate(2, 2), (*PANEL, _DIMMING), 0)

    @property
    def _card_width(self) -> int:
        return self.theme.px(self._size) * 5 // 7

    @property
    def _joint_style(self) -> Style:
        caption = self.theme.caption
        return caption.sized(max(caption.size, self._card_width // 4)).tinted(EGGSHELL)

    @property
    def _joint_width(self) -> int:
        return text.width(self.example.joining_word, self._joint_style) + self._joint_style.size

    def _step(self) -> float:
        count = len(f"{self.example.cards} {self.example.table}".split())
        apart = count <= _MOST_APART or self.example.claim is Claim.NOTHING
        return self._card_width * _APART if apart else _overlapped(self._card_width)

    def _measure(self) -> tuple[int, int]:
        """The width that cannot be squeezed, and how many cards are partly covered."""
        example = self.example
        groups = [len(cards.split()) for cards in (example.cards, example.table) if cards]
        fixed = self._card_width * len(groups) + (self._joint_width if example.table else 0)
        if example.verdict is not None:
            fixed += self.theme.s + self.theme.px(20)
        return fixed, sum(groups) - len(groups)

    def _draw_row(self, surface: Surface, row: Rect, step: float) -> None:
        theme, example = self.theme, self.example
        x = self._draw_cards(surface, faces(example.cards), row.x, row.y, step)
        if example.table:
            gap = Rect(x, row.y, self._joint_width, row.h)
            text.draw_text(surface, self.example.joining_word, self._joint_style, gap, "center")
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
        width = self._card_width
        for number, card in enumerate(cards):
            lay_card(
                surface, card_picture(self.scene.app, card, width), x + round(number * step), y
            )
        return x + round((len(cards) - 1) * step) + width


def card_picture(app: Display, card: Card | None, width: int) -> Surface:
    """None is a card that lies face down."""
    if card is None:
        return art.card_back(app.settings.card_back, width)
    return art.card_face(card, width, app.settings.four_colour)


def with_caption_below(example: Example, size: float, dimmed: bool = False) -> Widget:
    """On a piece of cloth, unless it is dimmed."""
    ink, ground = (None, None) if dimmed else (EGGSHELL, cloth("jade"))
    caption = example.caption and Label(example.caption, "caption", ink, align="center")
    cards = ExampleCards(example, size, dimmed)
    return Column(cards, caption, gap=3, padding=(8, 6), justify="center", ground=ground)


def with_caption_beside(example: Example, size: float) -> Widget:
    return Row(ExampleCards(example, size), example.caption and Label(example.caption, "caption"))


def _overlapped(card_width: int) -> float:
    """The step that shows each card's index, and none of the pips beside it."""
    detailed = card_width >= art.DETAILED_WIDTH
    return card_width * (art.INDEX_STRIP if detailed else _SMALL_INDEX_STRIP)
