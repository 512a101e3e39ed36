"""Things that the court figures hold. Each is gripped at the origin and rises about 140."""

from tools.art.geometry import brush, polar, polygon, symmetric
from tools.art.motifs import blossom, lotus, petal, sun
from tools.art.palette import (
    BRONZE,
    DEEP_RED,
    EGGSHELL,
    GOLD,
    INK,
    JADE,
    LEAF,
    PALE_GOLD,
    PINK,
    RED,
    VERMILION,
    WOOD,
    darker,
    lighter,
)
from tools.art.svg import (
    GILT,
    at,
    beads,
    box,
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
)

_STEEL = gradient("across", "#FFFFFF", "#D5DEE8", "#8C9BB0")


def tassel(colour: str) -> str:
    threads = inked(symmetric("M0 2C4 4 5 12 5 20L0 21"), colour, 1)
    return (
        threads
        + line("M-1.6 9L-2 19M1.6 9L2 19", darker(colour), 0.7)
        + disc(0, 2, 3, GOLD, INK, 1)
    )


def lantern(colour: str) -> str:
    """A Hội An silk lantern, 40 wide and 68 long, that hangs from the origin."""
    silk = gradient("glow", "#FFE9A8", lighter(colour, 0.1), darker(colour, 0.1))
    ribs = pair(line("M2 4C9 12 8 32 2 43M5 4C20 10 16 32 4 43", darker(colour, 0.4), 0.7))
    return (
        at(0, 46, tassel(GOLD))
        + inked(symmetric("M0 3L7 3C28 10 22 34 6 44L0 44"), silk, 1.2)
        + ribs
        + box((-8, 0, 16, 5), 1.5, GILT, INK, 1)
        + box((-6.5, 42, 13, 4), 1.5, GILT, INK, 1)
    )


def sword() -> str:
    return (
        inked(symmetric("M0 -150L8 -134L7 -20L0 -20"), _STEEL)
        + line("M0 -138L0 -24", "#7C8AA0", 1)
        + cord("M0 -14L0 16", DEEP_RED, 6)
        + inked(symmetric("M0 -32C6 -24 12 -24 18 -29C23 -18 12 -13 0 -13"), GILT)
        + disc(0, -21, 3.4, RED, INK, 1)
    )


def spear() -> str:
    return (
        cord("M0 -108L0 22", WOOD, 4.6)
        + inked(symmetric("M0 -110C10 -108 13 -94 12 -80L7 -86L4 -76L0 -83"), shaded(VERMILION))
        + at(0, -110, inked(petal(46, 13), _STEEL), line("M0 -4L0 -38", "#7C8AA0", 1))
        + disc(0, -110, 5, GILT, INK)
    )


def drum_staff() -> str:
    return (
        cord("M0 -100L0 22", DEEP_RED, 5)
        + line("M-2 -30L2 -33M-2 -44L2 -47M-2 -58L2 -61M-2 -72L2 -75", GOLD, 2)
        + at(0, -122, inked(petal(30, 8), GILT))
        + disc(0, -106, 22, GILT, INK)
        + at(0, -106, sun(DEEP_RED), scale=0.6)
    )


def sceptre() -> str:
    head = symmetric("M0 -22C6 -14 12 -18 16 -10C26 -8 24 10 12 10C8 15 3 14 0 13")
    return (
        inked(brush("M0 22C-4 -20 10 -50 4 -92", (7, 9, 7, 7)), GILT)
        + at(4, -100, inked(head, GILT), oval(0, -2, 10, 7.5, shaded("#3FAE86"), INK, 1.2))
        + oval(3.4, -44, 6, 8, shaded(RED), INK, 1.2)
    )


def tablet() -> str:
    ivory = gradient("across", "#FFFDF2", "#E9D9B0")
    return (
        inked(symmetric("M0 -104C5 -104 9 -101 9 -96L11 12L0 12"), ivory)
        + at(0, -86, blossom(GOLD, RED), scale=0.6)
        + line("M-3 -72L3 -72M0 -72L0 -62M-3 -55L3 -57M-3 -50L3 -50M0 -43L0 -33", BRONZE, 1.6)
    )


def lotus_stem() -> str:
    leaf = "M-20 0C-14 -14 16 -16 22 -2C16 4 10 1 4 6C-4 2 -12 7 -20 0Z"
    return (
        cord("M0 18C-4 -20 8 -50 2 -88M0 -8Q4 -26 10 -40", LEAF, 2.6)
        + at(10, -44, inked(leaf, shaded(LEAF)), turn=14, scale=0.8)
        + at(2, -86, lotus(gradient("down", "#E4507A", "#FFE9E4"), INK, 2.2), scale=0.56)
    )


def fan() -> str:
    angles = range(-42, 43, 12)
    paper = polygon([*(polar(54, a) for a in angles), polar(20, 42), polar(20, -42)])
    return at(
        -2,
        -6,
        fanned(angles, cord("M0 6L0 -24", WOOD, 1)),
        inked(paper, gradient("down", VERMILION, RED)),
        fanned(angles[1:-1], line("M0 -21L0 -53", DEEP_RED, 0.9)),
        beads((polar(49, a + 6) for a in angles[:-1]), 2, PALE_GOLD),
        at(0, -35, blossom(PALE_GOLD, RED)),
        turn=-10,
    )


def peach_branch() -> str:
    flowers = ((14, -50, 1.0), (-3, -38, 0.8), (8, -76, 1.1), (22, -92, 0.8), (20, -26, 0.7))
    return (
        inked(brush("M0 18C-2 -20 12 -50 8 -76Q12 -92 22 -106", (5, 4.4, 3, 1.6)), WOOD, 1)
        + cord("M2 -16L20 -26M5 -34L-3 -38M9 -60L24 -68", WOOD, 1)
        + beads(((22, -108), (25, -68)), 3, PINK, INK)
        + "".join(at(x, y, blossom(PINK, PALE_GOLD, INK), scale=s) for x, y, s in flowers)
    )


def lantern_pole() -> str:
    return cord("M0 18C-6 -30 -22 -120 8 -124", WOOD, 2.4) + at(
        8, -114, line("M0 -10L0 0"), lantern(VERMILION), scale=0.95
    )


def flute() -> str:
    return (
        at(9, -88, line("M-6 -10L0 0", RED, 1.6), tassel(RED))
        + box((-4.5, -116, 9, 140), 3, gradient("across", "#EBDD8C", "#A9A044"), INK)
        + line("M-4 -106L4 -106M-4 -98L4 -98M-4 -22L4 -22", JADE, 2.2)
        + beads(((0, -32 - i * 10) for i in range(6)), 1.8, INK)
    )


def writing_brush() -> str:
    hairs = symmetric("M0 -130C2 -118 11 -110 7 -94L0 -92")
    return (
        cord("M0 -86L0 20", RED, 5.4)
        + line("M-2 -30L2 -30M-2 -72L2 -72", GOLD, 2.4)
        + inked(hairs, gradient("down", INK, INK, EGGSHELL, EGGSHELL))
        + box((-6.5, -95, 13, 12), 2, GILT, INK)
    )


def moon_lute() -> str:
    pegs = "M-11 -112L11 -116M-11 -102L11 -106"
    return (
        cord(pegs, EGGSHELL, 2.6)
        + box((-4.5, -120, 9, 112), 2, shaded(WOOD), INK)
        + at(0, -116, inked(petal(26, 12), GILT))
        + line("".join(f"M-4 {y}L4 {y}" for y in (-92, -80, -69, -59)), PALE_GOLD, 1.8)
        + disc(0, -24, 26, WOOD, INK)
        + disc(0, -24, 22, shaded("#F3D596"))
        + path("M-9 -20L9 -20L7 -14L-7 -14Z", DEEP_RED)
        + line("M-1.6 -110L-1.6 -18M1.6 -110L1.6 -18", INK, 0.6)
    )
