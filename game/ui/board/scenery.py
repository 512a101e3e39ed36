"""What a table stands in, as two layers with the opponents between them."""

from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.ui import art
from game.ui.board.geometry import far_edge
from game.ui.board.movers import Sighting, movers_of
from game.ui.surface_cache import cached

_RIM = (
    (0.0, "#120807"),
    (1.5, "#8A4A2A"),
    (3.5, "#54201A"),
    (11.0, "#2E100F"),
    (13.0, "#C99A45"),
    (14.4, "#00000070"),
    (17.0, "#00000030"),
    (21.0, ""),
)
"""The lacquered rim in stripes: how far below the edge each starts, in design units."""


class Scenery:
    """One of `art.PLACES`, or else one of `art.TABLES` as a cloth before a plain wall.

    Each layer is fitted to a rectangle, and only the surface's clip needs drawing.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self._movers = movers_of(name) if name in art.PLACES else ()
        self._time = 0.0
        self._rect = Rect()
        self._seen: list[Sighting | None] = []

    def draw_behind(self, surface: Surface, rect: Rect) -> None:
        """Draw the room or the view, down to the far edge at least."""
        # All of it at first, since a fade may stop its painting before it reaches the table.
        depth = _band(rect.size).bottom if rect == self._rect else rect.h
        surface.blit(_picture(self.name, rect.size), rect, (0, 0, rect.w, depth))
        self._draw_movers(surface, rect, on_table=False)

    def draw_surface(self, surface: Surface, rect: Rect) -> None:
        """Draw the table, which is opaque from `far_edge` down."""
        band = _band(rect.size)
        below = Rect(0, band.bottom, rect.w, rect.h - band.bottom)
        surface.blit(_edge(self.name, rect.size), band.move(rect.topleft))
        surface.blit(_picture(self.name, rect.size), below.move(rect.topleft), below)
        self._draw_movers(surface, rect, on_table=True)

    def stir(self, dt: float) -> list[Rect]:
        """Let `dt` seconds pass for the things that move, and return the areas to draw again."""
        if not self._rect:
            return []  # It has not been drawn yet.
        self._time += dt
        before, self._seen = self._seen, self._look(self._rect)
        changes = ((old, new) for old, new in zip(before, self._seen, strict=True) if old != new)
        return [sighting.area for change in changes for sighting in change if sighting]

    def _look(self, rect: Rect) -> list[Sighting | None]:
        return [mover.sighting(self._time, rect) for mover in self._movers]

    def _draw_movers(self, surface: Surface, rect: Rect, on_table: bool) -> None:
        if rect != self._rect:
            self._rect, self._seen = Rect(rect), self._look(rect)
        for mover, sighting in zip(self._movers, self._seen, strict=True):
            if sighting and mover.on_table == on_table:
                sighting.draw(surface)


def _band(size: tuple[int, int]) -> Rect:
    """The rows that the far edge passes through."""
    rect = Rect((0, 0), size)
    top, bottom = int(far_edge(rect, rect.centerx)), int(far_edge(rect, 0)) + 2
    return Rect(0, top, rect.w, bottom - top).clip(rect)


@cached(0, in_thread=True)
def _picture(name: str, size: tuple[int, int]) -> Surface:
    """Both layers in one, so that the second costs only the strip along the edge."""
    return art.place(name, size) if name in art.PLACES else _cloth(name, size)


def _cloth(name: str, size: tuple[int, int]) -> Surface:
    picture, band, unit = art.lit_cloth(name, size), _band(size), size[1] / 600
    wall = art.lit_wall((size[0], band.bottom))
    wall.blit(_cut_out(picture), band)
    picture.blit(wall)
    stripes = "".join(
        _stripe(size, start * unit, end * unit, colour)
        for (start, colour), (end, _next) in pairwise(_RIM)
    )
    picture.blit(_drawn(stripes, band.w, band.h + round(_RIM[-1][0] * unit)), band)
    return picture


@cached(0)
def _edge(name: str, size: tuple[int, int]) -> Surface:
    return _cut_out(_picture(name, size))


def _cut_out(picture: Surface) -> Surface:
    """The picture's band, clear above the edge."""
    band = _band(picture.size)
    strip = Surface(band.size, pygame.SRCALPHA)
    strip.blit(picture, (0, 0), band)
    mask = _drawn(_stripe(picture.size, 0, band.h, "#FFFFFF"), band.w, band.h)
    strip.blit(mask, special_flags=pygame.BLEND_RGBA_MIN)
    return strip


def _stripe(size: tuple[int, int], start: float, end: float, colour: str) -> str:
    """Between two depths below the edge, which is a parabola and so one quadratic curve."""
    rect, top = Rect((0, 0), size), _band(size).y
    side = far_edge(rect, 0) - top
    pull = 2 * (far_edge(rect, rect.centerx) - top) - side
    end += 0.6  # Stripes overlap, or a seam would show.
    return (
        f'<path d="M0 {side + start}Q{rect.w / 2} {pull + start} {rect.w} {side + start}'
        f'V{side + end}Q{rect.w / 2} {pull + end} 0 {side + end}Z" fill="{colour[:7]}" '
        f'opacity="{int(colour[7:] or "FF", 16) / 255}"/>'
    )


def _drawn(shapes: str, width: int, height: int) -> Surface:
    return art.draw_svg(f'<svg width="{width}" height="{height}">{shapes}</svg>', (width, height))
