"""Pictures. One that has no name is decoration, which a screen reader leaves out."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import SRCALPHA, Rect, Surface

from game.ui import art, paint
from game.ui.icons import icon
from game.ui.layout import centred
from game.ui.surface_cache import cached
from game.ui.text import Align
from game.ui.theme import GOLD, GOLD_DARK, GOLD_LIGHT, RED, WELL, Colour
from game.ui.widgets.base import Painter, Role, Widget


class Picture(Widget):
    """What `make(width)` gives at `size` design units wide, or smaller where room is short.

    `aspect` is its height over its width. With None, the picture is made early to find out.
    """

    def __init__(
        self, make: Callable[[int], Surface], size: float, name: str = "", aspect: float | None = 1
    ) -> None:
        super().__init__()
        self._make, self._size, self._aspect = make, size, aspect
        self.named(name)

    def measure_width(self) -> int:
        return self.theme.px(self._size)

    def measure_height(self, width: int) -> int:
        width = max(1, min(width, self.measure_width()))
        return self._make(width).height if self._aspect is None else round(width * self._aspect)

    def draw(self, surface: Surface) -> None:
        width = min(self.rect.w, self.measure_width())
        if (height := self.measure_height(width)) > self.rect.h:
            width = width * self.rect.h // height
        if width > 4:
            picture = self._make(width)
            surface.blit(picture, centred(self.rect, *picture.size))


class Icon(Picture):
    def __init__(self, shape: str, size: float = 20, ink: Colour = GOLD) -> None:
        super().__init__(lambda side: icon(shape, side, ink), size)


class IconDisc(Picture):
    """An icon on a lacquer disc, to stand before a row of words."""

    def __init__(self, shape: str, size: float = 34) -> None:
        super().__init__(partial(_icon_disc, shape), size)


@cached(megabytes=0.5)
def _icon_disc(shape: str, side: int) -> Surface:
    picture, middle = Surface((side, side), SRCALPHA), (side / 2, side / 2)
    paint.disc(picture, middle, side / 2, RED)
    paint.ring(picture, middle, side / 2, GOLD_DARK, max(1, side // 24))
    mark = icon(shape, round(side * 0.56), GOLD_LIGHT)
    picture.blit(mark, centred(picture.get_rect(), *mark.size))
    return picture


class Canvas(Widget):
    """Whatever `paint(surface, rect)` draws. It measures nothing, so size it or let it grow."""

    def __init__(self, paint: Painter, name: str) -> None:
        super().__init__()
        self._paint = paint
        self.named(name)

    @property
    def fills(self) -> bool:
        return self.height is None

    def draw(self, surface: Surface) -> None:
        self._paint(surface, self.rect)


class Decoration(Canvas):
    """A drawing that adds nothing to the words around it."""

    def __init__(self, paint: Painter) -> None:
        super().__init__(paint, "")


class ProgressBar(Widget):
    def __init__(self, done: float, name: str, thickness: float = 6) -> None:
        """`done` is from 0 to 1."""
        super().__init__()
        self.done, self._thickness = min(done, 1.0), thickness
        self.named(name)

    @property
    def role(self) -> Role:
        return "progress"

    @property
    def value_text(self) -> str:
        return f"{self.done:.0%}"

    def measure_height(self, width: int) -> int:
        return self.theme.px(self._thickness)

    def draw(self, surface: Surface) -> None:
        track = centred(self.rect, self.rect.w, self.measure_height(0))
        paint.rounded(surface, track, WELL, track.h)
        if self.done > 0:
            track.w = max(track.h, round(track.w * self.done))
            paint.rounded(surface, track, GOLD, track.h)


class CardRow(Widget):
    """Small cards, `size` design units high. They overlap if the room is narrow."""

    shrinks = True

    def __init__(
        self, cards: Iterable[int], size: float = 54, align: Align = "left", overlap: bool = False
    ) -> None:
        super().__init__()
        self.cards, self.align, self._size = list(cards), align, size
        self._step = 0.55 if overlap else 1.07  # card widths

    def default_name(self) -> str:
        from game.i18n.plays import card_text  # It needs the engine, which the launch does not.

        return " ".join(map(card_text, self.cards))

    def measure_width(self) -> int:
        widths = self._step * len(self.cards) + max(0, 1 - self._step)
        return round(self.measure_height(0) * 5 // 7 * widths)

    def measure_height(self, width: int) -> int:
        return self.theme.px(self._size)

    def draw(self, surface: Surface) -> None:
        settings = self.scene.app.settings
        rect = centred(self.rect, self.rect.w, min(self.rect.h, self.measure_height(0)))
        width, gaps = max(5, rect.h * 5 // 7), len(self.cards) - 1
        step = min(width * self._step, max(0, rect.w - width) / max(1, gaps))
        spare = rect.w - round(width + step * gaps)
        left = rect.x + {"left": 0, "center": spare // 2, "right": spare}[self.align]
        for number, card in enumerate(self.cards):
            face = art.card_face(card, width, settings.four_colour, settings.large_index)
            lay_card(surface, face, left + round(number * step), rect.y)


def lay_card(surface: Surface, face: Surface, x: int, y: int) -> None:
    """Draw a small card over its shadow."""
    place = Rect((x, y), face.size)
    paint.shadow(surface, place, place.w // 12, max(2, place.w // 14))
    surface.blit(face, place)
