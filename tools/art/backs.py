"""Card backs. Each reads the same either way up."""

from collections.abc import Callable

from tools.art.geometry import moved, polar, polygon, spiral, star, symmetric
from tools.art.journey import buildings, land, life, plants
from tools.art.motifs import blossom, cloud, drum, lotus, petal, pig, scrolls, sun
from tools.art.palette import (
    BRONZE,
    DEEP_RED,
    EGGSHELL,
    GOLD,
    INDIGO,
    JADE,
    NIGHT,
    PALE_GOLD,
    PINK,
    PLUM,
    RED,
    VERMILION,
    darker,
    lighter,
    mix,
)
from tools.art.props import lantern, moon_lute
from tools.art.stock import card, centred
from tools.art.svg import (
    GILT,
    around,
    at,
    beads,
    box,
    disc,
    faded,
    fanned,
    gradient,
    hoop,
    line,
    pair,
    path,
    taper,
)


def _back(ground: str, *parts: str) -> str:
    """A lacquered panel with a woven ground and a gold border, under the parts."""
    weave = "".join(
        polygon(((x, y - 7), (x + 5.5, y), (x, y + 7), (x - 5.5, y)))
        for row in range(-14, 15)
        for column in range(-6 + row % 2, 7)
        for x, y in [(column * 15 - row % 2 * 7.5, row * 10)]
    )
    corner = line("M84 -153L84 -139L103 -139M93 -153L93 -130L103 -130", GOLD, 1.4)
    return card(
        centred(
            box((-115, -165, 230, 330), 10, gradient("lit", ground, darker(ground, 0.4))),
            path(weave, lighter(ground, 0.5), opacity=0.11),
            box((-108, -158, 216, 316), 5, "none", GOLD, 2.6),
            box((-103, -153, 206, 306), 2, "none", GOLD, 1),
            around(2, pair(corner)),
            *parts,
        )
    )


def _drum() -> str:
    return _back(
        "#A3201F",
        disc(0, 0, 96, gradient("glow", "#8E1A1B", "#5A0F14")),
        at(0, 0, drum(GOLD), scale=0.96),
        around(2, at(0, -114, lotus(GILT, DEEP_RED), scale=0.54), at(0, -107, scrolls(GOLD))),
        around(2, pair(at(72, -110, blossom(GOLD, DEEP_RED)))),
    )


def _lotus() -> str:
    blush = gradient("down", "#E4607E", "#FBD3D3", EGGSHELL)
    pad = disc(0, 0, 20, "#2E8A68", GOLD, 1.2) + around(9, line("M0 -3L0 -17", GOLD, 0.7))
    return _back(
        JADE,
        disc(0, 0, 92, darker(JADE, 0.45), GOLD, 2),
        beads((polar(86, i * 7.5) for i in range(48)), 1.5, GOLD),
        at(0, 0, around(12, path(petal(78, 22), GILT, BRONZE, 1)), turn=15),
        around(12, path(petal(80, 22), blush, DEEP_RED, 1)),
        at(0, 0, around(8, path(petal(54, 20), blush, DEEP_RED, 1)), turn=22.5),
        disc(0, 0, 19, GILT, BRONZE),
        beads([(0, 0), *(polar(11, i * 60) for i in range(6))], 3, JADE),
        around(2, at(0, -108, lotus(blush, DEEP_RED), scale=0.64), pair(at(68, -104, pad))),
    )


def _crane() -> str:
    feather = path(petal(62, 9), EGGSHELL, INDIGO, 1) + at(0, -46, path(petal(17, 4.6), NIGHT))
    wing = fanned(range(-78, -5, 12), feather) + fanned(
        range(-76, 0, 14), path(petal(36, 9), EGGSHELL, "#9AA3C0", 0.9)
    )
    bird = (
        line("M-20 8L-72 30L-80 29M-20 10L-66 38L-74 40", GOLD, 2)
        + at(8, -2, wing, turn=48, scale=0.86)
        + at(-18, 6, fanned((-122, -108, -94), path(petal(30, 7), NIGHT, EGGSHELL, 0.8)))
        + path("M-28 8C-14 -10 14 -10 24 -2C20 14 -8 20 -28 8Z", EGGSHELL)
        + taper("M14 3C34 6 36 -16 56 -16", EGGSHELL, 14, 7, 5, 7)
        + path("M58 -19L80 -17L58 -13Z", GOLD)
        + disc(56, -16, 4.8, EGGSHELL)
        + disc(55, -19.5, 2.8, VERMILION)
        + disc(58, -16, 1, NIGHT)
        + at(2, 4, wing, turn=-6)
    )
    return _back(
        "#2B3F80",
        disc(0, 0, 52, GILT),
        at(0, 0, sun(BRONZE), scale=1.1),
        hoop(46, BRONZE, 1),
        hoop(57, GOLD, 1),
        around(2, at(56, -122, cloud(INDIGO, GOLD, 2.6), scale=0.56)),
        around(2, at(-70, -4, cloud(INDIGO, GOLD, 2.6), scale=0.54)),
        around(2, at(-2, -70, bird, turn=-6, scale=1.08)),
    )


def _lantern() -> str:
    def hung(x: float, y: float, colour: str, scale: float) -> str:
        glow = disc(0, 22, 44, gradient("glow", "#FFC04D90", "#FFC04D00"))
        return line(f"M{x} -153L{x} {y}", GOLD, 1) + at(x, y, glow, lantern(colour), scale=scale)

    tendril = at(54, 0, line(spiral(9, 1.4), GOLD, 1.6), turn=-90)
    return _back(
        mix(NIGHT, PLUM, 0.45),
        around(2, hung(-64, -108, "#2FA187", 0.95), hung(64, -108, PINK, 0.95)),
        around(2, hung(0, -134, VERMILION, 1.4)),
        around(2, pair(tendril), at(82, 0, path(star(4, 10, 3), PALE_GOLD))),
        around(4, path(symmetric("M0 -34C16 -24 18 -14 0 0"), GILT)),
        at(0, 0, blossom(VERMILION, PALE_GOLD, NIGHT), scale=1.4),
    )


def _carp() -> str:
    rings = "".join(hoop(radius, GOLD, 0.6) for radius in range(14, 92, 11))
    return _back(
        "#17606E",
        disc(0, 0, 94, gradient("glow", "#1F7F88", "#0E3444"), GOLD, 2),
        faded(0.45, rings),
        around(2, at(-2, -4, life.carp(VERMILION), scale=2.9)),
        around(2, at(0, -112, plants.lotus_clump(), scale=1.5)),
        around(2, pair(at(72, -118, blossom(PINK, PALE_GOLD)))),
    )


def _hats() -> str:
    """Nón lá, the conical hat, with its silk ribbon."""
    cone = "M-50 0L0 -44L50 0Q0 16 -50 0Z"
    hoops = "".join(moved("M-50 44Q0 60 50 44", 0, -44, n / 8) for n in range(2, 8))
    hat = (
        taper("M-22 4C-34 44 30 46 24 4", PINK, 3, 6, 8, 3)
        + path(cone, gradient("across", "#FFF4C8", "#F0CB72", "#C58A2C"), NIGHT, 1.2)
        + line(hoops, BRONZE, 0.7)
    )
    return _back(
        PLUM,
        around(2, at(0, -72, hat, scale=1.62), pair(at(66, -124, blossom(EGGSHELL, GOLD)))),
        around(2, at(54, 0, scrolls(GOLD), scale=0.8, turn=90)),
        around(4, path(petal(16, 7), GILT)),
    )


def _pigs() -> str:
    return _back(
        "#C9862A",
        box((-96, -146, 192, 292), 8, gradient("glow", "#F6DC9A", "#E3B450"), DEEP_RED, 2),
        around(2, at(0, -72, pig(), scale=1.65), pair(at(76, -128, blossom(RED, PALE_GOLD)))),
        around(2, at(0, -6, scrolls(DEEP_RED), scale=1.5)),
        disc(0, 0, 13, RED, DEEP_RED),
        at(0, 0, sun(PALE_GOLD), scale=0.38),
    )


def _junks() -> str:
    swell = "".join(
        moved("M-1 0C-0.7 -0.85 0.7 -0.85 1 0Z", x + row % 2 * 11, -20 + row * 7, 11)
        for row in range(4)
        for x in range(-88, 89 - row % 2 * 11, 22)
    )
    return _back(
        "#16264E",
        around(2, disc(-46, -108, 30, GILT), at(62, -128, cloud(INDIGO, GOLD, 2.6), scale=0.5)),
        around(2, at(4, -32, life.junk(), scale=1.9), path(swell, "#1F5A78", GOLD, 1)),
    )


def _dragons() -> str:
    return _back(
        "#2A1A18",
        disc(0, 0, 60, gradient("glow", "#B92724", "#B9272400")),
        around(2, at(0, -44, life.sea_dragon(), scale=0.92)),
        at(0, 0, sun(GOLD), scale=0.8),
        around(2, at(48, -126, cloud(NIGHT, GOLD, 2.6), scale=0.6)),
        around(2, at(-66, -8, cloud(NIGHT, GOLD, 2.6), scale=0.5)),
    )


def _apricot() -> str:
    bough = plants.flowering(3, "#FFD23C", flower=0.34)
    return _back(
        "#C0301E",
        around(2, at(-4, -4, bough, scale=2.5)),
        at(0, 0, box((-24, -24, 48, 48), 3, DEEP_RED, GOLD, 2.4), turn=45),
        around(2, at(0, 0, blossom(GILT, DEEP_RED), scale=1.8)),
    )


def _buffalo() -> str:
    """A child flies a kite from a buffalo's back."""
    sail = path(symmetric("M0 -9C12 -9 24 -5 34 3C22 1 10 4 0 8"), VERMILION, PALE_GOLD, 1.2)
    tail = taper("M0 8C-12 18 8 26 -6 38", PALE_GOLD, 3, 2, 0.4)
    return _back(
        "#4A7A2C",
        around(2, disc(-50, -112, 26, GILT), line("M-8 -80Q40 -84 56 -122", PALE_GOLD, 1)),
        around(2, at(58, -128, tail, sail, turn=18)),
        box((-102, -16, 204, 32), 0, gradient("down", "#C9A23C", "#E9C860", "#C9A23C")),
        around(2, plants.reeds([(x, -12) for x in range(-92, 96, 13)], PALE_GOLD, 2.2)),
        around(2, at(-6, -14, life.buffalo(), scale=3.3)),
        around(2, at(0, 0, scrolls(DEEP_RED), scale=0.9)),
    )


def _lutes() -> str:
    return _back(
        "#8A2C48",
        around(2, disc(0, -74, 66, gradient("glow", "#F6DC9A60", "#F6DC9A30"), GOLD, 1.4)),
        around(2, pair(at(-40, -16, moon_lute(), turn=32, scale=1.02))),
        around(
            2,
            at(0, -136, blossom(PALE_GOLD, RED), scale=1.1),
            at(58, 0, scrolls(GOLD), scale=0.4, turn=90),
        ),
        at(0, 0, blossom(GILT, DEEP_RED), scale=1.3),
    )


def _lions() -> str:
    return _back(
        "#1B2A52",
        around(2, disc(0, -72, 84, gradient("glow", "#F2A64A90", "#F2A64A00"))),
        around(2, at(0, -20, life.lion(), scale=2.7)),
        around(2, at(-58, -152, lantern(VERMILION), scale=0.7)),
        around(2, pair(at(56, 0, scrolls(GOLD), scale=0.7))),
        at(0, 0, sun(GOLD), scale=0.56),
    )


def _tower() -> str:
    """The tower in Hoàn Kiếm lake. Its other half is its reflection."""
    return _back(
        "#0F4A4A",
        around(2, disc(0, -82, 62, gradient("glow", "#FFF0B8", "#F6DC9A", "#E3B450"))),
        around(2, at(-101, -152, plants.willow(2, 44, 80)), at(62, -152, plants.willow(5, 38, 56))),
        around(2, land.ripples(4, 16, (-84, -16, 168, 14), 18)),
        around(2, at(0, -5, buildings.turtle_tower(), scale=2.7)),
    )


def _heirloom() -> str:
    """Bà Hai's mother's deck: black lacquer, inlaid with mother-of-pearl and worn at the rim."""
    pearl = gradient("slant", "#FFFFFF", "#BFE6DC", "#F3CFE0", "#B9C8F0")
    feather = (
        path(petal(62, 9), pearl, NIGHT, 1) + disc(0, -44, 4.6, GILT) + disc(0, -44, 2.2, JADE)
    )
    spray = fanned(range(-60, 61, 20), feather)
    return _back(
        "#2A1614",
        box((-115, -165, 230, 330), 10, "none", "#8E2A1B", 3),
        beads(((x, y) for x in (-94, 94) for y in range(-120, 121, 12)), 2.6, pearl),
        around(2, at(0, -66, spray, scale=1.24)),
        disc(0, 0, 70, gradient("glow", "#B92724", "#5A0F14"), GOLD, 3),
        beads((polar(62, i * 12) for i in range(30)), 3, pearl),
        at(0, 0, around(8, path(petal(54, 14), GILT, BRONZE, 1)), turn=22.5),
        around(8, path(petal(50, 15), pearl, NIGHT, 1)),
        disc(0, 0, 19, DEEP_RED, GOLD, 2),
        at(0, 0, blossom(GILT, DEEP_RED), scale=1.5),
        around(2, pair(at(72, -134, blossom(pearl, GOLD)))),
    )


BACKS: dict[str, Callable[[], str]] = {
    "drum": _drum,
    "lotus": _lotus,
    "crane": _crane,
    "lantern": _lantern,
    "carp": _carp,
    "hats": _hats,
    "pigs": _pigs,
    "junks": _junks,
    "dragons": _dragons,
    "apricot": _apricot,
    "buffalo": _buffalo,
    "lutes": _lutes,
    "lions": _lions,
    "tower": _tower,
    "heirloom": _heirloom,
}
