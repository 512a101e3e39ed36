"""Chevrons on the cloth that show which way the turn passes."""

import pygame
from pygame import Surface, Vector2

from game.ui.board.geometry import Geometry
from game.ui.icons import icon
from game.ui.surface_cache import cached
from game.ui.theme import GOLD_LIGHT

_RADIUS = 240
_TRAIL = ((-3.5, 50), (0.0, 90), (3.5, 140))
"""Degrees round the table and opacity, from the tail of an arrow to its head."""


def draw_direction(surface: Surface, geometry: Geometry, clockwise: bool) -> None:
    if geometry.players < 3:
        return
    way, clip = 1 if clockwise else -1, surface.get_clip()
    centre = Vector2(geometry.centre.x, geometry.centre.y)
    for side in (0, 180):
        for ahead, opacity in _TRAIL:
            turn = side + way * ahead
            picture = _chevron(geometry.px(26), -turn + 90 * (1 + way), opacity)
            place = picture.get_rect(center=centre + Vector2(geometry.px(_RADIUS), 0).rotate(turn))
            if clip.colliderect(place):
                surface.blit(picture, place)


@cached(megabytes=0.3)
def _chevron(size: int, angle: float, opacity: int) -> Surface:
    picture = pygame.transform.rotozoom(icon("up", size, GOLD_LIGHT), angle, 1)
    picture.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
