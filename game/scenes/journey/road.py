"""The road across the map, as evenly spaced steps."""

from functools import cache
from itertools import accumulate, pairwise

from pygame import Vector2

from game.journey.stops import stops

STEP = 10  # in the map's units


@cache
def road() -> tuple[tuple[Vector2, ...], ...]:
    """The steps to each stop, from the one before it. The last of them is the stop itself."""
    starts = [(), *(stop.road[-1:] for stop in stops())]
    legs = ([*start, *stop.road] for start, stop in zip(starts, stops(), strict=False))
    return tuple(_even(_curve(list(map(Vector2, leg)))) for leg in legs)


def _curve(points: list[Vector2]) -> list[Vector2]:
    """A Catmull-Rom spline, which passes through every point."""
    padded, curve = [points[0], *points, points[-1]], []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        for t in (n / 8 for n in range(8)):
            bend = 2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)
            curve.append(b + t * (c - a + t * bend) / 2)
    return [*curve, points[-1]]


def _even(curve: list[Vector2]) -> tuple[Vector2, ...]:
    reached = list(accumulate((a.distance_to(b) for a, b in pairwise(curve)), initial=0.0))
    step, steps = reached[-1] / max(1, round(reached[-1] / STEP)), [curve[0]]
    for (a, b), (start, end) in zip(pairwise(curve), pairwise(reached), strict=True):
        while (due := len(steps) * step) < end - 1e-6:
            steps.append(a.lerp(b, max(0.0, due - start) / (end - start)))
    return (*steps, curve[-1])
