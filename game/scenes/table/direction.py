"""Chevrons between the opponents' plates, which show the way that the turn passes."""

from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.ui.board.geometry import Geometry, far_edge
from game.ui.icons import icon
from game.ui.surface_cache import cached
from game.ui.theme import GOLD_LIGHT, INK

_TRAIL = ((-9, 110), (0, 180), (9, 255))
"""Design units along the way and opacity, from the tail of an arrow to its head."""


def direction_area(geometry: Geometry) -> Rect:
    top = far_edge(geometry.window, geometry.centre.x) + geometry.px(14)
    return Rect(geometry.centre.x - geometry.px(180), top, geometry.px(360), geometry.px(30))


def draw_direction(surface: Surface, geometry: Geometry, clockwise: bool) -> None:
    if not surface.get_clip().colliderect(direction_area(geometry)):
        return
    way = 1 if clockwise else -1
    seats = sorted(geometry.eyes(seat).x for seat in geometry.sides if seat != geometry.bottom)
    for left, right in pairwise(seats):
        x = (left + right) / 2
        y = far_edge(geometry.window, x) + geometry.px(26)
        for ahead, opacity in _TRAIL:
            picture = _chevron(geometry.px(20), way, opacity)
            surface.blit(picture, picture.get_rect(center=(x + way * geometry.px(ahead), y)))


@cached(megabytes=0.1)
def _chevron(size: int, way: int, opacity: int) -> Surface:
    """With a shadow, so that it shows on a pale table too."""
    picture = Surface((size, size), pygame.SRCALPHA)
    for colour, drop in ((INK, max(1, size // 16)), (GOLD_LIGHT, 0)):
        picture.blit(pygame.transform.rotate(icon("up", size, colour), -90 * way), (0, drop))
    picture.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
