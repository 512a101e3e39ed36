"""The lettered title and the app icon."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from tools.art.geometry import Point, moved, polygon, trace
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
    taper,
    transformed,
)

_NIB = (16, -8)
_E = "M6 306C56 306 98 284 96 250C92 204 4 212 2 298C2 380 80 386 132 328"
_N_ARCH = "M4 304C26 228 98 196 98 266L98 334C98 378 130 374 156 334"

# A stroke of the pen: how far from the left it starts, its path, and the pressure along it.
Stroke = tuple[float, str, Sequence[float]]


def _en(left: float) -> list[Stroke]:
    """The "ên" that both words end in."""
    return [
        (left, _E, (0.4, 0.8, 1, 1.15, 1, 0.4)),
        (left, "M22 178L58 140", (0.3, 0.7)),
        (left, "M58 140L88 178", (0.7, 0.45)),
        (left + 164, "M0 226L0 366", (1.05, 1.05)),
        (left + 164, _N_ARCH, (0.6, 1, 1.05, 1.05, 0.2)),
    ]


_STROKES: list[Stroke] = [
    (0, "M46 176C0 140 40 84 124 84C200 84 270 112 338 66", (0.1, 1, 1.6, 1.8, 1.5, 0.1)),
    (0, "M172 104L172 320C172 350 168 368 146 372", (1.4, 1.45, 1.45, 1.45, 0.8)),
    (270, "M0 226L0 334C0 378 40 376 76 328", (1.05, 1.05, 1.05, 0.4)),
    *_en(356),
    (356, "M114 148L144 98", (0.2, 1.1)),
    (
        0,
        "M872 132C900 66 782 38 774 166L772 300C770 350 758 374 730 386",
        (0.2, 1, 1.4, 1.45, 1.3, 0.6),
    ),
    (0, "M730 386C800 356 850 442 980 446C1050 448 1120 438 1170 414", (0.6, 1.3, 1.5, 1, 0.05)),
    *_en(864),
]


def _pen(left: float, spine: str, pressures: Sequence[float]) -> str:
    """The ink that a broad nib leaves along a path."""
    points = trace(spine, 6 + 26 * spine.count("C"))
    edges: list[tuple[Point, Point]] = []
    for i, (x, y) in enumerate(points):
        knot, t = divmod(i / (len(points) - 0.99) * (len(pressures) - 1), 1)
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
    dot = moved(SUIT_SHAPES["D"], 270, 168, 0.46)
    ink = "".join(_pen(*stroke) for stroke in _STROKES) + dot

    # The plate also fills the gaps between letters, where its rim would leave specks.
    plate = ink + (
        "M170 100L290 90C290 160 340 190 400 160L462 150Q460 226 520 232L600 240L610 356L170 356Z"
        "M790 120L830 80L870 110L920 150Q950 226 1020 232"
        "L1110 240L1130 340L1150 420L980 440L770 370Z"
    )

    def layer(x: float, y: float, outline: str, paint: str, width: float) -> str:
        return at(x, y, path(outline, paint, paint, width))

    leaf = gradient("down", "#FFFBE4", "#FFECAA", "#F6CC60", "#E2A233", "#F8D678")
    lettering = transformed(
        "translate(78 -6) skewX(-9)",
        layer(1, 5, plate, gradient("down", PALE_GOLD, GOLD, BRONZE), 54),
        layer(1, 4, plate, "#480A0F", 43),
        layer(2, 6, ink, "#9A5C16", 9),
        layer(0, 0, ink, leaf, 9),
    )
    twig = taper("M960 230C1030 160 1100 120 1180 122", BRONZE, 11, 7, 3)
    flowers = (
        (1072, 148, 3.5, 10),
        (1136, 116, 2.4, 40),
        (1146, 168, 1.8, 0),
        (1180, 122, 1.1, 20),
    )
    petals = gradient("glow", "#F0A030", "#FFD95A", "#FFF0B0")
    sprig = (at(x, y, blossom(petals, RED, DEEP_RED), scale=s, turn=a) for x, y, s, a in flowers)
    return document(1260, 500, twig, lettering, *sprig)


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
