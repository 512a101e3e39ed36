"""The lettered title and the app icon."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from tools.art.geometry import Point, polygon, trace
from tools.art.indices import SUIT_SHAPES, pip, rank_letter
from tools.art.motifs import blossom, drum, lotus
from tools.art.palette import BRONZE, DEEP_RED, GOLD, NIGHT, PALE_GOLD, RED, VERMILION
from tools.art.svg import (
    GILT,
    at,
    box,
    document,
    faded,
    gradient,
    path,
    transformed,
)

_NIB = (19, -10)
_E = "M8 302C56 302 92 282 90 250C86 206 4 214 2 298C2 378 74 386 126 326"
_N_STEM = "M0 228L0 364"
_N_ARCH = "M4 304C26 228 98 196 98 266L98 334C98 378 132 374 160 330"
_CIRCUMFLEX = ("M14 182L50 142", "M50 142L84 182")
_EVEN = (1.0, 1.0)

# Each stroke of the pen: where it starts from the left, its path, and the pressure along it.
_STROKES: tuple[tuple[float, str, Sequence[float]], ...] = (
    (0, "M74 196C18 160 52 92 140 92C220 92 300 124 372 72", (0.1, 1.1, 1.6, 1.7, 1.5, 0.2)),
    (0, "M204 110L204 290C204 386 120 396 92 340", (1.2, 1.35, 1.3, 1, 0.3)),
    (296, "M0 228L0 334C0 378 36 374 66 330", (1, 1, 1, 0.5)),
    (372, _E, (0.6, 0.9, 1, 1.1, 1, 0.5)),
    *((372, stroke, (0.55, 0.55)) for stroke in _CIRCUMFLEX),
    (372, "M104 140L140 92", (0.2, 1.1)),
    (526, _N_STEM, _EVEN),
    (526, _N_ARCH, (0.7, 1, 1, 1, 0.4)),
    (
        0,
        "M884 142C912 76 790 44 782 170L780 300C778 350 764 376 734 386",
        (0.3, 1, 1.3, 1.35, 1.2, 0.7),
    ),
    (0, "M734 386C800 346 850 436 980 440C1060 442 1130 432 1186 402", (0.6, 1.5, 1.6, 1.1, 0.1)),
    (872, _E, (0.6, 0.9, 1, 1.1, 1, 0.5)),
    *((872, stroke, (0.55, 0.55)) for stroke in _CIRCUMFLEX),
    (1026, _N_STEM, _EVEN),
    (1026, _N_ARCH, (0.7, 1, 1, 1, 0.4)),
)


def _pen(left: float, spine: str, pressures: Sequence[float]) -> str:
    """The ink that a broad nib leaves along a path."""
    points = trace(spine, 8 + 12 * spine.count("C") * 2)
    edges: list[tuple[Point, Point]] = []
    for i, (x, y) in enumerate(points):
        knot, t = divmod(i / len(points) * (len(pressures) - 1), 1)
        low, high = pressures[int(knot) : int(knot) + 2]
        dx, dy = (reach * (low + (high - low) * t * t * (3 - 2 * t)) for reach in _NIB)
        edges.append(((left + x + dx, y + dy), (left + x - dx, y - dy)))

    def forwards(i: int) -> bool:
        (ax, ay), (bx, by) = points[i], points[i + 1]
        return (bx - ax) * _NIB[1] < (by - ay) * _NIB[0]

    # The ribbon twists where the pen moves along its own edge. Winding every run the same way
    # stops crossing strokes from cancelling each other.
    starts = [next(run) for _, run in groupby(range(len(points) - 1), forwards)]
    ink = ""
    for start, end in pairwise([*starts, len(points) - 1]):
        upper, lower = zip(*edges[start : end + 1], strict=True)
        ring = [*upper, *reversed(lower)]
        ink += polygon(ring if forwards(start) else ring[::-1])
    return ink


def title() -> str:
    ink = "".join(_pen(*stroke) for stroke in _STROKES) + "M298 142L322 168L298 194L274 168Z"

    def layer(x: float, y: float, paint: str, width: float, opacity: float = 1) -> str:
        return at(x, y, path(ink, paint, paint, width, opacity))

    leaf = gradient("down", "#FFF8D8", "#FFE9A0", "#F3C75A", "#DE9F30", "#F6D070")
    lettering = transformed(
        "translate(62 -12) skewX(-9)",
        layer(2, 16, NIGHT, 62, 0.18),
        layer(2, 9, BRONZE, 50),
        layer(0, 3, GOLD, 50),
        layer(2, 8, "#45090D", 42),
        layer(0, 3, "#6E1015", 42),
        layer(2, 7, "#8A5416", 13),
        layer(1, 3.5, "#B9791F", 13),
        layer(-1, -1.5, "#FFFBE8", 13),
        layer(0, 0.5, leaf, 11),
    )
    flowers = ((1090, 140, 3.6, 10), (1150, 176, 2.3, 40), (1144, 104, 1.7, 0))
    sprig = (at(x, y, blossom(GILT, RED, DEEP_RED), scale=s, turn=a) for x, y, s, a in flowers)
    return document(1260, 500, lettering, *sprig)


def icon() -> str:
    """The 2 of hearts, the highest card, before a bronze drum."""

    def blank(fill: str) -> str:
        shadow = faded(0.35, box((-112, -146, 228, 312), 28, NIGHT))
        return shadow + box((-110, -152, 220, 304), 24, fill, BRONZE, 3)

    lacquer = gradient("lit", VERMILION, "#A3201F", "#5E0F14")
    return document(
        512,
        512,
        box((20, 20, 472, 472), 104, lacquer),
        at(256, 256, faded(0.55, drum(GOLD)), scale=2.14),
        box((26, 26, 460, 460), 98, "none", GILT, 12),
        at(204, 260, blank(PALE_GOLD), at(-62, -96, pip("S"), scale=0.6), turn=-16),
        at(
            290,
            262,
            blank(gradient("down", "#FFFFFF", "#FAF3E3")),
            at(-62, -124, rank_letter("2", "H", 1, 12), scale=1.3),
            at(4, 48, path(SUIT_SHAPES["H"], gradient("lit", "#EE3D32", "#B81A1C")), scale=1.8),
            at(4, 66, lotus(GILT, DEEP_RED, 2.4), scale=0.9),
            turn=9,
        ),
    )
