"""A stage for each occasion, 400 by 225. A podium stands on it at `_FLOOR`, under a title."""

from tools.art.geometry import symmetric
from tools.art.journey import buildings, land, life, plants
from tools.art.journey.land import curled_cloud, far_hills, glow, scatter, wash
from tools.art.journey.life import lanterns, lit_lantern
from tools.art.journey.paintings import Painting
from tools.art.motifs import blossom, dragon, lotus
from tools.art.occasions.things import MAI, fret
from tools.art.palette import (
    BLUE,
    DEEP_RED,
    EGGSHELL,
    GOLD,
    INK,
    JADE,
    PALE_GOLD,
    PINK,
    RED,
    VERMILION,
)
from tools.art.svg import (
    GILT,
    at,
    beads,
    box,
    disc,
    document,
    faded,
    gradient,
    line,
    oval,
    pair,
    path,
    shaded,
)

_WIDTH, _HEIGHT, _FLOOR = 400, 225, 165
_SILKS = (RED, "#F2B93C")


def _both_sides(*parts: str) -> str:
    """The parts are drawn to the right of the middle."""
    return at(_WIDTH / 2, 0, pair(*parts))


def _in_vase(x: float, tree: str) -> str:
    vase = symmetric("M0 -22L5 -22L4 -18C13 -15 10 -4 6 0L0 0")
    pattern = line("M-8 -13Q0 -11 8 -13M-6 -3L6 -3M-4.6 -20L4.6 -20", BLUE, 0.8)
    return at(
        x,
        _FLOOR - 3,
        land.shadow(0, 0, 13, 2),
        at(0, -20, tree, scale=1.12),
        path(vase, shaded(EGGSHELL), INK, 0.4),
        pattern,
        at(0, -8, blossom(BLUE, EGGSHELL), scale=0.32),
    )


def _dais(top: str, bottom: str) -> str:
    """Its floor, and below that a black lacquer front on which words can be read."""
    back, front = _FLOOR - 14, _FLOOR + 3
    boards = "".join(f"M{200 + n * 17} {back}L{200 + n * 21} {front}" for n in range(-12, 13))
    fallen = scatter(5, 46, (0, back + 2, _WIDTH, front - back - 4))
    return "".join(
        (
            wash((0, back, _WIDTH, front - back), top, bottom),
            line(boards, INK, 0.3, 0.35),
            oval(200, _FLOOR - 5, 150, 9, gradient("glow", "#FFC860A0", "#FFC86000")),
            *(at(x, y, blossom(MAI if x < 200 else PINK, RED), scale=0.12) for x, y in fallen),
            wash((0, front, _WIDTH, _HEIGHT - front), "#240A0C", "#120506"),
            box((0, front - 1, _WIDTH, 1.8), 0, gradient("down", PALE_GOLD, "#A9742A")),
            land.waves((0, 206, _WIDTH, 24), (5, 7), "#3A1012", "#240A0C"),
            wash((0, 196, _WIDTH, 29), "#1A0709FF", "#160608D8", "#120506B0"),
        )
    )


def _hall() -> str:
    """For a match: a lacquer hall, with gilt dragons on its screen and blossom at its pillars."""
    lattice = "".join(
        f"M{x} 40L{x + 112} 152M{x + 112} 40L{x} 152" for x in range(-112, _WIDTH, 14)
    )
    pillar = (
        box((168, 0, 17, 156), 0, gradient("across", "#42090D", "#C8342A", "#8E1518", "#300608")),
        *(box((167, y, 19, 3), 1, GILT, INK, 0.3) for y in (28, 146)),
        box((164, 151, 25, 7), 2, shaded("#8C8478"), INK, 0.4),
    )
    valance = "".join(
        path(f"M{x} 12Q{x + 10} 27 {x + 20} 12Z", shaded(RED), GOLD, 0.5)
        for x in range(0, _WIDTH, 20)
    )
    return document(
        _WIDTH,
        _HEIGHT,
        wash((0, 0, _WIDTH, 156), "#1C0608", "#4A0C12", "#7A1519"),
        line(lattice, GOLD, 0.25, 0.14),
        glow(200, 92, 150, "#F08A30", "90"),
        disc(200, 92, 66, gradient("glow", "#8E1518", "#5A0C12", "#300608"), GOLD, 1.2),
        disc(200, 92, 62, "none", GOLD, 0.4),
        _both_sides(
            at(112, 68, dragon(GOLD, VERMILION, "#6E4618"), scale=0.68, turn=-8),
            curled_cloud(92, 106, 0.2, PALE_GOLD),
            curled_cloud(142, 96, 0.15, PALE_GOLD),
            *pillar,
        ),
        valance,
        wash((0, 0, _WIDTH, 13), "#140607", "#3A0C10"),
        line(fret(0, _WIDTH, 4, 5), GOLD, 0.6, 0.8),
        line("M0 12.6L400 12.6", GOLD, 0.9),
        _both_sides(
            line("M136 13L136 22M192 13L192 36", GOLD, 0.5),
            lit_lantern(136, 22, 0.36, "#F2B93C"),
            lit_lantern(192, 36, 0.4, RED),
        ),
        _dais("#5A0C12", "#A3201F"),
        _in_vase(38, plants.flowering(3, MAI, flower=0.22)),
        _in_vase(362, plants.flowering(8, PINK, flower=0.22)),
    )


def _riverside() -> str:
    """For an evening: a landing by the river, with lanterns let go on the water."""
    walls = ("#E0A832", "#D98A3A", "#EBC66A", "#C9702E")
    houses = (
        at(74 + 21 * n, 122, buildings.shophouse(walls[n % 4], 2 - n % 3 // 2), scale=0.95)
        for n in range(7)
    )
    afloat = (
        glow(x, y - 2, 8, strength="90") + at(x, y, lotus(PINK, PALE_GOLD, 4), scale=y / 2000)
        for x, y in scatter(4, 26, (0, 128, _WIDTH, 21))
    )
    return document(
        _WIDTH,
        _HEIGHT,
        wash((0, 0, _WIDTH, 124), "#0A0E28", "#1A2258", "#47306C", "#A84C4E"),
        land.stars(6, 70, (0, 4, _WIDTH, 76)),
        glow(200, 84, 130, "#FFE9A8", "70"),
        disc(200, 84, 44, gradient("lit", "#FFFBE6", "#F8E6A8", "#E8C070")),
        curled_cloud(142, 70, 0.3),
        curled_cloud(262, 88, 0.26),
        far_hills(2, (0, 96, _WIDTH, 28), "#2C2858", "#4A3060"),
        _both_sides(*houses),
        wash((0, 122, _WIDTH, 32), "#3A3068", "#101840"),
        land.ripples(3, 60, (0, 124, _WIDTH, 26), 12),
        *afloat,
        at(62, 142, life.sampan(life.rower(EGGSHELL)), scale=0.62),
        _both_sides(
            lanterns("M84 -2Q140 58 200 30", 5, 0.24), lanterns("M30 -2Q110 88 200 58", 9, 0.16)
        ),
        _dais("#3E2012", "#8A5228"),
        _in_vase(26, plants.flowering(3, MAI, flower=0.22)),
        _in_vase(374, plants.flowering(8, PINK, flower=0.22)),
    )


def _flag(x: float, y: float, scale: float) -> str:
    """A festival flag: squares of five colours, one within another, with a flame edge."""
    colours = (RED, "#F2B93C", JADE, EGGSHELL, RED)
    squares = (box((n * 2, n * 2, 22 - n * 4, 22 - n * 4), 0, c) for n, c in enumerate(colours))
    flames = "".join(
        f"M22 {n}l4 2.2l-4 2.2ZM{n} 22l2.2 4l2.2 -4Z" for n in (0, 4.4, 8.8, 13.2, 17.6)
    )
    cloth = at(0, 2, path(flames, "#F2B93C"), *squares, turn=5)
    pole = line(f"M0 0L0 {(_FLOOR - 12 - y) / scale:.0f}", "#6E4618", 1.4)
    return at(x, y, cloth, pole, beads([(0, 0)], 1.8, GOLD), scale=scale)


def _citadel() -> str:
    """For the League: the court before a citadel's gate at sunrise, lined with flags."""
    beams = "".join(
        at(200, 128, path("M0 0L-14 -260L14 -260Z", PALE_GOLD), turn=turn)
        for turn in range(-84, 85, 14)
    )
    return document(
        _WIDTH,
        _HEIGHT,
        wash((0, 0, _WIDTH, 154), "#2A0A1C", "#7A1519", "#D9502A", "#F6B456"),
        faded(0.1, beams),
        glow(200, 110, 130, strength="B0"),
        curled_cloud(84, 56, 0.36),
        curled_cloud(322, 48, 0.3),
        *(at(x, y, life.egret(), scale=0.42) for x, y in ((112, 74), (128, 66), (286, 72))),
        far_hills(5, (0, 96, _WIDTH, 50), "#5A2238", "#B8503A"),
        _both_sides(
            *(at(x, 140, plants.grove(x, "#1C3A2C"), scale=1.2) for x in range(70, 220, 26)),
            box((0, 134, 200, 18), 0, gradient("down", "#8A5A48", "#4A2A26"), INK, 0.4),
            line(fret(0, 200, 137, 4), GOLD, 0.4, 0.6),
        ),
        at(200, 152, buildings.citadel_gate(), scale=2),
        _both_sides(_flag(100, 96, 0.62), _flag(128, 84, 0.78), _flag(162, 68, 0.98)),
        _dais("#5A2A20", DEEP_RED),
        _both_sides(lanterns("M104 -2Q150 44 200 20", 4, 0.24, _SILKS)),
    )


def stages() -> dict[str, Painting]:
    """By their names under assets/occasions."""
    drawn = {"hall": _hall(), "riverside": _riverside(), "citadel": _citadel()}
    return {name: Painting(svg, (1920, 1080), 80) for name, svg in drawn.items()}
