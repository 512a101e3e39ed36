"""People, animals, boats and furniture, each resting on the origin and facing right."""

import math
from itertools import pairwise
from random import Random

from tools.art.geometry import brush, moved, symmetric, trace
from tools.art.journey.land import glow, shadow
from tools.art.motifs import petal
from tools.art.palette import (
    DEEP_RED,
    EGGSHELL,
    GOLD,
    HAIR,
    INK,
    JADE,
    PALE_GOLD,
    RED,
    TAN,
    VERMILION,
    darker,
    lighter,
)
from tools.art.props import lantern
from tools.art.svg import (
    GILT,
    at,
    beads,
    box,
    disc,
    fanned,
    gradient,
    line,
    oval,
    pair,
    path,
    shaded,
    taper,
)

SILKS = (VERMILION, "#F2B93C", "#2FA187", "#F08FA0", RED)
_TROUSERS = "#262033"


def _head(wears: str) -> str:
    """`wears` is "hat", "bun", "white" for a white bun, or "short"."""
    hair = "#E6E0D6" if wears == "white" else HAIR
    face = disc(0.3, 0, 2.7, TAN, INK, 0.25) + disc(1.7, -0.1, 0.3, INK)
    if wears == "hat":
        cone = path("M-7 -0.8L0 -6.4L7 -0.8Q0 0.4 -7 -0.8Z", GILT, INK, 0.3)
        return face + cone + line("M-4.4 -2.7Q0 -2 4.4 -2.7", "#A9742A", 0.25)
    cap = path("M-2 1.8C-4.6 -2.6 1 -5 3 -1.5Q0.6 -1.9 -0.3 -0.6Q-0.5 1.4 -2 1.8Z", hair)
    return face + cap + (disc(-3, 0, 1.5, hair) if wears != "short" else "")


def standing(shirt: str, wears: str = "hat", gown: bool = False) -> str:
    """30 high. A `gown` is an áo dài."""
    legs = taper("M-1 -12L-2.4 0", EGGSHELL if gown else _TROUSERS, 3, 3) + taper(
        "M1 -12L2.4 0", EGGSHELL if gown else _TROUSERS, 3, 3
    )
    hem = "L3.8 -4Q-1 -2.4 -6 -4.6Q-2.4 -11 -2.4 -16" if gown else "L3.4 -10.5L-3.4 -10.5L-2.6 -16"
    body = path(f"M-1 -23L1.4 -23Q3.4 -21 2.4 -16{hem}Q-3.6 -22 -1 -23Z", shaded(shirt), INK, 0.3)
    arm = line("M0 -20.6Q1 -15.6 5.6 -16", darker(shirt, 0.2), 1.8) + disc(6.4, -16, 0.9, TAN)
    return legs + body + arm + at(0.3, -25.4, _head(wears))


def seated(shirt: str, wears: str = "short", stool: str = RED) -> str:
    """On a low stool, with a hand of cards. 25 high."""
    held = fanned((-14, 10, 34), box((-1, -4, 2.4, 3.6), 0.3, EGGSHELL, INK, 0.2))
    return (
        line("M-3.6 0L-2.8 -5.4L2.4 -5.4L3.2 0M-3.2 -2.4L2.8 -2.4", stool, 1.1)
        + line("M-0.6 -7.4L6 -8.4L6 -1", _TROUSERS, 3)
        + line("M5.6 0L8.4 0", TAN, 1.1)
        + path("M0 -18L2.4 -17.6Q4 -13 2.6 -7L-3.4 -6Q-4 -16 0 -18Z", shaded(shirt), INK, 0.3)
        + at(8, -12.6, held)
        + line("M0.4 -15.4Q2 -10.4 7 -12.4", darker(shirt, 0.2), 1.8)
        + disc(7.8, -12.7, 0.9, TAN)
        + at(1.7, -20.2, _head(wears))
    )


def card_table(colour: str) -> str:
    """Low, with a trick on it and a pot of tea."""
    cards = (
        path(moved("M-1.6 -0.7L1.3 -0.7L1.7 0.7L-1.3 0.7Z", x, y), EGGSHELL, INK, 0.15)
        for x, y in ((-3.4, -9), (-1.4, -8.6), (0.8, -8.9))
    )
    pot = (
        oval(5, -11, 1.9, 1.6, EGGSHELL, INK, 0.2)
        + line("M6.6 -11L8 -12.2M3.6 -11L6.4 -11", "#2F6DB5", 0.5)
        + disc(5, -12.8, 0.4, "#2F6DB5")
    )
    return (
        line("M-7.4 0L-6.4 -8M7.4 0L6.4 -8", darker(colour, 0.2), 1.3)
        + oval(0, -8, 9.4, 2.1, darker(colour, 0.35))
        + oval(0, -8.8, 9.4, 2.1, shaded(colour), GOLD, 0.25)
        + "".join(cards)
        + pot
    )


def sampan(*aboard: str) -> str:
    """60 long, with an eye on its bow as Delta boats have."""
    hull = "M-29 -8Q0 -1 31 -11Q26 1 14 3L-17 3Q-26 1 -29 -8Z"
    return (
        shadow(0, 3.4, 27, 2)
        + "".join(aboard)
        + path(hull, gradient("down", "#A8622C", "#4A2212"), INK, 0.45)
        + path("M20 -7.7L31 -11Q28.6 -5 24 -1.4Z", RED)
        + line("M-29 -8Q0 -1 31 -11", GOLD, 0.9)
        + line("M-25 -3Q0 2 22 -3.4", INK, 0.3)
        + oval(25.4, -6.6, 2, 1.1, EGGSHELL)
        + disc(25.9, -6.6, 0.75, INK)
    )


def heap(x: float, colour: str) -> str:
    """Fruit, piled in a boat."""
    rows = ((-5.6, (-4.8, -1.6, 1.6, 4.8)), (-8.2, (-3.2, 0, 3.2)), (-10.7, (-1.6, 1.6)))
    fruit = [(x + dx, y) for y, places in rows for dx in places]
    shine = beads([(a - 0.5, b - 0.6) for a, b in fruit], 0.5, lighter(colour, 0.6))
    return beads(fruit, 1.8, colour, darker(colour, 0.5)) + shine


def rower(shirt: str) -> str:
    return at(-20, -3, standing(shirt), scale=0.8) + line("M-13 -19L-33 6", PALE_GOLD, 0.7)


def fruit_boat(shirt: str, *fruit: str) -> str:
    return sampan(*(heap(-6 + 11 * n, colour) for n, colour in enumerate(fruit))) + rower(shirt)


def junk() -> str:
    """A sailing junk, 60 long."""
    sail = path(
        "M0 0L0 -40L-8 -47Q-24 -30 -21 -3Z", gradient("slant", "#F5803A", RED, DEEP_RED), GOLD, 0.6
    )
    sail += line("M0 -33L-14 -39.6M0 -25L-18 -30M0 -17L-20.6 -21M0 -9L-21.4 -11.6", GOLD, 0.5)
    sail += line("M0 8L0 -45", PALE_GOLD, 0.9)
    return (
        shadow(0, 3, 30, 2.4)
        + at(-16, -13, sail, scale=0.6)
        + at(22, -10, sail, scale=0.7)
        + at(6, -10, sail)
        + path(
            "M-30 -13L-16 -11L-14 -6Q8 -3 31 -10Q26 1 16 3L-20 3Q-28 -2 -30 -13Z",
            shaded("#6A3418"),
            GOLD,
            0.7,
        )
        + beads([(x, -1.6) for x in range(-16, 18, 6)], 0.8, PALE_GOLD)
    )


def buffalo() -> str:
    """With a child on its back. 40 long."""
    hide = "#4B4658"
    body = (
        "M-16 -14C-14 -21 2 -19 8 -20L15 -17L21 -11L19 -8L12 -10"
        "L10 -7L10 0L7 0L6 -6L-8 -6L-10 0L-13 0L-13 -5Q-17 -8 -16 -14Z"
    )
    return (
        line("M3 -7L2.6 -0.6M-6 -7L-5.6 -0.6M-16 -14Q-19 -10 -18 -5", darker(hide), 1.8)
        + path(body, shaded(hide), GOLD, 0.45)
        + taper("M15 -16Q8 -19 11 -25", EGGSHELL, 2.4, 1.8, 0)
        + taper("M16 -16Q21 -20 17 -25", EGGSHELL, 2.4, 1.8, 0)
        + line("M-3 -19L0 -17L-1 -13", TAN, 1.4)
        + taper("M-4 -19L-3.6 -26", RED, 5, 3.6)
        + at(-3.2, -28, _head("hat"), scale=0.8)
    )


def egret() -> str:
    """In flight, 34 long."""
    return (
        path("M1 0Q4 -9 0 -16Q-5 -9 -5 0Z", "#D9CBB0")
        + line("M-7 2L-18 5M-7 2L-17 7", GOLD, 0.5)
        + path(brush("M-10 2Q-1 4 4 0Q8 -3 13 -2", (0, 5, 2, 2), 12), EGGSHELL)
        + path("M2 1Q-2 -10 -15 -14L-12 -10.4L-15 -10L-11 -7L-13 -6L-8 -3L-6 2Z", EGGSHELL)
        + path("M13 -3L19 -1.6L13 -1Z", GOLD)
    )


def carp(colour: str) -> str:
    """Leaping, 40 long."""
    spine = "M14 -16Q-6 -24 -14 0"
    fins = at(-14, -2, fanned((160, 225), path(petal(12, 4), GILT, INK, 0.3)))
    fins += at(-3, -20, path(petal(9, 5), GILT, INK, 0.3), turn=-60) + at(
        6, -14, path(petal(8, 3), GILT, INK, 0.3), turn=205
    )
    scales = "".join(
        moved("M0.8 -1.6Q-1.4 0 0.8 1.6", x, y + d)
        for x, y in trace(spine, 11)[3:8]
        for d in (-1.4, 1.6)
    )
    return (
        fins
        + path(brush(spine, (4, 11, 10, 6, 2.4), 18), shaded(colour), INK, 0.4)
        + line(scales, PALE_GOLD, 0.45)
        + disc(10.4, -18, 0.9, INK)
    )


def sea_dragon() -> str:
    """Winding through the waves, 190 long, and looking left."""
    coils = (
        ("M62 0C64 -30 84 -14 92 -40", (10, 7, 4, 1)),
        ("M6 0C2 -46 50 -46 46 0", (15, 15, 14, 12)),
        ("M-22 0C-10 -30 -52 -30 -44 -52C-42 -60 -48 -66 -58 -62", (17, 16, 14, 13)),
    )
    flame = "M-3 0Q-3 -6 3 -10Q1 -5 3 0Z"
    parts = [at(91, -37, fanned((-25, 15, 55), path(petal(17, 4), shaded(RED), GOLD, 0.5)))]
    for spine, widths in coils:
        points, fins, scales = trace(spine, 24), "", ""
        for n, ((x, y), (to_x, to_y)) in enumerate(pairwise(points)):
            turn, girth = math.degrees(math.atan2(to_y - y, to_x - x)), widths[n * 4 // 24]
            fins += (
                moved(moved(flame, 0, -girth * 0.4), x, y, turn=turn + 180 * (spine == coils[2][0]))
                * (n % 2)
                * (girth > 4)
            )
            for across in (-0.3, 0, 0.3):
                scales += moved(
                    moved("M-1 -2Q2 0 -1 2", 0, across * girth, girth / 15), x, y, turn=turn
                )
        parts += [
            path(fins, VERMILION, GOLD, 0.4),
            path(brush(spine, widths, 40), GILT, "#6A3418", 0.7),
        ]
        parts.append(line(scales, "#A9682A", 0.5))
    mane = ("M4 -6Q16 -20 32 -14", "M6 -2Q20 -10 34 -2", "M6 3Q18 0 28 10", "M2 7Q12 10 16 20")
    skull = (
        "M9 -3C6 -11 -4 -12 -9 -7L-19 -6Q-22 -11 -26 -8"
        "Q-28 -3 -23 0L-9 2L-21 7Q-20 10 -12 9Q4 12 9 4Z"
    )
    head = (
        "".join(path(brush(lock, (8, 6, 0), 10), shaded(RED), GOLD, 0.5) for lock in mane)
        + line("M-1 -9Q4 -20 16 -25M5 -17L5 -25M10 -22L17 -19", EGGSHELL, 1.6)
        + path("M-8 2L-22 0L-19 7Z", DEEP_RED)
        + path("M-21 0L-19.6 4L-18 0.6L-16 3.4L-14.6 1Z", EGGSHELL)
        + taper("M-12 9Q-12 16 -5 19", VERMILION, 5, 3, 0)
        + path(skull, GILT, "#6A3418", 0.7)
        + path("M-9 -4Q-5 -8 -1 -5Q-5 -1.6 -9 -4Z", EGGSHELL, INK, 0.6)
        + disc(-5.4, -4.7, 1.3, INK)
        + taper("M-10 -7Q-4 -11 3 -9", RED, 1, 2.6, 0)
        + line("M-22 -3C-34 -2 -30 -18 -42 -16M-18 -2C-28 14 -36 2 -42 12", PALE_GOLD, 0.7)
    )
    foam = "".join(
        beads(
            [(x + dx, dy) for dx, dy in ((-13, 2), (13, 2), (-8, -1), (8, -1), (-3, 1), (3, 1))],
            3.8,
            "#DDEBE6",
            "#3FA59A",
        )
        + line(f"M{x - 22} 5Q{x} 11 {x + 22} 5", "#DDEBE6", 0.8)
        for x in (62, 44, 6, -22)
    )
    pearl = glow(-98, -58, 18) + disc(-98, -58, 4.4, EGGSHELL, GOLD, 0.8)
    return "".join(parts) + at(-58, -62, head, turn=-6) + foam + pearl


def aeroplane() -> str:
    """From above, 36 long, around the origin."""
    half = "M0 -18Q2.6 -16 2.4 -6L17 3L17 5.6L2.4 1.6L1.8 11L7 15L7 17L0 15.4"
    return at(
        0,
        0,
        path(symmetric(half), gradient("across", "#FFFFFF", "#E2D2AE"), "#8A622C", 0.6),
        line("M0 8L0 16", RED, 1.3),
        turn=90,
    )


def train() -> str:
    """64 long."""
    cars = "".join(
        box((x, -8, 14, 6.6), 1.2, shaded(colour), GOLD, 0.35)
        + line("".join(f"M{x + d} -5.6L{x + d + 1} -5.6" for d in (2.4, 6.4, 10.4)), PALE_GOLD, 1.6)
        + beads([(x + 3, -1), (x + 11, -1)], 1.2, INK, GOLD)
        for x, colour in ((-32, JADE), (-17, JADE), (-2, JADE), (13, RED))
    )
    return (
        cars
        + line("M23 -8L23 -11", GOLD, 1.8)
        + beads([(21, -14), (17, -16.4), (12, -17.4)], 2, "#FAF3E3")
    )


def scooter(colour: str, shirt: str) -> str:
    """With its rider, 28 long."""
    return (
        beads([(-8, -3.2), (9, -3.2)], 3.2, INK, GOLD)
        + beads([(-8, -3.2), (9, -3.2)], 1.2, EGGSHELL)
        + path(
            "M-13 -4Q-13 -10 -6 -10L-1 -10L0 -5L4 -5L6 -15L8 -15L8.4 -8Q12 -8 13 -5L5 -3L-3 -3Z",
            shaded(colour),
            INK,
            0.35,
        )
        + disc(8.4, -14.6, 1.3, PALE_GOLD)
        + line("M-5 -11.6L1 -11.6L2 -5.6", _TROUSERS, 2.6)
        + taper("M-5 -11L-2.6 -21", shirt, 6, 4.4)
        + line("M-2.6 -19L5.6 -16", darker(shirt, 0.2), 1.7)
        + at(
            -1.6,
            -23.6,
            _head("short"),
            path("M-3.2 0Q-3.4 -4.2 0.4 -4.2Q3.4 -4 3.6 -1.2Z", colour, INK, 0.3),
        )
    )


def flower_bicycle() -> str:
    """A seller wheeling her flowers, 44 long."""
    rng = Random(2)
    blooms = "".join(
        beads(
            [(x + rng.uniform(-4.6, 4.6), y + rng.uniform(-3, 3)) for _ in range(16)],
            1.2,
            colour,
            darker(colour, 0.4),
        )
        for x, y, colour in (
            (-9, -25, EGGSHELL),
            (-16, -21, "#F08FA0"),
            (-5, -20, "#F2C63C"),
            (-11, -19, VERMILION),
        )
    )
    return (
        at(4, -1, standing("#7E4E9A"))
        + beads([(-10, -6), (12, -6)], 6, "none", PALE_GOLD)
        + line("M-10 -6L-4 -14L0 -6L9 -14L12 -6M-10 -6L0 -6M9 -14L8.4 -17.6L11 -18", "#2FA187", 0.9)
        + blooms
        + path("M-20 -17L-1 -17L-4 -12L-17 -12Z", GILT, INK, 0.3)
    )


def lion() -> str:
    """A lion dance, 56 long and 44 high."""
    cloth = "M8 -32C-4 -36 -10 -22 -24 -26Q-32 -24 -30 -13Q-20 -8 -10 -13Q2 -12 12 -20Z"
    legs = line(
        "M-25 -14L-28 -6L-27 0M-19 -13L-15 -7L-16 0M0 -16L-2 -8L-1 0M5 -18L13 -14L12 -8",
        "#F2B93C",
        3.6,
    )
    face = (
        pair(at(8, -7, path(petal(8, 4), GOLD, INK, 0.35), turn=50))
        + path(petal(17, 3), GILT, INK, 0.35)
        + oval(0, 0, 11.5, 10, shaded(RED), INK, 0.45)
        + oval(0, 6.4, 7.4, 3.8, INK, EGGSHELL, 1.8)
        + oval(0, 7.6, 3.6, 1.6, "#F08FA0")
        + pair(
            disc(5, -2, 3.3, EGGSHELL, GOLD, 0.8),
            disc(5, -1.8, 1.7, INK),
            beads(trace("M1.6 -5.6Q6 -9.6 10.4 -4", 6), 1.4, EGGSHELL),
        )
        + disc(0, 2, 1.9, JADE, GOLD, 0.4)
        + beads(trace("M-7 10Q0 15 7 10", 8), 1.6, EGGSHELL)
    )
    return (
        legs
        + beads([(-26, 0), (-15, 0), (0, 0), (13, -7), (-32, -26)], 2.3, EGGSHELL)
        + path(cloth, shaded(RED), INK, 0.45)
        + line("M6 -26C-4 -29 -10 -16 -28 -20", GOLD, 2)
        + beads(trace("M-30 -13Q-20 -8 -10 -13Q2 -12 12 -20", 19), 1.6, EGGSHELL)
        + at(14, -31, face, turn=12)
    )


def lit_lantern(x: float, y: float, scale: float, colour: str = VERMILION) -> str:
    return glow(x, y + 22 * scale, 60 * scale, strength="80") + at(
        x, y, lantern(colour), scale=scale
    )


def lanterns(cord: str, count: int, scale: float, silks: tuple[str, ...] = SILKS) -> str:
    places = enumerate(trace(cord, count + 2)[1:-1])
    hung = (lit_lantern(x, y, scale, silks[n % len(silks)]) for n, (x, y) in places)
    return line(cord, GOLD, 0.5) + "".join(hung)
