"""The shapes of tables, and what they are made of. Each is calm enough to read cards against."""

import math

import numpy as np

from tools.art.geometry import Point, polygon, polyline, trace
from tools.art.palette import INK, darker, lighter
from tools.art.scenery.coats import HEIGHT, LEFT, RIGHT, Ink, Lamp, Pixels, noise, rgb
from tools.art.svg import line, path

_SEATS = 384  # opponents sit this far from the middle, so the edge is the game's own up to here


def edge_at(x: float) -> float:
    return HEIGHT / 3 + 0.08 * x * x / HEIGHT


def edge(side: list[Point], inset: float, count: int = 0) -> list[Point]:
    """From the near left, round the far side, to the near right. A `count` spaces them evenly."""
    half = [(x, edge_at(x)) for x in range(0, _SEATS + 1, 24)] + side
    whole = [(-x, y) for x, y in half[:0:-1]] + half
    inner = []
    for n, (x, y) in enumerate(whole):
        (ax, ay), (bx, by) = whole[max(n - 1, 0)], whole[min(n + 1, len(whole) - 1)]
        step = inset * (y + 250) / 450 / math.hypot(bx - ax, by - ay)
        inner.append((x - (by - ay) * step, y + (bx - ax) * step * 0.5))
    return trace(polyline(inner), count) if count else inner


def _curve(*controls: Point, steps: int = 12) -> list[Point]:
    (ax, ay), (bx, by), (cx, cy) = controls
    return [
        (
            (1 - t) ** 2 * ax + 2 * t * (1 - t) * bx + t * t * cx,
            (1 - t) ** 2 * ay + 2 * t * (1 - t) * by + t * t * cy,
        )
        for t in (n / steps for n in range(1, steps + 1))
    ]


_CORNER = (_SEATS, edge_at(_SEATS))
SQUARE = [*_curve(_CORNER, (414, 223), (440, 256), steps=6), (730, 640)]
ROUND = [
    *_curve(_CORNER, (470, 230), (560, 300)),
    *_curve((560, 300), (720, 430), (690, 640)),
]


SIDE_LAMPS = [Lamp(x, 345, 100, 80, "#FFF0D8", 0.16) for x in (-395, 395)]
"""They pick out whatever lies on each side of a table."""


def outline(side: list[Point], inset: float = 0) -> str:
    return polygon(edge(side, inset))


def border(side: list[Point], inset: float, colour: str, width: float, opacity: float = 1) -> str:
    """A line that follows the table's edge."""
    return line(polyline(edge(side, inset)), colour, width, opacity)


def band(side: list[Point], outer: float, inner: float, fill: str, opacity: float = 1) -> str:
    return path(polygon(edge(side, outer) + edge(side, inner)[::-1]), fill, opacity=opacity)


def rim(side: list[Point], width: float, colour: str) -> str:
    """A raised edge, which catches the light."""
    return (
        band(side, width, width + 5, INK, 0.3)
        + band(side, 0, width, colour)
        + border(side, width * 0.4, lighter(colour, 0.45), 1.4, 0.7)
        + border(side, width, darker(colour, 0.6), 1.1)
        + border(side, 0, INK, 1.4)
    )


def shadow_of(side: list[Point], softness: float = 14) -> Ink:
    return Ink(path(outline(side, -softness), "#0C0608", opacity=0.7), blur=softness)


def floor_from(y: float) -> str:
    return polygon(((LEFT, y), (RIGHT, y), (RIGHT, HEIGHT), (LEFT, HEIGHT)))


def _dyed(field: Pixels, *colours: str) -> Pixels:
    """Colour a field that runs from -1 to 1."""
    stops, places = np.array([rgb(colour) for colour in colours]), np.linspace(-1, 1, len(colours))
    return np.stack([np.interp(field, places, c) for c in stops.T], axis=-1).astype(np.float32)


def _groove(distance: Pixels, every: float, width: float) -> Pixels:
    """1 in the middle of each groove, and 0 between them."""
    return np.asarray(np.exp(-((((distance + every / 2) % every - every / 2) / width) ** 2)))


def _wood(across: Pixels, along: Pixels) -> Pixels:
    """Its grain runs across."""
    drift = along + 9 * noise(10, across / 190, along / 60)
    fine = noise(11, across / 150, drift / 3.2) + 0.6 * noise(12, across / 30, drift / 2)
    return 0.11 * fine + 0.13 * noise(13, across / 420, drift / 22)


def sedge(u: Pixels, v: Pixels) -> Pixels:
    """Stems, woven over and under strings of jute, in bands of paler and darker straw."""
    row = np.floor(v / 8)
    over = np.sin(np.pi * (u / 11 + row))
    stems = np.abs(np.sin(np.pi * v / 8)) ** 0.6 * (0.62 + 0.38 * over)
    field = 0.66 * stems + 0.09 * noise(20, u / 400, row) + 0.07 * (row % 16 < 8) - 0.3
    return _dyed(field, "#403018", "#6C562E", "#987E48")


def planks(u: Pixels, v: Pixels) -> Pixels:
    """Boat paint, worn through to the wood along the joints."""
    plank = np.floor((v + 20) / 118)
    grain = _wood(u + 700 * plank, v)
    paint = _dyed(grain + 0.14 * np.sin(plank * 2.4), "#123E48", "#1F6670", "#3A8A8C")
    wear = noise(21, u / 90 + 9 * plank, v / 9) * 0.5 + noise(22, u / 14, v / 3) * 0.25
    bare = ((wear + 1.1 * _groove(v + 20, 118, 13) + (u / 800) ** 2 - 1.25) * 3).clip(0, 0.8)
    paint += (_dyed(grain, "#3A2616", "#6E5434", "#96784C") - paint) * bare[..., None]
    joints = 1 - 0.55 * _groove(v + 20, 118, 2.6) + 0.16 * _groove(v + 15, 118, 2)
    return np.asarray(paint * joints[..., None])


def plastic(u: Pixels, v: Pixels) -> Pixels:
    field = 0.05 * noise(23, u / 2, v / 3) + 0.05 * noise(24, u / 120, v / 120)
    scuffs = (noise(25, (u + v) / 70, (u - 2 * v) / 3) + noise(26, u / 150, v / 150) - 1.7).clip(0)
    return _dyed(field + 0.3 * scuffs, "#14345C", "#1E4E80", "#4A7CA8")


def marble(u: Pixels, v: Pixels) -> Pixels:
    """Clouded, with three sets of veins that run the same way."""
    sizes = enumerate((240, 110, 50, 22, 9))
    swirl = sum(noise(27 + n, u / size, v / size) * size / 240 for n, size in sizes)
    field = 0.13 * swirl + 0.05 * noise(32, u / 4, v / 6) - 0.2
    for n, (every, sharpness, strength) in enumerate(
        ((150, 3, 0.2), (95, 9, 0.22), (43, 12, 0.13))
    ):
        vein = np.abs(np.sin((u + 0.8 * v + 46 * swirl) / every + n))
        field += strength * np.exp(-vein * sharpness) * (1 + 0.5 * noise(n, u / 90, v / 90))
    return _dyed(field, "#14302A", "#2C564A", "#6A9484")


def brocade(u: Pixels, v: Pixels) -> Pixels:
    field = 0.09 * noise(33, u / 1.5, v / 12) + 0.12 * noise(34, u / 130, v / 420)
    return _dyed(field, "#2E1430", "#4C2448", "#724066")


def ironwood(u: Pixels, v: Pixels) -> Pixels:
    plank = np.floor(u / 210 + 0.5)
    field = 1.3 * _wood(v + 500 * plank, u * 0.7) + 0.1 * np.sin(plank * 2.4)
    return _dyed(field - 0.8 * _groove(u + 105, 210, 1.3), "#2A1A12", "#543624", "#7C5638")


def bamboo_weave(u: Pixels, v: Pixels) -> Pixels:
    """Flat strips in a twill, two over and two under."""
    a, b = (u + v) / 30, (u - v) / 30
    over = (np.floor(a) + np.floor(b)) % 4 < 2
    strip, length = np.where(over, a, b), np.where(over, b, a)
    field = 0.5 * np.abs(np.sin(np.pi * strip)) ** 0.35 + 0.2 * over - 0.5
    field += 0.08 * noise(35, np.floor(strip) * 3, length / 9) + 0.05 * noise(
        36, strip * 7, length / 2
    )
    return _dyed(field, "#46381C", "#7E683A", "#AC9052")


def vinyl(u: Pixels, v: Pixels) -> Pixels:
    field = 0.1 * noise(37, u / 2.2, v / 3.4) + 0.04 * noise(38, u / 90, v / 90)
    return _dyed(field, "#2C3C50", "#465C74", "#68809A")


def red_silk(u: Pixels, v: Pixels) -> Pixels:
    creases = _groove(u + 260, 520, 5) - _groove(u + 250, 520, 7) + _groove(v + 130, 520, 7)
    field = 0.07 * noise(39, u / 24, v / 2) + 0.1 * noise(40, u / 110, v / 380) + 0.1 * creases
    return _dyed(field, "#480A12", "#74121A", "#A02622")


def terracotta(u: Pixels, v: Pixels) -> Pixels:
    field = 0.25 * noise(41, np.floor(u / 90), np.floor(v / 90)) + 0.1 * noise(42, u / 9, v / 14)
    joints = np.maximum(_groove(u, 90, 2), _groove(v, 90, 4))
    return _dyed(field - joints, "#3A1A10", "#8A4226", "#B0643A")


def flagstones(u: Pixels, v: Pixels) -> Pixels:
    u = u + 40 * np.floor(v / 80)
    field = 0.2 * noise(43, np.floor(u / 80), np.floor(v / 80)) + 0.1 * noise(44, u / 6, v / 9)
    joints = np.maximum(_groove(u, 80, 1.6), _groove(v, 80, 3.4))
    return _dyed(field - joints, "#2A2624", "#665C52", "#8C8070")


def cement_tiles(u: Pixels, v: Pixels) -> Pixels:
    """Gạch bông: a flower of four petals on each tile, and a diamond where they meet."""
    a, b = np.abs(u % 64 - 32), np.abs(v % 64 - 32)
    petals = 17 - np.maximum(np.hypot(a - 20, b - 4), np.hypot(a - 4, b - 20))
    pattern = np.maximum(petals - 0.5, a + b - 50).clip(0, 1)
    joints = np.maximum(_groove(u, 64, 1), _groove(v, 64, 2))
    return _dyed(0.6 - pattern - 0.7 * joints, "#3A1410", "#7A4430", "#A89470")


def concrete(u: Pixels, v: Pixels) -> Pixels:
    field = 0.08 * noise(45, u / 4, v / 6) + 0.2 * noise(46, u / 90, v / 120)
    return _dyed(field, "#4A4444", "#7A7068", "#9A9084")
