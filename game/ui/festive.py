"""What fills the air at a celebration: blossom, red envelopes, firecrackers and fireworks."""

import math
from collections.abc import Sequence
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game.ui import art
from game.ui.board.particles import Particle, Petal
from game.ui.surface_cache import cached
from game.ui.theme import EGGSHELL, Colour, mix
from game.ui.tween import ease_out

_SIZES = {"apricot": 26, "peach": 24, "envelope": 44, "coin": 30, "scrap": 20}
BLOSSOM = ("apricot", "apricot", "peach", "apricot", "envelope")
RICHES = ("envelope", "coin", "apricot")
_TURNS = 16
_LANE = 160  # twice as far as an envelope reaches when it sways, in design units
_FIRES: tuple[Colour, ...] = ((255, 216, 106), (255, 138, 112), (240, 143, 160), (127, 224, 192))


class Tumbler(Petal):
    """It turns over and sways as it falls. `velocity` is in design units."""

    def __init__(
        self, name: str, unit: float, at: Vector2, velocity: Vector2, life: float, delay: float = 0
    ) -> None:
        rng = Random(at.x + velocity.x)
        self._name, self._size = name, round(_SIZES[name] * unit * rng.choice((0.75, 1)))
        self._turn, self._spin = rng.uniform(0, _TURNS), rng.choice((-1, 1)) * rng.uniform(9, 16)
        super().__init__(Surface((0, 0)), at, velocity * unit, life, 380 * unit, delay)

    def step(self, dt: float) -> None:
        super().step(dt)
        if self.age > 0:
            self._turn += self._spin * dt
            self.position.x += math.sin(self._turn / 4) * self._size * 1.4 * dt
            self.picture = _turned(self._name, self._size, int(self._turn) % _TURNS)


class Flash(Particle):
    """A cracker going off."""

    def __init__(self, at: Vector2, size: int, delay: float) -> None:
        super().__init__(0.11, delay)
        self._at, self._size = at, size

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self._size, self._size).move_to(center=self._at)

    def draw(self, surface: Surface) -> None:
        surface.blit(art.festive("spark", self._size), self.rect)


class Firework(Particle):
    """Streaks that shoot out, droop and burn away."""

    def __init__(self, centre: Vector2, reach: float, colour: Colour, delay: float) -> None:
        super().__init__(1.1, delay)
        self._centre, self._reach, self._colour = centre, reach, colour

    @property
    def rect(self) -> Rect:
        side = round(2.6 * self._reach)
        return Rect(0, 0, side, side).move_to(center=self._centre)

    def draw(self, surface: Surface) -> None:
        head, tail = ease_out(self.share), ease_out(self.share) * (0.35 + 0.65 * self.share)
        droop = Vector2(0, 0.25 * self._reach * self.share**2)
        girth, ink = 3.4 * (1 - self.share), mix(EGGSHELL, self._colour, min(1, 4 * self.share))
        for spoke in range(36):
            way = Vector2(self._reach * (0.66 if spoke % 2 else 1), 0).rotate(spoke * 10)
            belly = way * (tail + 5 * head) / 6
            corners = (way * tail, belly.rotate(girth), way * head, belly.rotate(-girth))
            pygame.draw.polygon(surface, ink, [self._centre + droop + each for each in corners])


def fountain(
    unit: float, start: Vector2, count: int = 36, things: tuple[str, ...] = BLOSSOM
) -> list[Particle]:
    """Thrown up from one point."""
    rng = Random(0)
    throws = (Vector2(0, -rng.uniform(450, 950)).rotate(rng.uniform(-75, 75)) for _ in range(count))
    return [
        Tumbler(things[n % len(things)], unit, start, throw, rng.uniform(1.5, 2.3))
        for n, throw in enumerate(throws)
    ]


def shower(
    unit: float,
    area: Rect,
    seconds: float,
    things: tuple[str, ...] = BLOSSOM,
    faces: Sequence[Rect] = (),
    seed: int = 1,
) -> list[Particle]:
    """Let fall from above the area for so long. Only petals fall in front of the `faces`."""
    rng, count, found = Random(seed), round(15 * seconds), list[Particle]()
    first, kept_clear = rng.random(), [face.inflate(_LANE * unit, 0) for face in faces]
    for n in range(count):
        name, x = things[n % len(things)], area.x + area.w * ((first + n * 0.618) % 1)
        velocity = Vector2(rng.uniform(-60, 60), rng.uniform(60, 260))
        if kept_clear and name in ("envelope", "coin"):
            velocity.x = 0
            for room in kept_clear:
                if room.left < x < room.right:
                    x = room.left if x < room.centerx else room.right
        life, start = rng.uniform(0.7, 1) * area.h / unit / 180, Vector2(x, area.y - 20 * unit)
        found.append(Tumbler(name, unit, start, velocity, life, seconds * n / count))
    return found


def crackers(unit: float, start: Vector2, end: Vector2, seconds: float) -> list[Particle]:
    """A string that burns from `start` to `end`, and sheds its red paper."""
    rng, count, found = Random(start.x), round(16 * seconds), list[Particle]()
    for number in range(count):
        at = start.lerp(end, number / count) + Vector2(rng.uniform(-20, 20) * unit, 0)
        delay, throw = seconds * number / count, Vector2(300, 0).rotate(rng.uniform(0, 360))
        found.append(Flash(at, round(unit * rng.choice((56, 84))), delay))
        found.append(Tumbler("scrap", unit, at, throw, 0.9, delay))
    return found


def fireworks(unit: float, sky: Rect, count: int) -> list[Particle]:
    """On the left and the right by turns, and clear of the middle."""
    rng = Random(2)

    def place(number: int) -> Vector2:
        aside = (-1) ** number * rng.uniform(0.26, 0.44) * sky.w
        return Vector2(sky.centerx + aside, rng.uniform(sky.top, sky.bottom))

    return [
        Firework(place(n), unit * rng.uniform(52, 78), _FIRES[n % 3 + n % 2], 0.45 * n)
        for n in range(count)
    ]


@cached(megabytes=1)
def _turned(name: str, size: int, turn: int) -> Surface:
    picture, angle = art.festive(name, size), turn * 360 / _TURNS
    thin = 0.4 + 0.6 * abs(math.cos(math.radians(angle)))
    return pygame.transform.rotozoom(pygame.transform.smoothscale_by(picture, (thin, 1)), angle, 1)
