"""The roads across the map, as evenly spaced steps."""

from functools import cache
from itertools import accumulate, pairwise

from pygame import Vector2

from game.journey.stops import Point, Stop, stop_named

STEP = 10  # in the map's units


def road_to(stop: Stop) -> tuple[Vector2, ...]:
    """The steps from the stop that it comes after. The last of them is the stop itself."""
    start = stop_named(stop.after).road[-1:] if stop.after else ()
    return _steps((*start, *stop.road))


def route(start: Stop | None, end: Stop) -> list[Vector2]:
    """The steps between two stops, back to their fork if need be. None is the map's edge."""
    back, onward = _way_to(start) if start else [], _way_to(end)
    steps = [step for stop in reversed(back) if stop not in onward for step in road_to(stop)[::-1]]
    return steps + [step for stop in onward if stop not in back for step in road_to(stop)]


def _way_to(stop: Stop) -> list[Stop]:
    return [*_way_to(stop_named(stop.after)), stop] if stop.after else [stop]


@cache
def _steps(points: tuple[Point, ...]) -> tuple[Vector2, ...]:
    return _even(_curve(list(map(Vector2, points))))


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
