"""The journey's paintings at any size. The surfaces are shared: do not draw on them."""

import pygame
from pygame import Rect, Surface

from game.assets_path import ASSETS
from game.ui import paint
from game.ui.surface_cache import cached

MAP_UNITS = (3200 / 3, 600)
_SMALL_MAP, _SMALL_PICTURE = 2100, 200
"""The greatest width, and height, at which the smaller file still looks sharp."""
_DUSK = (138, 130, 150)


def map_painting(size: tuple[int, int]) -> Surface:
    """It is as large as the window, so the scene keeps it only while it is open."""
    painting = _load("map" if size[0] <= _SMALL_MAP else "map-large")
    return painting if painting.size == size else pygame.transform.smoothscale(painting, size)


@cached(megabytes=0.7)
def stop_picture(name: str, size: tuple[int, int], radius: int, lit: bool = True) -> Surface:
    """As much of its middle as has that shape, with rounded corners."""
    whole = _load(f"pictures/{name}{'-small' * (size[1] <= _SMALL_PICTURE)}")
    part = Rect((0, 0), size).fit(whole.get_rect())
    part.y += part.y // 2  # the sky gives way before the people do
    picture = Surface(size, pygame.SRCALPHA)
    paint.rounded(picture, picture.get_rect(), (255, 255, 255) if lit else _DUSK, radius)
    scaled = pygame.transform.smoothscale(whole.subsurface(part), size)
    picture.blit(scaled, special_flags=pygame.BLEND_RGB_MULT)
    return picture


def _load(name: str) -> Surface:
    return pygame.image.load(ASSETS / "journey" / f"{name}.jpg").convert(Surface((1, 1), 0, 32))
