"""Crowns, hats and turbans, fitted to the heads of `faces`.

Each returns what lies behind the head and what lies in front of it.
"""

from typing import NamedTuple

from tools.art.faces import long_hair, parted_hair, short_hair
from tools.art.geometry import brush, polar, star, symmetric, trace
from tools.art.motifs import blossom, cloud, lotus, petal
from tools.art.palette import (
    BRONZE,
    DEEP_RED,
    EGGSHELL,
    GOLD,
    HAIR,
    INK,
    JADE,
    PALE_GOLD,
    RED,
    VERMILION,
    WHITE,
    darker,
    lighter,
)
from tools.art.props import tassel
from tools.art.svg import (
    GILT,
    at,
    beads,
    cord,
    disc,
    fanned,
    gradient,
    inked,
    line,
    oval,
    pair,
    path,
    shaded,
    taper,
)

_STRAW = gradient("across", "#FBEDBE", "#EDD08A", "#C99F52")
_GAUZE = gradient("slant", "#4A4460", HAIR, HAIR)


class Headwear(NamedTuple):
    behind: str
    front: str


def _jewel(x: float, y: float, radius: float, colour: str = RED) -> str:
    glint = disc(x - radius / 3, y - radius / 3, radius / 4, WHITE)
    return disc(x, y, radius + 1.8, GOLD, INK, 1) + disc(x, y, radius, colour) + glint


def _circlet(studs: str) -> str:
    band = symmetric("M0 -34Q20 -34 32 -27L31 -16Q18 -23 0 -23")
    return inked(band, GILT) + beads(trace("M-26 -24Q0 -33 26 -24", 7), 2.1, studs, INK)


def earrings(colour: str) -> str:
    return pair(line("M30 12L30 18", BRONZE, 1.2), oval(30, 21, 2.6, 3.8, colour, INK, 0.9))


def helmet() -> Headwear:
    guard = inked("M26 -24C40 -18 42 10 50 26C42 34 30 34 20 30Z", shaded(RED))
    studs = beads(((37, 0), (39, 12), (42, 23), (33, 25)), 1.8, GOLD)
    plume = fanned((-50, 50, -25, 25, 0), inked(petal(23, 7), shaded(VERMILION), 1.1))
    wing = inked("M28 -18C40 -20 48 -34 47 -52C43 -45 40 -45 38 -48C36 -40 33 -38 28 -38Z", GILT)
    return Headwear(
        pair(guard, studs),
        short_hair()
        + at(0, -55, plume)
        + pair(wing)
        + inked(symmetric("M0 -58C8 -52 30 -50 31 -22L0 -22"), GILT)
        + pair(line("M4 -53Q16 -46 18 -32", BRONZE, 1.2))
        + _circlet(JADE)
        + at(0, -20, inked(petal(29, 12), GILT, 1.2))
        + _jewel(0, -33, 3.8),
    )


def dragonfly_hat() -> Headwear:
    """Mũ cánh chuồn, the winged hat of the court."""
    wing = inked("M26 -38C40 -42 56 -52 66 -47C73 -41 68 -31 58 -31C48 -31 38 -34 26 -33Z", _GAUZE)
    trim = line("M36 -37C46 -40 57 -48 64 -44C67 -40 64 -35 58 -35Z", GOLD, 1.3)
    return Headwear(
        pair(wing, trim) + inked(symmetric("M0 -72C16 -72 23 -64 23 -40L0 -40"), _GAUZE),
        inked(symmetric("M0 -53C22 -53 32 -42 31 -20L0 -26"), _GAUZE)
        + at(0, -56, lotus(GILT, INK, 2.4), scale=0.27)
        + pair(at(17, -40, cloud(GOLD, INK, 3), scale=0.22, turn=18))
        + _circlet(RED)
        + _jewel(0, -42, 4.4, JADE),
    )


def beaded_crown() -> Headwear:
    """Mũ bình thiên, the flat crown hung with strings of beads."""
    strings = "".join(
        line(f"M{x} -58L{x} {-58 + 6 * count}", INK, 0.8)
        + beads(((x, -52 + 6 * i) for i in range(count)), 2.2, colour, INK)
        for x, count, colour in ((36, 7, RED), (43, 8, WHITE), (50, 6, JADE))
    )
    return Headwear(
        "",
        short_hair()
        + pair(strings)
        + inked(symmetric("M0 -60L25 -60L31 -22L0 -26"), _GAUZE)
        + at(0, -33, lotus(GILT, INK, 2), scale=0.42)
        + inked(symmetric("M0 -71L42 -71L54 -62L0 -62"), shaded(RED))
        + inked(symmetric("M0 -63L54 -63L54 -57L0 -57"), GILT)
        + _circlet(RED)
        + _jewel(0, -42, 3),
    )


def feather_crown() -> Headwear:
    """The plumes of the Hùng kings, as the drums show them."""
    plume = inked(petal(62, 9), gradient("down", RED, EGGSHELL, EGGSHELL), 1.1) + line(
        "M0 -20L0 -54M-4 -42L0 -38L4 -42M-4 -35L0 -31L4 -35", BRONZE, 0.9
    )
    return Headwear(
        long_hair() + at(0, -16, fanned((-52, 52, -39, 39, -26, 26, -13, 13, 0), plume)),
        short_hair()
        + inked(symmetric("M0 -52L8 -40L16 -47L21 -36L32 -41L31 -22L0 -26"), GILT)
        + _circlet(RED)
        + disc(0, -32, 11, DEEP_RED, INK)
        + at(0, -32, path(star(10, 10, 4), PALE_GOLD)),
    )


def halo_turban(colour: str) -> Headwear:
    """Khăn vành dây, the wide wound turban of a queen."""
    folds = "".join(
        oval(0, -18 - i * 1.4, 31 + i * 4, 27 + i * 3.6, "none", darker(colour, 0.35), 0.9)
        for i in range(1, 5)
    )
    return Headwear(
        oval(0, 2, 30, 20, HAIR) + oval(0, -25, 51, 45, shaded(colour), INK) + folds,
        parted_hair() + at(0, -46, lotus(GILT, INK, 2.6), scale=0.3) + _jewel(0, -44, 3),
    )


def phoenix_crown() -> Headwear:
    ray = inked(petal(52, 12), GILT, 1.1) + disc(0, -53, 3, WHITE, INK, 1) + disc(0, -38, 2.6, RED)
    drops = line("M41 -30L41 8", INK, 0.8) + beads(trace("M41 -22L41 2", 5), 2.2, WHITE, INK)
    return Headwear(
        oval(0, -2, 35, 24, HAIR) + at(0, -16, fanned((-66, 66, -44, 44, -22, 22, 0), ray)),
        pair(drops, at(41, 5, tassel(RED), scale=0.8))
        + parted_hair()
        + inked(symmetric("M0 -50Q6 -40 14 -44Q20 -34 31 -33L32 -22Q18 -35 0 -31"), shaded(RED))
        + beads(trace("M-30 -24Q0 -41 30 -24", 13), 2, WHITE, INK)
        + _jewel(0, -41, 3.6, JADE),
    )


def festival_hat() -> Headwear:
    """Nón quai thao, flat and wide, over the pointed kerchief of the north."""
    spokes = "".join(
        f"M0 -36L{x:.1f} {y * 0.42 - 36:.1f}" for x, y in (polar(60, a) for a in range(0, 360, 12))
    )
    strap = cord("M46 -24C46 10 44 40 38 62", RED, 2.2)
    return Headwear(
        oval(0, -41, 66, 28, darker(GOLD, 0.15), INK)
        + oval(0, -36, 66, 28, _STRAW, INK)
        + line(spokes, BRONZE, 0.6)
        + oval(0, -36, 60, 24.6, "none", RED, 1.4)
        + pair(strap)
        + oval(0, -2, 35, 25, HAIR),
        inked(symmetric("M0 -52C10 -46 38 -40 33 -2L28 6C27 -12 16 -17 0 -30"), _GAUZE)
        + pair(taper("M0 -38Q24 -30 31 -12", "#E4507A", 3, 4, 1)),
    )


def coiled_turban(colour: str, hair: str = HAIR) -> Headwear:
    """Khăn vấn: the hair rolled in velvet and wound round the head."""
    roll = "M-31 -8C-42 -58 42 -58 31 -8"
    twists = fanned(range(-64, 70, 16), line("M-3 -27Q2 -31 2 -38", darker(colour, 0.4), 0.9))
    return Headwear(
        oval(0, 0, 30, 20, hair),
        parted_hair(hair)
        + inked(brush(roll, (6, 13, 15, 13, 6), 30), shaded(colour))
        + at(0, -10, twists),
    )


def night_queen() -> Headwear:
    turban = coiled_turban("#7B3F98")
    tiara = at(0, -46, lotus(GILT, INK, 2), scale=0.52) + _jewel(0, -48, 3.6)
    flowers = at(-33, -20, blossom(WHITE, GOLD, INK)) + at(
        -36, -7, blossom(WHITE, GOLD, INK), scale=0.7
    )
    return Headwear(long_hair(), turban.front + tiara + flowers)


def wrapped_turban(colour: str, hair: str = HAIR) -> Headwear:
    """Khăn đóng, whose folds cross above the brow."""
    folds = "".join(f"M0 {-23 - i * 5}Q16 {-22 - i * 5.6} 32 {-15 - i * 6.4}" for i in (1, 2, 3))
    return Headwear(
        "",
        short_hair(hair)
        + oval(0, -44, 27, 8, darker(colour, 0.5), INK)
        + inked(symmetric("M0 -44Q20 -45 33 -42Q36 -26 31 -12Q16 -18 0 -25"), shaded(colour))
        + pair(line(folds, lighter(colour, 0.35), 1)),
    )


def soldier_hat() -> Headwear:
    """Nón dấu, the small lacquered cone with a brass spike."""
    return Headwear(
        oval(0, -22, 47, 9, darker(BRONZE, 0.5), INK),
        short_hair()
        + pair(line("M29 -16C31 16 19 35 0 38", RED, 1.8))
        + inked(symmetric("M0 -60L47 -24Q26 -19 0 -20"), _STRAW)
        + line("M-36 -32Q0 -25 36 -32", RED, 4)
        + line("M-25 -40Q0 -36 25 -40", BRONZE, 0.9)
        + inked(symmetric("M0 -75L3 -62L14 -49Q6 -46 0 -46"), GILT),
    )


def topknot(ribbon: str) -> Headwear:
    tails = ("M-28 -22C-44 -30 -44 -10 -58 -14", "M-28 -20C-42 -16 -36 2 -50 6")
    return Headwear(
        "".join(inked(brush(tail, (4, 8, 7, 1)), shaded(ribbon), 1.2) for tail in tails)
        + oval(0, -51, 14, 13, _GAUZE, INK)
        + cord("M-22 -56L22 -48", GOLD, 2),
        short_hair()
        + cord("M-10 -41Q0 -44 10 -41", ribbon, 3.6)
        + inked(symmetric("M0 -31Q20 -31 31 -23L30 -14Q18 -22 0 -22"), shaded(ribbon))
        + _jewel(0, -26.5, 3, JADE),
    )


def laureate_cap() -> Headwear:
    """The cap of a new graduate, with the gold flowers that the king awards."""
    streamer = inked(brush("M26 -34C46 -34 38 4 48 26", (5, 7, 10, 7)), _GAUZE, 1.2)
    sprig = line("M24 -36Q36 -46 36 -62", BRONZE, 1.6) + "".join(
        at(x, y, blossom(GOLD, RED, INK), scale=0.66) for x, y in ((34, -47), (37, -62))
    )
    return Headwear(
        pair(streamer, sprig),
        short_hair()
        + inked(symmetric("M0 -64L17 -62Q24 -52 24 -40L0 -40"), shaded(DEEP_RED))
        + inked(symmetric("M0 -47Q20 -47 29 -40L31 -16Q18 -23 0 -23"), shaded(RED))
        + line("M-29 -20Q0 -32 29 -20", GOLD, 2.4)
        + _jewel(0, -37, 3.6, WHITE),
    )


def peach_tufts() -> Headwear:
    """Tóc trái đào: a shaved head with three tufts, as Tễu of the water puppets wears it."""
    tuft = disc(29, -36, 13, _GAUZE, INK) + line("M25 -43Q35 -46 37 -36", "#8C86A8", 1.2)
    forelock = inked(symmetric("M0 -37C16 -39 15 -25 0 -17"), _GAUZE, 1.2)
    return Headwear(pair(tuft, cord("M15 -34Q24 -31 29 -21", RED, 3.6)), forelock)


def fools_cap(first: str, second: str) -> Headwear:
    horn = brush("M10 -30C24 -66 52 -60 52 -30", (30, 20, 9, 2), 20)
    peak = symmetric("M0 -68C4 -58 14 -48 16 -28L0 -28")
    bell = disc(0, 0, 5.5, GILT, INK, 1.1) + line("M0 1L0 5", INK, 1.1)
    return Headwear(
        pair(inked(horn, shaded(first)), at(52, -25, bell))
        + inked(peak, shaded(second))
        + at(0, -68, bell),
        short_hair() + _circlet(first),
    )


def leaf_hat() -> Headwear:
    """Nón lá, the conical hat of palm leaves."""
    ribs = "".join(
        f"M{-w} {y}Q0 {y + w / 9:.1f} {w} {y}" for w, y in ((15, -52), (29, -42), (43, -31))
    )
    return Headwear(
        oval(0, -19, 59, 13, darker(GOLD, 0.4), INK) + oval(0, 0, 33, 22, HAIR),
        parted_hair()
        + pair(line("M30 -14C33 18 22 35 0 37", "#E4507A", 2))
        + inked(symmetric("M0 -64L59 -20Q30 -27 0 -26"), _STRAW)
        + line(ribs, BRONZE, 0.8),
    )
