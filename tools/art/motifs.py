"""Motifs shared by the whole game, each drawn around the origin."""

from tools.art.geometry import brush, moved, polar, polygon, ringed, spiral, star, symmetric, trace
from tools.art.palette import GOLD, INK, PINK, RED, WHITE
from tools.art.svg import (
    at,
    beads,
    disc,
    fanned,
    hoop,
    line,
    oval,
    pair,
    path,
    taper,
)

FIVE_PETALS = "M-3.2 -4.4" + ringed("C-7.6 -12 7.6 -12 3.2 -4.4", 5) + "Z"
# The long-beaked, long-crested bird of the bronze drums: 108 long, flying right.
_LAC_BIRD = (
    "M58 2L28 -4C26 -9 20 -10 16 -8C10 -14 0 -16 -8 -15C0 -12 8 -9 12 -4C8 -2 4 -2 0 -3"
    "C-2 -14 -14 -22 -36 -22L-24 -17L-33 -15L-22 -12L-29 -9L-19 -7L-22 -3L-52 -10L-44 -3L-54 0"
    "L-44 3L-52 10L-22 3L-19 7L-29 9L-22 12L-33 15L-24 17L-36 22C-14 22 -2 14 0 4"
    "C8 4 12 1 16 0C20 3 24 2 28 1Z"
)


def petal(length: float, width: float) -> str:
    """A pointed petal that grows upwards from the origin."""
    return symmetric(
        f"M0 0C{width:g} {-length * 0.22:g} {width:g} {-length * 0.66:g} 0 {-length:g}"
    )


def lotus(fill: str, edge: str, width: float = 2) -> str:
    """A lotus seen from the side: 100 wide and 60 high, standing on the origin."""
    rows = ((84, 48, 13), (57, 52, 16), (29, 56, 18))
    sides = (fanned((-a, a), path(petal(h, w), fill, edge, width)) for a, h, w in rows)
    return "".join(sides) + path(petal(60, 20), fill, edge, width)


def blossom(fill: str, heart: str, edge: str = "") -> str:
    """An apricot or peach flower of radius 10."""
    heart_and_stamens = path(star(5, 5.6, 1.2), heart) + disc(0, 0, 2, heart)
    return path(FIVE_PETALS, fill, edge, 0.8) + heart_and_stamens


def lac_bird(colour: str) -> str:
    return path(_LAC_BIRD, colour)


def sawtooth(count: int, inner: float, outer: float) -> str:
    step = 360 / count
    return "".join(
        polygon((polar(inner, a), polar(outer, a + step / 2), polar(inner, a + step)))
        for a in (i * step for i in range(count))
    )


def sun(colour: str) -> str:
    """The fourteen-rayed heart of a drum, of radius 30."""
    feathers = ringed(moved("M0 -18L3.2 -27L-3.2 -27Z", 0, 0, turn=180 / 14), 14)
    return path(star(14, 28, 10) + feathers, colour) + hoop(30, colour, 1.2)


def drum_rim(colour: str) -> str:
    """The outer bands of a drum, between radii 60 and 100."""
    return (
        path(ringed(moved(_LAC_BIRD, 0, -73, 0.46, 180), 8), colour)
        + hoop(60, colour, 1.1)
        + hoop(86, colour, 0.8)
        + path(sawtooth(64, 88, 94), colour)
        + hoop(96, colour, 0.7)
        + hoop(99, colour, 1.6)
    )


def drum(colour: str) -> str:
    """The face of a Đông Sơn drum, of radius 100."""
    rungs = "".join(
        polygon(polar(r, i * 5 + a) for r, a in ((49, 0), (56, 0), (56, 1.8), (49, 1.8)))
        for i in range(72)
    )
    places = [polar(39, i * 360 / 22) for i in range(22)]
    eyes = beads(places, 3.6, "none", colour) + beads(places, 1.2, colour)
    rings = hoop(33, colour, 0.6) + hoop(45, colour, 0.6) + hoop(47.5, colour, 1)
    return sun(colour) + eyes + rings + path(rungs, colour) + drum_rim(colour)


def cloud(fill: str, edge: str, width: float = 2) -> str:
    """A curled cloud, 100 wide, with its tail to the right."""
    outline = (
        "M-32 14C-52 14 -52 -12 -33 -11C-32 -30 -4 -32 1 -15C12 -22 26 -14 24 -2"
        "C32 4 42 4 52 -2C46 12 32 16 18 13C8 20 -4 20 -12 14C-18 18 -26 18 -32 14Z"
    )
    curls = at(-16, -10, line(spiral(10, 1.3), edge, width), turn=-100) + at(
        9, 2, line(spiral(8, 1.2), edge, width), turn=-60
    )
    return path(outline, fill, edge, width) + curls + line("M-38 2Q-32 9 -23 5", edge, width)


def dragon(body: str, mane: str, edge: str = INK) -> str:
    """A winding Lý dynasty dragon, about 110 long, looking left."""
    spine = "M-30 -16C-12 -14 -36 20 -14 20C6 20 -8 -12 10 -12C26 -12 14 16 30 14C42 12 36 -6 54 -8"
    head = (
        "M-22 -20C-28 -28 -38 -26 -42 -21L-50 -22C-54 -28 -58 -22 -53 -17L-40 -15L-49 -9"
        "C-40 -6 -28 -8 -22 -12Z"
    )
    flames = ("M-32 -22Q-24 -36 -10 -32", "M-28 -19Q-16 -28 -4 -23", "M-26 -15Q-16 -18 -9 -11")
    legs = "M-24 12L-36 14L-40 8M-36 14L-43 15M-36 14L-38 21M24 10L18 22L11 22M18 22L21 28"
    return (
        "".join(path(brush(flame, (7, 5, 0), 8), mane, edge, 0.8) for flame in flames)
        + line(legs, edge, 4.6)
        + line(legs, body, 2.8)
        + path(brush(spine, (10, 12, 10, 7, 1), 48), body, edge, 1)
        + beads(trace(spine, 22)[1:-3], 1.5, mane)
        + path(head, body, edge, 1)
        + disc(-36, -20, 2.2, WHITE, edge, 1.2)
    )


def pig() -> str:
    """The swirled pig of Đông Hồ prints, 100 long. Players call a 2 "heo", the pig."""
    body = (
        "M-50 -2L-40 -6C-34 -20 -20 -26 -4 -25C10 -24 18 -28 30 -24C46 -18 48 2 40 14L38 30L29 30"
        "L26 20C14 25 -4 25 -14 20L-16 30L-25 30L-27 17C-34 16 -42 13 -48 10Z"
    )
    swirl = disc(0, 0, 10, GOLD, INK, 1.2) + path(
        "M0 -10C13 -10 13 10 0 10C-7 10 -7 0 0 0C7 0 7 -10 0 -10Z", RED
    )
    return (
        line("M42 -12C54 -14 54 -26 48 -24C42 -22 50 -14 56 -20", INK, 2.2)
        + path("M-12 18L-8 28L-1 28L-1 18ZM15 18L16 28L23 28L26 16Z", "#D9808A", INK, 1.6)
        + path(body, "#FAC6BC", INK, 1.8)
        + taper("M-18 -19C0 -22 24 -26 36 -14", PINK, 0, 5, 5, 0)
        + at(-6, 2, swirl, scale=0.9)
        + at(25, -2, swirl, turn=120)
        + path("M-28 -16C-32 -26 -24 -32 -16 -33C-14 -24 -16 -16 -22 -12Z", PINK, INK, 1.6)
        + oval(-49, 4, 3.6, 7, PINK, INK, 1.6)
        + disc(-33, -4, 2.2, INK)
        + line("M-41 8Q-35 10 -31 5", INK, 1.4)
    )


def scrolls(colour: str) -> str:
    """A pair of tendrils, 100 wide, that spread from the origin."""
    return pair(
        taper("M3 0C16 8 26 -9 38 -7", colour, 0.6, 3, 1.6),
        at(38, -1, line(spiral(6, 1.2), colour, 1.6)),
        at(17, 1, path(petal(15, 4), colour), turn=108),
        at(45, 0, path(petal(9, 2.6), colour), turn=90),
    )
