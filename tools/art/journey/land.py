"""Sky, water, mountains and fields. Nothing can be clipped, so the far is painted first."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from tools.art.geometry import Point, brush, moved, number, polar, polygon, polyline, star, trace
from tools.art.motifs import cloud
from tools.art.palette import EGGSHELL, GOLD, NIGHT, PALE_GOLD, darker, lighter, mix
from tools.art.svg import at, beads, box, disc, faded, gradient, line, oval, path

Area = tuple[float, float, float, float]


def smooth(points: Sequence[Point]) -> str:
    """A curve from the first point to the last, drawn towards those between."""
    middles = [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in pairwise(points[1:-1])]
    bends = zip(points[1:-1], [*middles, points[-1]], strict=True)
    curves = ("Q" + " ".join(map(number, (*bend, *end))) for bend, end in bends)
    return polyline(points[:1]) + "".join(curves)


def scatter(seed: int, count: int, area: Area) -> list[Point]:
    """From the back to the front."""
    rng, (x, y, width, height) = Random(seed), area
    points = [(x + rng.random() * width, y + rng.random() * height) for _ in range(count)]
    return sorted(points, key=lambda point: point[1])


def wash(area: Area, *colours: str) -> str:
    return box(area, 0, gradient("down", *colours))


def glow(x: float, y: float, radius: float, colour: str = "#FFC860", strength: str = "A0") -> str:
    return disc(x, y, radius, gradient("glow", colour + strength, colour + "30", colour + "00"))


def shadow(x: float, y: float, wide: float, deep: float) -> str:
    return faded(0.35, oval(x, y, wide, deep, NIGHT))


def sun(x: float, y: float, radius: float) -> str:
    rings = (disc(x, y, radius * r, "none", PALE_GOLD, 0.5) for r in (1.14, 1.32))
    leaf = gradient("slant", "#FFF4C4", "#F3C65E", "#E39A36")
    return glow(x, y, radius * 3.6) + "".join(rings) + disc(x, y, radius, leaf)


def stars(seed: int, count: int, area: Area) -> str:
    points = scatter(seed, count, area)
    bright = "".join(moved(star(4, 3, 0.7), x, y) for x, y in points[::6])
    return beads(points, 0.5, PALE_GOLD) + path(bright, PALE_GOLD)


def mist(x: float, y: float, width: float, colour: str = PALE_GOLD) -> str:
    """Two drifting bands."""
    haze = gradient("across", colour + "00", colour + "70", colour + "50", colour + "00")
    bands = ((-0.5, 0, 0.8), (-0.2, 0.045, 0.75))
    return "".join(
        box((x + dx * width, y + dy * width, long * width, width / 34), width / 68, haze)
        for dx, dy, long in bands
    )


def curled_cloud(x: float, y: float, scale: float, colour: str = EGGSHELL) -> str:
    fill = gradient("down", colour, mix(colour, "#D98A3A", 0.5))
    tail = path(brush("M-78 17Q-20 10 30 16Q60 21 92 14", (0, 7, 8, 0)), fill, "#B5772C", 1)
    return at(x, y, tail, cloud(fill, "#B5772C", 1.5), scale=scale)


def waves(area: Area, radii: tuple[float, float], far: str, near: str) -> str:
    """Fish-scale waves, which grow as they come nearer."""
    left, top, width, height = area
    rows: list[str] = []
    y, rng = top, Random(7)
    while y < top + height + radii[1]:
        depth = min(1.0, (y - top) / height)
        radius = radii[0] + (radii[1] - radii[0]) * depth
        start = left - radius * (2 + len(rows) % 2 + rng.random() * 0.3)
        places = [start + 2 * radius * n for n in range(int(width / radius / 2) + 3)]
        water = mix(far, near, depth**0.55)

        def arcs(size: float, y: float = y, places: list[float] = places) -> str:
            arc = "M-1 0C-0.7 -0.85 0.7 -0.85 1 0"
            return "".join(moved(arc, x, y, size) for x in places)

        rows.append(
            box((left, y - 0.4, width, radius), 0, darker(water, 0.1))
            + path(arcs(radius), gradient("down", lighter(water, 0.09), darker(water, 0.1)))
            + line(arcs(radius), GOLD, 0.35 + 0.4 * depth, 0.5)
            + line(arcs(radius * 0.68) + arcs(radius * 0.36), GOLD, 0.3 + 0.25 * depth, 0.22)
        )
        y += radius * 0.46
    return "".join(rows)


def ripples(seed: int, count: int, area: Area, length: float, colour: str = GOLD) -> str:
    rng = Random(seed)
    wave = "M-1 0Q-0.5 -0.11 0 -0.02Q0.5 0.05 1 -0.03Q0.5 0.11 0 0.04Q-0.5 -0.04 -1 0Z"
    marks = (moved(wave, x, y, length * rng.uniform(0.4, 1)) for x, y in scatter(seed, count, area))
    return path("".join(marks), colour, opacity=0.55)


def rivers(courses: Sequence[tuple[str, Sequence[float]]]) -> str:
    """Each is a spine and its widths. All the banks come first, so that the waters join."""
    layers = ((7, 1, "#10200F"), (2.2, 1, "#E9C468"), (0, 1, "#1F6F78"), (0, 0.6, "#2A8688"))
    waters = (
        path(brush(spine, [width * share + margin for width in widths], 70), colour)
        for margin, share, colour in layers
        for spine, widths in courses
    )
    rng, wave = Random(1), "M-4 0Q-2 -1.6 0 0Q2 1.6 4 0"
    glints = (
        moved(wave, x + rng.uniform(-3, 3), y + rng.uniform(-2, 2), widths[-1] / 32)
        for spine, widths in courses
        for x, y in trace(spine, 30)[6:]
    )
    return "".join(waters) + line("".join(glints), PALE_GOLD, 0.5, 0.7)


def knoll(width: float, colour: str) -> str:
    """A rise in the ground, which fades into it."""
    brow = moved(
        "M-1 0C-0.6 -0.06 -0.45 -0.34 -0.05 -0.34C0.4 -0.34 0.55 -0.08 1 0", 0, 0, width / 2
    )
    shade = gradient("down", colour + "D0", colour + "50", colour + "00")
    return path(brow + "Z", shade) + path(brush(brow, (0, 0.5, 0.9, 0.5, 0), 24), GOLD, opacity=0.6)


def peak(seed: int, width: float, height: float, crown: str, foot: str, steep: float = 1.3) -> str:
    """A mountain in folds, standing on the origin. A `steep` under 1 makes a limestone tower."""
    rng = Random(seed)

    def fold(middle: float, wide: float, tall: float, shade: float) -> str:
        lean, ridge = rng.uniform(-0.16, 0.16), []
        for step in range(15):
            across = step / 7 - 1
            rise = max(0.0, math.cos(across * math.pi / 2)) ** steep * (1 - 0.25 * abs(across))
            rise *= 1 + rng.uniform(-0.13, 0.1) * (step != 7)
            ridge.append((middle + (across + lean * rise) * wide / 2, -rise * tall))
        top = darker(crown, shade)
        strata = "".join(
            smooth([(x, y + 2), (x + (middle - x) * 0.1, y * 0.7), (x + (x - middle) * 0.2, y / 3)])
            for x, y in ridge[4:11:2]
        )
        moss = [(x + rng.uniform(-2, 2), y + rng.uniform(1, 4)) for x, y in ridge[3:12] * 2]
        return (
            path(
                smooth(ridge) + "Z",
                gradient("down", top, mix(top, foot, 0.45), mix(top, foot, 0.8), foot, foot + "00"),
            )
            + line(strata, GOLD, 0.45, 0.4)
            + beads(moss, 0.8, darker(foot, 0.2))
            + path(brush(smooth(ridge[1:-1]), (0, 0.8, 1.3, 0.8, 0), 40), GOLD)
        )

    side = rng.choice((-1, 1))
    return (
        fold(0, width * 0.8, height, 0)
        + fold(side * width * 0.25, width * 0.55, height * rng.uniform(0.55, 0.7), 0.1)
        + fold(-side * width * 0.22, width * 0.5, height * rng.uniform(0.35, 0.48), 0.2)
    )


def far_hills(seed: int, area: Area, crown: str, foot: str) -> str:
    rng, (x, y, width, height) = Random(seed), area
    count = int(width / height * 1.5) + 2
    ridge = [
        (x + width * n / count, y + height * (rng.uniform(-0.3, 0.35) + n % 2 * 0.6))
        for n in range(1, count)
    ]
    outline = smooth([(x, y + height), *ridge, (x + width, y + height)])
    return path(outline + "Z", gradient("down", crown, foot)) + line(outline, GOLD, 0.5, 0.55)


def paddies(seed: int, across: int, down: int, cell: float) -> str:
    """A patchwork of rice fields around the origin, green and ripe."""
    rng = Random(seed)
    corners = {
        (i, j): (
            (i - across / 2 + (j - down / 2) * -0.4 + rng.uniform(-0.16, 0.16)) * cell,
            (j - down / 2 + math.sin(i * 0.9) * 0.3 + rng.uniform(-0.1, 0.1)) * cell * 0.46,
        )
        for i in range(across + 1)
        for j in range(down + 1)
    }
    fields = []
    for i, j in corners:
        outside = math.hypot((i + 0.5) / across - 0.5, (j + 0.5) / down - 0.5) > 0.53
        if i == across or j == down or outside:
            continue
        a, b, c, d = (corners[i + di, j + dj] for di, dj in ((0, 0), (1, 0), (1, 1), (0, 1)))
        crop = rng.choice(("#D9A93E", "#B98F30", "#6E8F3A", "#3F7C48", "#2D6A48", "#8FA03C"))
        rows = zip(trace(polyline((a, d)), 5), trace(polyline((b, c)), 5), strict=True)
        shoots = [point for row in list(rows)[1:-1] for point in trace(polyline(row), 8)[1:-1]]
        fields.append(
            path(polygon((a, b, c, d)), gradient("slant", crop, darker(crop, 0.3)), "#1D2416", 1.1)
            + line("".join(moved("M0 0.6L0 -0.9", *p) for p in shoots), lighter(crop, 0.5), 0.5)
        )
    return "".join(fields)


def terraces(seed: int, width: float, steps: int) -> str:
    """A hill cut into rice terraces, standing on the origin."""
    rng, parts = Random(seed), []
    bumps = [rng.uniform(0.84, 1.12) for _ in range(10)]
    for step in range(steps):
        reach, lift = width / 2 * (1 - step / (steps + 0.6)), -step * width / 24
        edge = [polar(reach * bumps[n % 10], n * 36) for n in range(10)]
        edge = [(x, y * 0.3 + lift) for x, y in edge]
        start = (edge[0][0] + edge[-1][0]) / 2, (edge[0][1] + edge[-1][1]) / 2
        outline = smooth([start, *edge, start])
        crop = ("#C99E38", "#7F9A3C", "#E0B54C", "#4C8546")[step % 4]
        parts.append(path(moved(outline, 0, width / 34), "#1D2A1A"))
        parts.append(path(outline, gradient("across", crop, darker(crop, 0.35)), PALE_GOLD, 0.5))
    return "".join(parts)


def firework(x: float, y: float, radius: float, colour: str) -> str:
    sparks = "".join(
        moved(
            polygon(
                ((0, -near), (-radius / 34, -far * 0.92), (0, -far), (radius / 34, -far * 0.92))
            ),
            x,
            y,
            turn=turn,
        )
        for n in range(36)
        for near, far, turn in [(radius * (0.14, 0.4)[n % 2], radius * (0.62, 0.92)[n % 2], n * 10)]
    )
    tips = [(x + dx, y + dy) for dx, dy in (polar(radius, n * 20) for n in range(18))]
    return (
        glow(x, y, radius * 1.4, colour, "70")
        + path(sparks, colour)
        + beads(tips, radius / 30, PALE_GOLD)
    )
