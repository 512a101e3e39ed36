"""Path arithmetic. Paths use the absolute SVG commands M, L, Q, C and Z only."""

import cmath
import math
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

Point = tuple[float, float]


def number(value: float, places: int = 1) -> str:
    # The nudge keeps exact halves from rounding differently with another maths library.
    return f"{round(value + 1e-7, places) + 0.0:g}"


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


def polar(radius: float, degrees: float) -> Point:
    """The point at a clockwise angle from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def star(points: int, outer: float, inner: float) -> str:
    return polygon(polar(inner if i % 2 else outer, i * 180 / points) for i in range(points * 2))


def spiral(radius: float, turns: float) -> str:
    """A spiral that starts straight above its centre and winds inwards, clockwise."""
    steps = round(turns * 16)
    return polyline(polar(radius * (1 - 0.88 * i / steps), i * 22.5) for i in range(steps + 1))


def moved(outline: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """A path scaled, turned and shifted.

    Rendering time follows the number of elements, so repeats are best joined into one path.
    """
    spin = cmath.rect(scale, math.radians(turn))

    def place(found: re.Match[str]) -> str:
        point = complex(float(found[1]), float(found[2])) * spin + complex(x, y)
        return f"{number(point.real)} {number(point.imag)}"

    return re.sub(r"(-?[\d.]+) (-?[\d.]+)", place, outline)


def stamped(outline: str, places: Iterable[Point]) -> str:
    return "".join(moved(outline, x, y) for x, y in places)


def ringed(outline: str, count: int) -> str:
    return "".join(moved(outline, 0, 0, turn=i * 360 / count) for i in range(count))


def _segments(outline: str) -> list[list[Point]]:
    """The control points of each segment of a single subpath, its start included."""
    segments: list[list[Point]] = []
    pen = (0.0, 0.0)
    for command, text in re.findall(r"([MLQC])([^MLQCZ]+)", outline):
        values = [float(value) for value in text.split()]
        points = list(zip(values[::2], values[1::2], strict=True))
        if command != "M":
            segments.append([pen, *points])
        pen = points[-1]
    return segments


def symmetric(half: str) -> str:
    """Close a path that runs from the vertical axis back to it with its mirror image."""
    way_back = (
        "LQC"[len(segment) - 2] + " ".join(f"{0 - x:g} {y:g}" for x, y in segment[-2::-1])
        for segment in reversed(_segments(half))
    )
    return half + "".join(way_back) + "Z"


def _on_curve(controls: list[Point], t: float) -> Point:
    while len(controls) > 1:
        controls = [(a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairwise(controls)]
    return controls[0]


def trace(outline: str, count: int) -> list[Point]:
    """`count` points evenly spaced along a path, both ends included."""
    fine = [_on_curve(segment, i / 40) for segment in _segments(outline) for i in range(41)]
    step = sum(math.dist(a, b) for a, b in pairwise(fine)) / (count - 1)
    points, travelled = [fine[0]], 0.0
    for a, b in pairwise(fine):
        length = math.dist(a, b)
        while len(points) < count - 1 and travelled + length > len(points) * step:
            points.append(_on_curve([a, b], (len(points) * step - travelled) / length))
        travelled += length
    return [*points, fine[-1]]


def brush(spine: str, widths: Sequence[float], count: int = 14) -> str:
    """The outline of a stroke whose width passes smoothly through `widths`."""
    points = trace(spine, count)
    padded = [widths[0], *widths, widths[-1], widths[-1]]
    left, right = [], []
    for i, (x, y) in enumerate(points):
        (ax, ay), (bx, by) = points[max(i - 1, 0)], points[min(i + 1, count - 1)]
        knot, t = divmod(i / (count - 1) * (len(widths) - 1), 1)
        a, b, c, d = padded[int(knot) : int(knot) + 4]
        width = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        reach = width / 2 / math.hypot(bx - ax, by - ay)
        left.append((x + (by - ay) * reach, y - (bx - ax) * reach))
        right.append((x - (by - ay) * reach, y + (bx - ax) * reach))
    return polygon(left + right[::-1])


def lattice(outline: str, step: float, margin: float) -> list[Point]:
    """Staggered points that lie at least `margin` inside a closed path.

    The game's SVG renderer cannot clip, so a pattern is laid only where it fits.
    """
    edge = trace(outline, 160)
    edges = list(pairwise([*edge, edge[0]]))

    def fits(x: float, y: float) -> bool:
        crossings = sum(
            (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
            for (ax, ay), (bx, by) in edges
        )
        return crossings % 2 == 1 and all(math.dist((x, y), point) > margin for point in edge)

    xs, ys = zip(*edge, strict=True)
    grid = (
        ((column + row % 2 / 2) * step, row * step * 0.62)
        for row in range(math.floor(min(ys) / step / 0.62), math.ceil(max(ys) / step / 0.62))
        for column in range(math.floor(min(xs) / step), math.ceil(max(xs) / step))
    )
    return [point for point in grid if fits(*point)]
