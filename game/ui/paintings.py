"""Paintings and cloths, cropped to any shape. The surfaces are shared: do not draw on them.

A painting is named by its path under `assets`, without the ending.
"""

import pygame
from pygame import Rect, Surface

from game.ui import art, paint
from game.ui.surface_cache import cached
from game.ui.theme import GOLD_DARK, Theme
from game.ui.widgets import Column, Widget
from game.ui.widgets.containers import Ground

_SMALL = 200  # the greatest height at which a painting's small file looks sharp
_LEAST = 40  # design units: a thinner strip of a painting shows nothing
_DUSK = (138, 130, 150)


@cached(megabytes=1.5)
def cropped(name: str, size: tuple[int, int], radius: int, lit: bool = True) -> Surface:
    """With rounded corners."""
    whole = art.photograph(name + "-small" * (size[1] <= _SMALL and size[0] <= 1.7 * _SMALL))
    part = Rect((0, 0), size).fit(whole.get_rect())
    part.y += part.y // 2  # crop more of the sky than of the people
    picture = Surface(size, pygame.SRCALPHA)
    picture.blit(pygame.transform.smoothscale(whole.subsurface(part), size))
    if not lit:
        picture.fill(_DUSK, special_flags=pygame.BLEND_RGB_MULT)
    paint.round_off(picture, radius)
    return picture


class Illustration(Widget):
    """A painting in a thin frame, which fills whatever room it gets."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._file = name

    @property
    def fills(self) -> bool:
        return self.height is None

    def measure_height(self, width: int) -> int:
        return width // 2

    def draw(self, surface: Surface) -> None:
        theme = self.theme
        if min(self.rect.size) >= theme.px(_LEAST):
            surface.blit(cropped(self._file, self.rect.size, theme.radius), self.rect)
            paint.rounded(surface, self.rect, None, theme.radius, GOLD_DARK, theme.hairline)


class WholeIllustration(Illustration):
    """One that keeps the paintings' own shape, so that nobody at its edge is cut in two."""

    @property
    def fills(self) -> bool:
        return False

    def measure_height(self, width: int) -> int:
        return width * 5 // 8


def table_picture(table: str) -> Widget:
    """A painting of that place, or a piece of that cloth."""
    if table in art.PLACES:
        return Illustration(f"journey/pictures/{table}")
    return Column(ground=cloth(table))


def cloth(name: str) -> Ground:
    """A piece of a table to lay cards on, as the `ground` of a row or a column."""

    def draw(surface: Surface, rect: Rect, theme: Theme) -> None:
        if rect.w > 0 and rect.h > 0:
            surface.blit(_piece_of(name, rect.size, theme.radius), rect)

    return draw


@cached(megabytes=2.5)
def _piece_of(name: str, size: tuple[int, int], radius: int) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    picture.blit(art.woven(name, size))
    paint.round_off(picture, radius)
    return picture
