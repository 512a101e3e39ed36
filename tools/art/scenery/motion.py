"""The small things that move in a place. Each is a picture and a round of poses."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from tools.art.geometry import Point
from tools.art.journey.land import glow, ripples
from tools.art.scenery.coats import Coat
from tools.art.svg import disc, gradient

Area = tuple[float, float, float, float]


class Pose(NamedTuple):
    x: float
    y: float
    turn: float = 0
    scale: float = 1
    opacity: float = 1


class Mover(NamedTuple):
    svg: str
    """It is drawn round the origin, about which it turns."""
    poses: Sequence[Pose]
    seconds: float
    rest: float = 0
    """Out of sight, before it comes round again."""
    start: float = 0
    """How many seconds into its round it is, in a picture that is still."""
    within: Area | None = None
    """The doorway or window through which it is seen."""
    on_table: bool = False
    tint: str = "#FFFFFF"


class Setting(NamedTuple):
    coats: Sequence[Coat]
    movers: Sequence[Mover]


def _round(count: int, pose: Callable[[float], Pose]) -> list[Pose]:
    return [pose(n / count) for n in range(count + 1)]


def _wave(t: float) -> float:
    return math.sin(2 * math.pi * t)


def swinging(
    svg: str, x: float, y: float, degrees: float, seconds: float, tint: str = "#FFFFFF"
) -> Mover:
    poses = _round(24, lambda t: Pose(x, y, degrees * _wave(t)))
    return Mover(svg, poses, seconds, start=x % seconds, tint=tint)


def spinning(svg: str, x: float, y: float, seconds: float) -> Mover:
    return Mover(svg, [Pose(x, y), Pose(x, y, -360)], seconds)


def passing(
    svg: str,
    start: Point,
    end: Point,
    seconds: float,
    rest: float,
    share: float = 0.5,
    within: Area | None = None,
    tint: str = "#FFFFFF",
) -> Mover:
    """`share` is how far it has come, in a picture that is still."""

    def pose(t: float) -> Pose:
        x, y = (a + (b - a) * t for a, b in zip(start, end, strict=True))
        return Pose(x, y, opacity=float(0 < t < 1))

    return Mover(svg, _round(16, pose), seconds, rest, share * seconds, within, tint=tint)


def falling(svg: str, x: float, top: float, foot: float, seconds: float, rest: float) -> Mover:
    def pose(t: float) -> Pose:
        drift = 26 * t + 11 * _wave(2 * t)
        return Pose(
            x + drift,
            top + (foot - top) * t,
            50 * _wave(2 * t) + 90 * t,
            1,
            min(1, 8 * t, 6 - 6 * t),
        )

    return Mover(svg, _round(24, pose), seconds, rest, x % seconds)


def steam(
    x: float, y: float, height: float, on_table: bool = False, colour: str = "#FFF4E0"
) -> list[Mover]:
    """Three puffs that follow each other upwards."""
    mist = gradient("glow", colour + "70", colour + "38", colour + "00")
    size, seconds = height / 5, 4.2
    puff = disc(0, 0, size, mist) + disc(size * 0.4, -size * 0.8, size * 0.7, mist)
    puff += disc(-size * 0.3, size * 0.7, size * 0.6, mist)

    def rising(side: float) -> list[Pose]:
        return _round(
            12,
            lambda t: Pose(
                x + side * size * t * _wave(t * 0.8),
                y - height * t,
                40 * side * t,
                0.4 + 0.8 * t,
                math.sin(math.pi * t**0.7),
            ),
        )

    return [
        Mover(puff, rising(side), seconds, start=seconds * (n + 0.4) / 3, on_table=on_table)
        for n, side in enumerate((0.7, -0.6, 0.3))
    ]


def flicker(
    x: float, y: float, radius: float, colour: str = "#FFB040", on_table: bool = False
) -> Mover:
    rng = Random(int(x))
    poses = [Pose(x, y, opacity=rng.uniform(0.45, 1)) for _ in range(16)]
    return Mover(glow(0, 0, radius, colour, "B0"), [*poses, poses[0]], 3.1, on_table=on_table)


def glints(x: float, y: float, wide: float, deep: float, colour: str) -> list[Mover]:
    """Light on water: two sets of ripples that drift, each fading as the other shows."""
    area, count = (-wide / 2, -deep / 2, wide, deep), int(wide * deep / 260)
    poses = _round(12, lambda t: Pose(x + 8 * t - 4, y, opacity=math.sin(math.pi * t)))
    return [
        Mover(ripples(seed, count, area, 15, colour), poses, 3.6, start=1.8 * seed + 0.9)
        for seed in (0, 1)
    ]


def bursting(svg: str, x: float, y: float, rest: float, start: float) -> Mover:
    def pose(t: float) -> Pose:
        return Pose(x, y + 7 * t * t, 0, 1 - 0.9 * (1 - t) ** 4, min(1, 12 * t, 2 - 2 * t))

    return Mover(svg, _round(12, pose), 2.6, rest, start)
