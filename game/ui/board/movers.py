"""The small things that move in a place, such as steam, a lantern or a passing scooter.

Each is a picture that goes through a round of poses, as `assets/scenery/movers` lists them.
Places are measured from the middle of the top edge, in units of which 600 make the height.
"""

import json
from functools import cache
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.assets_path import ASSETS
from game.ui.surface_cache import cached
from game.ui.tween import lerp

FOLDER = ASSETS / "scenery" / "movers"
DRAWN_HEIGHT = 1080  # of the window in which the pictures are used unscaled
_UNITS = 600


class Sighting(NamedTuple):
    """A mover at one moment, rounded so that two are equal unless the change could be seen."""

    image: Surface
    alpha: int
    area: Rect
    part: Rect
    """Of the image, which is all of it unless a doorway hides some."""

    def draw(self, surface: Surface) -> None:
        if self.area.colliderect(surface.get_clip()):
            self.image.set_alpha(self.alpha)
            surface.blit(self.image, self.area, self.part)


class Mover(NamedTuple):
    picture: str
    centre: list[float]
    """Of the picture, from the point about which it turns."""
    seconds: float
    rest: float
    """Seconds out of sight, before it comes round again."""
    start: float
    within: list[float] | None
    """The doorway or window through which it is seen."""
    on_table: bool
    poses: list[list[float]]
    """Each is x, y, turn, scale and opacity, and they are evenly spaced in time."""

    def sighting(self, time: float, rect: Rect) -> Sighting | None:
        share = (self.start + time) % (self.seconds + self.rest) / self.seconds
        if share >= 1:
            return None
        step, part = divmod(share * (len(self.poses) - 1), 1)
        before, after = self.poses[int(step) : int(step) + 2]
        x, y, turn, scale, opacity = (lerp(a, b, part) for a, b in zip(before, after, strict=True))
        unit, within = rect.h / _UNITS, rect
        if self.within:
            within = rect.clip(FRect([side * unit for side in self.within]).move(rect.midtop))
        centre = (Vector2(self.centre).rotate(-turn) * scale + (x, y)) * unit + rect.midtop
        image = _sized(self.picture, rect.h)
        if turn or scale != 1:
            image = _posed(self.picture, rect.h, round(turn * 4) / 4, round(scale, 2))
        whole = image.get_rect(center=(round(centre.x), round(centre.y)))
        area = whole.clip(within)
        return Sighting(image, round(opacity * 17) * 15, area, area.move(-whole.x, -whole.y))


@cache
def movers_of(place: str) -> tuple[Mover, ...]:
    return tuple(Mover(**row) for row in json.loads((FOLDER / f"{place}.json").read_bytes()))


@cached(0.3)
def _sized(picture: str, height: int) -> Surface:
    drawn = pygame.image.load(FOLDER / picture).convert(Surface((1, 1), pygame.SRCALPHA))
    size = [max(1, round(side * height / DRAWN_HEIGHT)) for side in drawn.size]
    return pygame.transform.smoothscale(drawn, size)


@cached(0.3)
def _posed(picture: str, height: int, turn: float, scale: float) -> Surface:
    return pygame.transform.rotozoom(_sized(picture, height), turn, scale)
