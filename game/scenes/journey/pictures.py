"""The journey's paintings at any size. The surfaces are shared: do not draw on them."""

import pygame
from pygame import Surface

from game.ui import art
from game.ui.paintings import Illustration, cropped
from game.ui.surface_cache import cached
from game.ui.theme import Colour
from game.ui.widgets import Widget

MAP_UNITS = (3200 / 3, 600)
_SMALL_MAP = 2100  # the greatest width at which the small file looks sharp


@cached(0, in_thread=True)
def backdrop(name: str, size: tuple[int, int]) -> Surface:
    """One that fills the window. Its name is a path under `assets`, or one of `art.PLACES`."""
    if name in art.PLACES:
        return art.place(name, size)
    painting = art.photograph(name)
    if painting.size == size:
        return painting
    part = pygame.Rect((0, 0), size).fit(painting.get_rect()).clip(painting.get_rect())
    return pygame.transform.smoothscale(painting.subsurface(part), size)


def map_painting(size: tuple[int, int]) -> Surface:
    return backdrop("journey/map" if size[0] <= _SMALL_MAP else "journey/map-large", size)


def stop_painting(name: str) -> Widget:
    """A stop's picture, cropped to whatever room it gets."""
    return Illustration(f"journey/pictures/{name}")


def stop_picture(name: str, size: tuple[int, int], radius: int, lit: bool = True) -> Surface:
    return cropped(f"journey/pictures/{name}", size, radius, lit)


@cached(megabytes=0.2)
def halo(size: int) -> Surface:
    """A glow to draw behind a disc two thirds as wide."""
    stops = '<stop offset=".62" stop-color="#FFE9A8"/>'
    stops += '<stop offset="1" stop-color="#F3C65E" stop-opacity="0"/>'
    glow = f'<defs><radialGradient id="g" cx="50%" cy="50%" r="50%">{stops}</radialGradient></defs>'
    return _drawn((size, size), f'{glow}<rect width="{size}" height="{size}" fill="url(#g)"/>')


@cached(megabytes=0.2)
def rim(size: int, width: int, colour: Colour) -> Surface:
    """A metal ring with a dark edge."""
    circle = f'<circle cx="{size / 2}" cy="{size / 2}" r="{size / 2 - width}" fill="none"'
    dark = f'{circle} stroke="#1C0D0C" stroke-width="{1.9 * width}"/>'
    return _drawn((size, size), f'{dark}{circle} stroke="rgb{colour}" stroke-width="{width}"/>')


def _drawn(size: tuple[int, int], shapes: str) -> Surface:
    """Large curves come many times faster from the SVG renderer than from `paint`."""
    svg = f'<svg width="{max(1, size[0])}" height="{max(1, size[1])}">{shapes}</svg>'
    return art.draw_svg(svg, size)
