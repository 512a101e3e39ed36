"""Things that show on the cloth for a moment: petals, seeds, ripples, a slash and rays."""

import math

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.theme import EGGSHELL, Colour
from game.ui.tween import ease_in_out, ease_out

FADE_SECONDS = 0.25


class Particle:
    """It holds no game state, and may be dropped at any time."""

    over_cards = False

    def __init__(self, life: float, delay: float = 0.0) -> None:
        self.life, self.age = life, -delay

    @property
    def share(self) -> float:
        """How much of its life has passed, from 0 to 1."""
        return min(1.0, max(0.0, self.age / self.life))

    @property
    def rect(self) -> Rect:
        raise NotImplementedError

    def step(self, dt: float) -> None:
        self.age += dt

    def draw(self, surface: Surface) -> None:
        raise NotImplementedError


class Petal(Particle):
    """A picture that is thrown. `weight` is its fall, in pixels a second squared."""

    def __init__(
        self,
        picture: Surface,
        position: Vector2,
        velocity: Vector2,
        life: float,
        weight: float = 0.0,
        delay: float = 0.0,
    ) -> None:
        super().__init__(life, delay)
        self.picture, self.position, self.velocity = picture, Vector2(position), velocity
        self.weight = weight

    @property
    def rect(self) -> Rect:
        return self.picture.get_rect(center=self.position)

    def step(self, dt: float) -> None:
        super().step(dt)
        if self.age > 0:
            self.velocity = self.velocity * math.exp(-2.2 * dt) + (0, self.weight * dt)
            self.position += self.velocity * dt

    def draw(self, surface: Surface) -> None:
        picture = self.picture
        if (left := self.life - self.age) < FADE_SECONDS:
            picture = picture.copy()
            picture.set_alpha(round(255 * left / FADE_SECONDS))
        surface.blit(picture, self.rect)


class Seed(Particle):
    """Tossed in an arc from one player to another, by way of `through`."""

    over_cards = True

    def __init__(
        self, picture: Surface, path: tuple[Vector2, Vector2, Vector2], life: float, delay: float
    ) -> None:
        super().__init__(life, delay)
        self._picture, self._path = picture, path

    @property
    def rect(self) -> Rect:
        (start, through, end), t = self._path, ease_in_out(self.share)
        return self._picture.get_rect(center=start.lerp(through, t).lerp(through.lerp(end, t), t))

    def draw(self, surface: Surface) -> None:
        surface.blit(self._picture, self.rect)


class Ripple(Particle):
    """A ring that widens and thins away."""

    def __init__(
        self, centre: Vector2, radii: tuple[int, int], colour: Colour, life: float, delay: float
    ) -> None:
        super().__init__(life, delay)
        self._centre, self._radii, self._colour = centre, radii, colour

    @property
    def rect(self) -> Rect:
        first, last = self._radii
        side = 2 * round(first + (last - first) * ease_out(self.share)) + 4
        return Rect(self._centre.x - side // 2, self._centre.y - side // 2, side, side)

    def draw(self, surface: Surface) -> None:
        width = max(1, round(self._radii[0] * 0.16 * (1 - self.share)))
        pygame.draw.aacircle(surface, self._colour, self._centre, self.rect.w // 2 - 2, width)


class Slash(Particle):
    """A blade's stroke: it is drawn in an instant from one end, and then thins away."""

    def __init__(
        self, start: Vector2, end: Vector2, width: int, colour: Colour, delay: float
    ) -> None:
        super().__init__(0.55, delay)
        self._start, self._end, self._width, self._colour = start, end, width, colour

    @property
    def rect(self) -> Rect:
        span = Rect(self._start, self._end - self._start)
        span.normalize()
        return span.inflate(2 * self._width + 4, 2 * self._width + 4)

    def draw(self, surface: Surface) -> None:
        tip = self._start.lerp(self._end, min(1.0, 0.05 + 6 * self.share))
        across = (tip - self._start).normalize().rotate(90) * self._width * (1 - self.share**2)
        middle = self._start.lerp(tip, 0.55)
        for colour, girth in ((self._colour, 1.0), (EGGSHELL, 0.45)):
            blade = [self._start, middle + across * girth, tip, middle - across * girth]
            pygame.draw.polygon(surface, colour, blade)
            pygame.draw.aalines(surface, colour, True, blade)


class Rays(Particle):
    """Spokes of light that shoot out from the middle, turning as they go."""

    _SPOKES = 16

    def __init__(self, centre: Vector2, reach: int, colour: Colour) -> None:
        super().__init__(1.3)
        self._centre, self._reach, self._colour = centre, reach, colour

    @property
    def rect(self) -> Rect:
        return Rect(self._centre - (self._reach, self._reach), (2 * self._reach,) * 2).inflate(4, 4)

    def draw(self, surface: Surface) -> None:
        outer, inner = ease_out(self.share), max(0.0, 2 * self.share - 1)
        for spoke in range(self._SPOKES):
            way = Vector2(self._reach * (0.75 if spoke % 2 else 1), 0)
            way.rotate_ip(spoke * 360 / self._SPOKES + 14 * self.share)
            belly, girth = way * (inner + 2 * outer) / 3, 5 * (1 - self.share)
            corners = (way * inner, belly.rotate(girth), way * outer, belly.rotate(-girth))
            ray = [self._centre + corner for corner in corners]
            pygame.draw.polygon(surface, self._colour, ray)
            pygame.draw.aalines(surface, self._colour, True, ray)
