"""Small decorations for the screens, in GOLD wherever the game may recolour them."""

from tools.art.geometry import spiral, star, symmetric
from tools.art.motifs import blossom, cloud, drum, lac_bird, petal, scrolls
from tools.art.palette import DEEP_RED, GOLD, RED
from tools.art.svg import (
    around,
    at,
    beads,
    box,
    disc,
    document,
    fanned,
    gradient,
    hoop,
    line,
    pair,
    path,
    taper,
    transformed,
)


def _lotus() -> str:
    """A stencil, with gaps between the petals in place of outlines."""
    return path(petal(58, 15), GOLD) + pair(
        path("M5 -1C17 -14 19 -28 17 -38Q24 -46 32 -48C36 -26 26 -6 5 -1Z", GOLD),
        path("M12 0C26 -6 33 -16 36 -27Q43 -29 50 -28C46 -10 32 1 12 0Z", GOLD),
        fanned((100,), at(0, -8, path(petal(32, 4), GOLD))),
    )


def _corner() -> str:
    side = line("M3 96L3 22L14 22L14 3L3 3M11 70L11 31L22 31L22 11", GOLD, 2.2) + at(
        26, 48, line(spiral(7, 1.3), GOLD, 1.8), turn=-90
    )
    bud = at(30, 30, path(petal(28, 9), GOLD), turn=135)
    return side + transformed("matrix(0 1 1 0 0 0)", side) + bud


def _seed() -> str:
    """Hạt dưa, the red melon seed that families play for at New Year."""
    husk = symmetric("M0 -47C16 -47 30 -14 30 12C30 36 16 47 0 47")
    return (
        path(husk, gradient("lit", "#E8503A", RED, DEEP_RED), "#4A0C10", 4)
        + at(0, 2, line(husk, GOLD, 3.4), scale=0.8)
        + taper("M-6 -14Q-15 2 -14 18", "#FFB9A0", 0, 5, 0)
    )


def _medal() -> str:
    """Its disc is left plain for a number, and is centred on the origin."""
    ribbon = path("M4 20L30 14L44 70L28 62L18 76Z", RED, DEEP_RED, 2)
    return (
        pair(ribbon)
        + path(star(20, 47, 42), GOLD, GOLD, 3)
        + disc(0, 0, 42, gradient("slant", "#FFFFFF70", "#FFFFFF00", "#2A0A1440"))
        + disc(0, 0, 35, "none", "#6B4A1E", 1.6)
    )


def _snowflake() -> str:
    arm = line("M0 0L0 -45M0 -18L-12 -28M0 -18L12 -28M0 -32L-8 -39M0 -32L8 -39", GOLD, 5)
    return around(6, arm) + path(star(6, 14, 9), GOLD)


def ornaments() -> dict[str, str]:
    rule = taper("M78 6L198 6", GOLD, 2.8, 0.4) + beads([(72, 6)], 2.4, GOLD)
    crown = symmetric("M0 -30L19 4L42 -18L34 26L0 26")
    return {
        "lotus": document(104, 72, at(52, 60, _lotus())),
        "drum": document(202, 202, at(101, 101, drum(GOLD))),
        "bird": document(112, 48, at(54, 25, lac_bird(GOLD))),
        "cloud": document(108, 54, at(52, 31, cloud("none", GOLD, 2.6))),
        "divider": document(
            400,
            50,
            at(
                200,
                28,
                pair(rule),
                at(0, 8, scrolls(GOLD), scale=1.25),
                at(0, 4, _lotus(), scale=0.5),
            ),
        ),
        "corner": document(100, 100, _corner()),
        "blossom": document(22, 22, at(11, 11.5, blossom(GOLD, "#C9502A"))),
        "coin": document(
            100,
            100,
            at(50, 50, hoop(45, GOLD, 8), box((-13, -13, 26, 26), 1, "none", GOLD, 7)),
            at(50, 50, around(4, at(0, -29, path(star(4, 9, 4), GOLD)))),
        ),
        "crown": document(
            100,
            84,
            at(50, 42, path(crown, GOLD), box((-34, 31, 68, 8), 3, GOLD)),
            beads(((50, 9), (8, 22), (92, 22)), 6.5, GOLD),
        ),
        "star": document(100, 100, at(50, 54, path(star(5, 47, 22), GOLD, GOLD, 5))),
        "seed": document(90, 90, at(45, 45, _seed(), turn=40)),
        "medal": document(100, 130, at(50, 50, _medal())),
        "snowflake": document(100, 100, at(50, 50, _snowflake())),
    }
