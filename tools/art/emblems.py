"""The picture on each achievement's medal. Each fits a circle of radius 46 round the origin."""

from tools.art.geometry import polar, star, symmetric
from tools.art.journey import buildings, land, life
from tools.art.motifs import blossom, cloud, dragon, drum, lotus, pig
from tools.art.palette import (
    BRONZE,
    DEEP_RED,
    EGGSHELL,
    GOLD,
    INK,
    LEAF,
    PINK,
    RED,
    TAN,
    VERMILION,
    WHITE,
    WOOD,
)
from tools.art.props import fan, lantern, sword
from tools.art.svg import (
    GILT,
    around,
    at,
    beads,
    box,
    cord,
    disc,
    document,
    flipped,
    gradient,
    inked,
    line,
    pair,
    path,
    shaded,
    taper,
)

_STEEL = gradient("down", "#FFFFFF", "#C4CFDC", "#8C9BB0")
_ICE = "#CFEFFF"


def _hat() -> str:
    cone = inked("M-40 14L0 -22L40 14Q0 28 -40 14Z", gradient("across", "#FFF4C8", "#C58A2C"))
    ribs = line("M-13 -10Q0 -6 13 -10M-27 2Q0 11 27 2", BRONZE, 1.2)
    stars = (at(*polar(36, turn), inked(star(5, 10, 4.4), GILT, 1)) for turn in (-46, 0, 46))
    return at(0, 10, cone, ribs) + "".join(stars)


def _flame() -> str:
    tongue = (
        "M2 -44C4 -22 32 -14 30 14C28 34 12 42 0 42C-18 42 -32 28 -30 8"
        "C-29 -4 -22 -10 -19 -20C-14 -14 -13 -8 -9 -6C-14 -22 -8 -36 2 -44Z"
    )
    return inked(tongue, gradient("down", "#F2B93C", "#F58A30")) + at(
        0, 18, path(tongue, "#FFF4C8"), scale=0.52
    )


def _cleaver() -> str:
    blade = inked("M-6 -40L26 -40Q32 -14 26 12L-6 12Z", _STEEL) + line(
        "M22 -36Q27 -14 22 8", WHITE, 2
    )
    return inked("M-6 10L5 10L6 42L-7 42Z", shaded("#B9772F")) + blade + disc(2, -31, 3, INK)


def _lightning() -> str:
    bolt = inked("M-2 -8L16 -8L6 10L18 10L-12 45L-4 20L-15 20Z", GILT)
    return bolt + at(2, -14, cloud(EGGSHELL, INK, 2), scale=0.8)


def _plaster() -> str:
    strip = box((-42, -12, 84, 24), 12, shaded(TAN), INK) + box(
        (-13, -12, 26, 24), 0, EGGSHELL, INK
    )
    holes = beads(((x, y) for x in (-32, -22, 22, 32) for y in (-4, 4)), 1.5, WOOD)
    return at(0, 0, strip, holes, turn=40) + at(0, 0, strip, holes, turn=-40)


def _firecracker() -> str:
    tube = box((-12, -16, 24, 54), 3, shaded(VERMILION), INK) + line(
        "M-11 -7L11 -7M-11 29L11 29", GOLD, 4
    )
    spark = at(8, -33, path(star(8, 13, 5), "#FFE58A"))
    return at(
        0,
        0,
        cord("M0 -16Q-3 -28 8 -33", EGGSHELL, 1.6),
        tube,
        at(0, 11, blossom(GOLD, RED), scale=0.8),
        spark,
        turn=28,
    )


def _chilli() -> str:
    pod = "M8 -26C30 -26 30 4 10 22C-2 33 -20 40 -34 34C-14 26 -8 10 -6 -8C-5 -20 0 -26 8 -26Z"
    cap = inked("M-5 -19Q8 -36 24 -17L15 -19L9 -14L3 -19Z", LEAF)
    return (
        cord("M10 -26Q10 -38 22 -38", LEAF, 4)
        + inked(pod, shaded(VERMILION))
        + taper("M2 -10Q2 10 -10 24", "#FFC0A8", 0, 4, 0)
        + cap
    )


def _snowflake() -> str:
    return around(
        6, line("M0 0L0 -42M0 -17L-11 -26M0 -17L11 -26M0 -30L-7 -36M0 -30L7 -36", _ICE, 5)
    )


def _ice() -> str:
    sides = (
        ("M0 -40L36 -22L0 -4L-36 -22Z", WHITE),
        ("M-36 -22L0 -4L0 40L-36 20Z", _ICE),
        ("M36 -22L0 -4L0 40L36 20Z", "#7FBEE6"),
    )
    return "".join(inked(*side) for side in sides) + line(
        "M-28 -8L-28 12M-20 0L-20 8M12 4L28 -4", WHITE, 3
    )


def _fish_bones() -> str:
    ribs = "".join(
        f"M{x - 5} -{y}Q{x + 4} 0 {x - 5} {y}" for x, y in ((-14, 13), (-2, 17), (10, 19))
    )
    head = inked("M18 -18Q38 -14 44 0Q38 14 18 18Z", EGGSHELL) + line(
        "M25 -8L32 -1M32 -8L25 -1", INK, 2
    )
    return at(
        0,
        0,
        cord("M-30 0L20 0" + ribs, EGGSHELL, 3),
        inked("M-28 0L-42 -14L-39 0L-42 14Z", EGGSHELL),
        head,
        turn=-24,
    )


def _envelope() -> str:
    """Lì xì, the red envelope of New Year."""
    flap = inked("M-24 -36L24 -36L24 -20L0 -6L-24 -20Z", RED)
    paper = box((-24, -36, 48, 72), 3, shaded(VERMILION), INK)
    return at(
        0,
        0,
        paper,
        flap,
        disc(0, -8, 9, GILT, INK),
        at(0, 19, blossom(GOLD, RED), scale=1.1),
        turn=12,
    )


def _stop_sign() -> str:
    return (
        disc(0, 0, 38, EGGSHELL, INK)
        + disc(0, 0, 33, shaded(VERMILION))
        + box((-23, -7, 46, 14), 2, WHITE)
    )


def _rocket() -> str:
    fins = pair(inked("M10 4L24 26L9 20Z", VERMILION))
    body = inked(symmetric("M0 -44C14 -30 16 -4 10 22L0 22"), shaded(EGGSHELL))
    fire = path(symmetric("M0 22L7 22Q8 34 0 46"), "#F2B93C")
    return at(0, 0, fire, fins, body, disc(0, -14, 6.5, "#58B5C9", INK, 2), turn=38)


def _street() -> str:
    houses = ((-23, buildings.OCHRE, 2), (23, "#8FB8A0", 2), (0, "#D9806A", 3))
    return at(
        0,
        28,
        *(at(x, 0, buildings.shophouse(wall, floors)) for x, wall, floors in houses),
        scale=1.12,
    )


def _swords() -> str:
    return pair(at(-18, 20, sword(), turn=42, scale=0.56))


def emblems() -> dict[str, str]:
    drawn = {
        "blossom": at(0, 2, blossom("#FFD23C", VERMILION, INK), scale=3.8),
        "hat": _hat(),
        "flame": _flame(),
        "drum": disc(0, 0, 44, GILT) + at(0, 0, drum(DEEP_RED), scale=0.42),
        "cleaver": at(-4, 0, _cleaver(), turn=30),
        "pigs": at(4, -19, pig(), scale=0.6) + at(-4, 20, flipped(pig()), scale=0.6),
        "cleavers": pair(at(3, 2, _cleaver(), turn=38, scale=0.9)),
        "lightning": _lightning(),
        "pig": at(0, 0, pig(), scale=0.88),
        "plaster": _plaster(),
        "firecracker": _firecracker(),
        "fan": at(6, 42, fan(), scale=1.25),
        "sampan": line("M-36 24Q-24 18 -12 24T12 24T36 24", _ICE, 3)
        + at(0, 14, life.fruit_boat(PINK, "#F2B93C", VERMILION), scale=1.35),
        "chilli": _chilli(),
        "lotus": at(0, 24, lotus(gradient("down", "#F08FA0", EGGSHELL), INK), scale=0.95),
        "carp": at(4, 15, life.carp(VERMILION), scale=2),
        "scooter": at(0, 32, life.scooter(VERMILION, EGGSHELL), scale=2.3),
        "snowflake": _snowflake(),
        "ice": _ice(),
        "fish-bones": _fish_bones(),
        "envelope": _envelope(),
        "dragon": at(0, 0, dragon(GOLD, LEAF), scale=0.78),
        "lion": at(0, 31, life.lion(), scale=1.35),
        "stop-sign": _stop_sign(),
        "rocket": _rocket(),
        "junk": at(0, 28, life.junk(), scale=1.2),
        "street": _street(),
        "dawn": land.sun(0, 0, 28) + at(0, 6, life.egret(), scale=2.3),
        "swords": _swords(),
        "lantern": land.glow(0, -4, 46) + at(0, -42, lantern("#F2B93C"), scale=1.26),
    }
    return {name: document(100, 100, at(50, 50, drawing)) for name, drawing in drawn.items()}
