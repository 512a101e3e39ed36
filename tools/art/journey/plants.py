"""Trees and other plants, each growing from the origin."""

import math
from itertools import pairwise
from random import Random

from tools.art.geometry import Point, brush, moved, polar, polygon, polyline, trace
from tools.art.motifs import FIVE_PETALS, lotus, petal
from tools.art.palette import EGGSHELL, GOLD, INK, PALE_GOLD, darker, lighter
from tools.art.svg import at, beads, gradient, line, oval, path, taper

FOLIAGE, BARK = "#2F8458", "#4A2616"


def _leaves(colour: str) -> str:
    return gradient("down", lighter(colour, 0.22), colour, darker(colour, 0.45))


def _frond(spine: str, colour: str) -> str:
    points, blades = trace(spine, 15), []
    for n, ((x, y), (to_x, to_y)) in enumerate(pairwise(points[1:])):
        size = 7.5 * math.sin((n + 2.5) / 16.5 * math.pi)
        heading = math.degrees(math.atan2(to_x - x, y - to_y))
        for side in (-48, 48):
            dx, dy = polar(size, heading + side)
            blades.append(polygon(((x, y), (x + dx, y + dy + size * 0.3), (to_x, to_y))))
    return path("".join(blades), colour, colour, 0.4) + line(spine, GOLD, 0.45)


def palm(lean: float = 8, colour: str = FOLIAGE) -> str:
    """A coconut palm, 70 high."""
    trunk = f"M0 0Q{lean * 0.1:g} -30 {lean:g} -54"
    spines = ["Q-16 2 -19 19", "Q15 2 18 20", "Q-18 -9 -29 6", "Q19 -9 30 7"]
    spines += ("Q-13 -18 -27 -11", "Q14 -18 28 -10", "Q-3 -16 -13 -22", "Q4 -17 14 -22")
    fronds = (_frond("M0 0" + s, darker(colour, 0.42 - 0.06 * n)) for n, s in enumerate(spines))
    rings = "".join(moved("M-1.2 0L1.2 0.4", x, y) for x, y in trace(trunk, 14))
    return (
        path(brush(trunk, (4.6, 3, 2.4)), "#8A5526", INK, 0.4)
        + line(rings, GOLD, 0.5)
        + at(lean, -54, *fronds, beads(((-2, 2.5), (2, 3), (0, 0.5)), 1.9, GOLD, INK))
    )


def banana(colour: str = "#4F9A4A") -> str:
    """40 high."""
    spines = ("Q-14 -8 -23 4", "Q14 -9 23 3", "Q-8 -20 -21 -17", "Q9 -21 21 -18", "Q-2 -16 3 -28")
    leaves = (
        path(brush("M0 0" + s, (1, 7, 8, 0)), _leaves(darker(colour, 0.3 - 0.07 * n)), INK, 0.4)
        + line("M0 0" + s, PALE_GOLD, 0.5)
        for n, s in enumerate(spines)
    )
    return taper("M0 0L0 -16", "#7C8F3C", 4.5, 2.6) + at(0, -14, *leaves)


def bamboo(seed: int) -> str:
    """A clump, 65 high."""
    rng, stems, leaves = Random(seed), [], ["", ""]
    for n in range(7):
        spread = (n - 3) * 8 + rng.uniform(-3, 3)
        stem = f"M{n - 3} 0Q{spread * 0.2:.1f} -42 {spread:.1f} {abs(spread) * 0.6 - 66:.1f}"
        stems.append(stem)
        for x, y in trace(stem, 12)[4:]:
            for layer in (0, 1, 0):
                leaves[layer] += moved(petal(9, 1.5), x, y, turn=rng.uniform(70, 290))
    return (
        path(leaves[0], darker(FOLIAGE, 0.25))
        + line("".join(stems), "#B9A043", 0.9)
        + path(leaves[1], "#B5B548")
    )


def tree(seed: int, colour: str = FOLIAGE, fleck: str = GOLD) -> str:
    """A broad shade tree, 48 high."""
    rng = Random(seed)
    crowns = ((-3, -38), (11, -34), (-14, -30), (19, -24), (-21, -21), (3, -25))
    parts = [
        taper("M0 0Q2 -10 -1 -24", BARK, 7, 3.6, 3),
        line("M0 -9L-13 -21M1 -11L14 -23", BARK, 2),
    ]
    for x, y in crowns:
        puff = (
            "M-11 3C-15 -1 -11 -6 -7 -5C-7 -11 2 -12 4 -7"
            "C10 -10 14 -3 11 0C14 5 6 7 3 5C-1 8 -8 7 -11 3Z"
        )
        flecks = [(x + rng.uniform(-9, 9), y + rng.uniform(-6, 2)) for _ in range(13)]
        parts += [path(moved(puff, x, y), _leaves(colour), darker(colour, 0.6), 0.5)]
        parts += [beads(flecks, 0.6, fleck)]
    return "".join(parts)


def grove(seed: int, colour: str) -> str:
    """A few treetops seen from afar, 36 wide."""
    rng, parts = Random(seed), []
    puff = "M-6 2C-9 -1 -6 -5 -4 -4C-4 -9 3 -9 3.6 -5C8 -6 9 0 6 2Q0 4 -6 2Z"
    for x, y in ((-4, -7), (6, -6), (-11, -2), (12, -1), (0, 0)):
        place, tint = (
            (x + rng.uniform(-2, 2), y + rng.uniform(-1, 1)),
            darker(colour, rng.uniform(0, 0.3)),
        )
        flecks = [(place[0] + rng.uniform(-4, 4), place[1] + rng.uniform(-5, -1)) for _ in range(4)]
        parts += [path(moved(puff, *place, rng.uniform(0.8, 1.1)), _leaves(tint), "#0E1E14", 0.4)]
        parts += [beads(flecks, 0.4, GOLD)]
    return "".join(parts)


def pine(colour: str = "#1F6B54") -> str:
    """24 high."""
    tier = "M0 -11Q2 -4 8 0Q0 2.5 -8 0Q-2 -4 0 -11Z"
    tiers = (
        path(moved(tier, 0, -3 - 5.5 * n, 1 - 0.18 * n), _leaves(colour), GOLD, 0.3)
        for n in range(3)
    )
    return line("M0 0L0 -5", BARK, 1.6) + "".join(tiers)


def flowering(seed: int, colour: str, heart: str = "#C9502A", flower: float = 0.26) -> str:
    """An apricot or a peach tree in bloom, 60 high."""
    rng, boughs = Random(seed), []
    buds: list[Point] = []

    def grow(x: float, y: float, heading: float, length: float, girth: float) -> None:
        (dx, dy), (bend_x, bend_y) = (
            polar(length, heading),
            polar(length / 2, heading + rng.uniform(-35, 35)),
        )
        bough = moved(f"M0 0Q{bend_x:.1f} {bend_y:.1f} {dx:.1f} {dy:.1f}", x, y)
        boughs.append(path(brush(bough, (girth, girth * 0.62), 7), BARK, GOLD, 0.15))
        if girth < 3:
            buds.extend(
                (a + rng.uniform(-3, 3), b + rng.uniform(-3, 3)) for a, b in trace(bough, 3)[1:]
            )
        for turn in (-38, 2, 40)[:: 1 if girth > 2.5 else 2] if girth > 1.2 else ():
            grow(
                x + dx,
                y + dy,
                heading + turn + rng.uniform(-14, 14),
                length * rng.uniform(0.68, 0.9),
                girth * 0.6,
            )

    grow(0, 0, rng.uniform(-8, 8), 19, 5.2)
    petals = [
        "".join(moved(FIVE_PETALS, x, y, flower, rng.uniform(0, 72)) for x, y in buds[n::2])
        for n in (0, 1)
    ]
    return (
        "".join(boughs)
        + path(petals[0], darker(colour, 0.16))
        + path(petals[1], lighter(colour, 0.2))
        + beads(buds, round(flower * 2, 1), heart)
    )


def willow(seed: int, width: float, length: float) -> str:
    """Strands that hang from a line to the right of the origin."""
    rng, strands, leaves = Random(seed), "", ["", ""]
    for n in range(int(width / 7)):
        x, drop = n * 7 + rng.uniform(-2, 2), length * rng.uniform(0.45, 1) * (1 - n * 4.5 / width)
        strand = f"M{x - 8:.1f} 0Q{x + 3:.1f} {drop * 0.3:.1f} {x:.1f} {drop:.1f}"
        strands += strand
        for m, (a, b) in enumerate(trace(strand, int(drop / 4) + 2)):
            leaves[rng.random() < 0.35] += moved(petal(8, 1.6), a, b, turn=(152, 208)[m % 2])
    return line(strands, "#8C8A38", 0.5) + path(leaves[0], "#2F7048") + path(leaves[1], "#C2B34A")


def reeds(places: list[Point], colour: str = GOLD, scale: float = 1) -> str:
    tuft = polyline(((-3, -4), (0, 0), (-1, -6))) + polyline(((1.4, -6.5), (0, 0), (3.4, -3.6)))
    return line("".join(moved(tuft, x, y, scale) for x, y in places), colour, 0.5 * scale, 0.6)


def lotus_clump() -> str:
    """Leaves on the water and two flowers, 50 wide."""
    pads = (
        oval(x, y, r, r * 0.36, _leaves("#3C9160"), GOLD, 0.4)
        + line(moved("M-0.8 0L0.8 0M-0.5 -0.24L0.5 0.24M-0.5 0.24L0.5 -0.24", x, y, r), GOLD, 0.3)
        for x, y, r in ((4, -3, 10), (-15, 0, 11), (17, 2, 9), (0, 5, 12))
    )
    blush = gradient("down", "#E4607E", "#FBD3D3", EGGSHELL)
    return (
        "".join(pads)
        + line("M-6 1Q-8 -8 -6 -13M10 0Q13 -10 12 -19", "#7FA84A", 0.9)
        + at(-6, -12, lotus(blush, "#9A2A48", 1.6), scale=0.2)
        + at(12, -18, path(petal(9, 4), blush, "#9A2A48", 0.3))
    )
