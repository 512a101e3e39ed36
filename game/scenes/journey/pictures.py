"""The journey's paintings at any size. The surfaces are shared: do not draw on them."""

from functools import cached_property
from threading import Thread

import pygame
from pygame import Rect, Surface

from game.assets_path import ASSETS
from game.ui import art
from game.ui.surface_cache import cached
from game.ui.theme import Colour
from game.ui.widgets import Widget

MAP_UNITS = (3200 / 3, 600)
# The greatest width of the map, and height of a picture, at which the small file looks sharp.
_SMALL_MAP, _SMALL_PICTURE = 2100, 200
_DUSK = "#8A8296"


class Painting:
    """One that fills the window, decoded on a thread. It is too large to cache."""

    def __init__(self, name: str, size: tuple[int, int]) -> None:
        self._name, self.size = name, size
        self._unpacked: list[Surface] = []
        self._thread = Thread(target=lambda: self._unpacked.append(self._unpack()))
        self._thread.start()

    @property
    def surface(self) -> Surface:
        self._thread.join()
        return self._unpacked[0] if self._unpacked else self._unpack()  # to raise its error here

    def _unpack(self) -> Surface:
        painting = _load(self._name)
        if painting.size == self.size:
            return painting
        return pygame.transform.smoothscale(painting, self.size)


def map_painting(size: tuple[int, int]) -> Painting:
    return Painting("map" if size[0] <= _SMALL_MAP else "map-large", size)


class StopPainting(Widget):
    """A stop's picture, cropped to whatever room it gets."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._file = name

    @property
    def fills(self) -> bool:
        return True

    def measure_height(self, width: int) -> int:
        return width * 3 // 4

    def draw(self, surface: Surface) -> None:
        surface.blit(self._picture, self.rect)

    @cached_property
    def _picture(self) -> Surface:
        return stop_picture(self._file, self.rect.size, self.theme.radius)


@cached(megabytes=0.7)
def stop_picture(name: str, size: tuple[int, int], radius: int, lit: bool = True) -> Surface:
    """The picture, cropped to `size`, with rounded corners."""
    whole = _load(f"pictures/{name}{'-small' * (size[1] <= _SMALL_PICTURE)}")
    part = Rect((0, 0), size).fit(whole.get_rect())
    part.y += part.y // 2  # crop more of the sky than of the people
    picture = _stencil(size, radius, "#FFFFFF" if lit else _DUSK).copy()
    scaled = pygame.transform.smoothscale(whole.subsurface(part), size)
    picture.blit(scaled, special_flags=pygame.BLEND_RGB_MULT)
    return picture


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


@cached(megabytes=0.1)
def _stencil(size: tuple[int, int], radius: int, colour: str) -> Surface:
    return _drawn(
        size, f'<rect width="{size[0]}" height="{size[1]}" rx="{radius}" fill="{colour}"/>'
    )


def _drawn(size: tuple[int, int], shapes: str) -> Surface:
    """Large curves come many times faster from the SVG renderer than from `paint`."""
    svg = f'<svg width="{max(1, size[0])}" height="{max(1, size[1])}">{shapes}</svg>'
    return art.draw_svg(svg, size)


def _load(name: str) -> Surface:
    return pygame.image.load(ASSETS / "journey" / f"{name}.jpg").convert(Surface((1, 1), 0, 32))
