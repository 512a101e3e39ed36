"""Court dress, in the coordinates of the head. The hem slants to meet the card's sash."""

from collections.abc import Callable

from tools.art.geometry import Point, lattice, moved, spiral, stamped, star, symmetric, trace
from tools.art.motifs import FIVE_PETALS, blossom, cloud, dragon, lac_bird, sun
from tools.art.palette import (
    BLUE,
    BRONZE,
    DEEP_RED,
    EGGSHELL,
    GOLD,
    INK,
    JADE,
    PALE_GOLD,
    RED,
    WHITE,
    darker,
)
from tools.art.svg import (
    GILT,
    at,
    beads,
    box,
    cord,
    disc,
    inked,
    line,
    pair,
    path,
    shaded,
)

# Draws the figure of a silk at each of the places.
Weave = Callable[[list[Point]], str]

BROAD = (
    "M-14 42C-26 52 -52 52 -64 60C-78 70 -86 86 -90 101L86 125C84 100 78 70 64 60"
    "C52 52 26 52 14 42L0 52Z"
)
SLENDER = (
    "M-13 44C-22 54 -42 54 -53 61C-66 70 -72 88 -76 103L74 123C72 100 66 70 53 61"
    "C42 54 22 54 13 44L0 52Z"
)


def flowers(colour: str) -> Weave:
    petals = moved(FIVE_PETALS, 0, 0, 0.46)
    return lambda places: path(stamped(petals, places), colour) + beads(places, 1.1, DEEP_RED)


def coins(colour: str) -> Weave:
    hole = star(4, 3.6, 1.3)
    return lambda places: beads(places, 4, "none", colour) + path(stamped(hole, places), colour)


def curls(colour: str) -> Weave:
    return lambda places: line(stamped(spiral(4, 1.3), places), colour, 1.2)


def lozenges(colour: str) -> Weave:
    return lambda places: path(stamped("M0 -6L5 0L0 6L-5 0Z", places), colour)


def scales(places: list[Point]) -> str:
    scale = "M-7 -1C-7 9 7 9 7 -1Q1 -2 0 -8Q-1 -2 -7 -1Z"
    return path(stamped(scale, places), "#B9C4D6", INK, 0.9)


def cloth(outline: str, colour: str, weave: Weave, step: float = 19) -> str:
    """A robe of figured silk, with the seams of its sleeves."""
    seams = pair(line("M50 74Q46 92 48 106", darker(colour, 0.55), 1.4))
    return inked(outline, shaded(colour), 1.8) + weave(lattice(outline, step, 5)) + seams


def standing_collar(colour: str) -> str:
    """The high collar of an áo dài."""
    return inked(symmetric("M0 45Q8 44 13 39L16 49Q9 56 0 56"), colour, 1.3) + line("M0 46L0 55")


def buttoned(colour: str) -> str:
    flap = "M0 56C-8 64 -26 62 -38 80L-40 106"
    return (
        cord(flap, colour, 2.4)
        + beads(trace(flap, 6)[:-1], 2.8, GOLD, INK)
        + standing_collar(colour)
    )


def crossed(colour: str, dots: str) -> str:
    """Áo giao lĩnh, the left lapel over the right."""
    under, over = "M-17 48Q-10 66 4 76", "M17 48C10 72 -14 88 -30 106"
    return (
        inked("M-13 44Q0 58 13 44L12 62L0 76L-12 62Z", EGGSHELL, 1.1)
        + cord(under, colour, 9)
        + cord(over, colour, 9)
        + beads(trace(over, 9) + trace(under, 5)[:3], 1.8, dots)
    )


def necklace() -> str:
    strings = trace("M-17 53C-18 80 18 80 17 53", 13) + trace("M-23 55C-26 98 26 98 23 55", 18)
    return standing_collar(GILT) + beads(strings, 2.4, WHITE, INK) + disc(0, 91, 5, JADE, GOLD, 2)


def square_collar() -> str:
    """Áo nhật bình, with its rectangular collar and stripes of the five elements."""
    band = symmetric("M0 60L9 54L13 43L30 52L28 111L0 111")
    stripes = "".join(
        line(f"M{62 + i * 2.6} {77 + i * 5}L50 {86 + i * 5}", colour, 4)
        for i, colour in enumerate((GOLD, JADE, WHITE, BLUE))
    )
    return (
        pair(stripes)
        + standing_collar(EGGSHELL)
        + inked(band, GILT)
        + pair(path("M14 50L26 55L24 110L4 110L4 63L12 57Z", BLUE))
        + pair(flowers(PALE_GOLD)([(18, 62), (15, 74), (14, 86), (14, 98)]))
        + disc(0, 66, 4.6, RED, INK, 1.1)
    )


def cloud_collar(colour: str) -> str:
    """Vân kiên, the scalloped cape of a princess."""
    cape = symmetric("M0 52L14 45Q30 55 52 59C56 72 42 78 34 72C36 88 20 92 14 83Q10 94 0 99")
    gems = beads(((42, 66), (23, 77)), 3, RED, INK)
    return (
        path(cape, shaded(colour), INK, 5)
        + line(cape, GOLD, 2.6)
        + pair(gems)
        + at(0, 78, blossom(PALE_GOLD, RED))
        + standing_collar(RED)
    )


def four_panels() -> str:
    """Áo tứ thân, open over a red bodice."""
    lapel = "M17 49C24 70 18 90 12 108"
    return (
        inked(symmetric("M0 54Q9 53 13 46L22 56L18 108L0 108"), shaded(RED), 1.2)
        + line("M-13 52Q0 76 13 52", "#E8EEF4", 2.4)
        + at(0, 82, blossom(PALE_GOLD, RED), scale=0.8)
        + pair(at(6, 2, cord(lapel, "#F08FA0", 5)), cord(lapel, PALE_GOLD, 5))
    )


def dragon_front(body: str, mane: str) -> str:
    return (
        at(-4, 88, dragon(body, mane), scale=0.7)
        + pair(at(52, 68, cloud(WHITE, BLUE, 4), scale=0.26, turn=28))
        + cord("M-19 48C-16 68 16 68 19 48", mane, 6)
        + standing_collar(RED)
    )


def badge() -> str:
    """Bổ tử, the embroidered square that shows a mandarin's rank."""
    return (
        cord("M-19 48C-16 68 16 68 19 48", GOLD, 4)
        + standing_collar(EGGSHELL)
        + box((-32, 70, 64, 38), 2, GILT, INK)
        + box((-28, 74, 56, 34), 1, RED)
        + pair(at(15, 90, lac_bird(PALE_GOLD), scale=0.26, turn=-50))
    )


def open_vest(skin: str, trim: str) -> str:
    chest = symmetric("M0 50L13 43C22 60 32 86 26 110L0 110")
    edge = "M16 46C24 62 34 86 28 110"
    neck_ring = cord("M-14 48C-14 72 14 72 14 48", GOLD, 2.4) + disc(0, 70, 5, GILT, INK, 1.1)
    return path(chest, shaded(skin)) + pair(cord(edge, trim, 6)) + neck_ring


def ruff(colour: str) -> str:
    points = "M0 48L14 42L50 62L32 66L34 84L14 74L0 94"
    bells = ((50, 63), (35, 86), (0, 96), (-35, 86), (-50, 63))
    return inked(symmetric(points), shaded(colour)) + beads(bells, 4.4, GOLD, INK)


def armour(scarf: str) -> str:
    plate = "M36 54C56 46 76 58 80 78C66 84 44 76 36 54Z"
    return (
        pair(at(4, 11, inked(plate, shaded(RED))), inked(plate, GILT))
        + pair(at(59, 65, line(spiral(8, 1.5), BRONZE, 1.6)))
        + inked(symmetric("M0 50Q10 49 15 41L32 53Q20 70 0 72"), shaded(scarf))
        + pair(line("M22 52Q14 62 3 64", darker(scarf, 0.4), 1))
        + breastplate()
    )


def breastplate() -> str:
    return disc(0, 88, 17, GILT, INK) + at(0, 88, sun(DEEP_RED), scale=0.46)


def bronze_collar() -> str:
    sweep = "M-30 55C-26 86 26 86 30 55"
    return (
        standing_collar(EGGSHELL)
        + cord(sweep, GOLD, 11)
        + beads(trace(sweep, 11), 2.4, JADE)
        + pair(at(58, 76, lac_bird(PALE_GOLD), scale=0.32, turn=50))
        + breastplate()
    )
