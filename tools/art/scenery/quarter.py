"""A watchmaker's doorway in Hà Nội, on a misty autumn afternoon."""

from tools.art.geometry import polar, polyline, ringed, star, symmetric
from tools.art.journey import buildings, land, life, plants
from tools.art.journey.buildings import OCHRE, STONE, block, plaster
from tools.art.journey.land import wash
from tools.art.motifs import petal
from tools.art.palette import BLUE, DEEP_RED, GOLD, INK, JADE, RED, darker
from tools.art.scenery import motion, street, things, tops
from tools.art.scenery.coats import LEFT, WIDTH, Ink, Lamp, Light, Shine, Top
from tools.art.scenery.things import flat, resting, rules, shape, slab
from tools.art.svg import (
    GILT,
    at,
    box,
    disc,
    faded,
    gradient,
    line,
    oval,
    pair,
    path,
)

_FRONTS, _DOOR, _FLOOR = 166, 318, 236


def _gate() -> str:
    """Ô Quan Chưởng, the last of the old city's gates."""
    brick = "#A98A62"
    return (
        at(
            0,
            -28,
            block(0, 0, 20, 10, plaster("#C9A878")),
            buildings.arch(0, 0, 6, 8, "#3A2A24"),
            buildings.roof(-9, 36, 8, "#8A4630"),
        )
        + block(0, 0, 62, 28, plaster(brick))
        + line(rules(-31, -28, 62, 28, 0, 2), darker(brick, 0.4), 0.2)
        + "".join(block(x, -28, 3, 3, STONE) for x in (-29, -23, -17, 17, 23, 29))
        + buildings.arch(0, 0, 20, 21, gradient("down", "#FFF0C0", "#C8C8A8"))
        + path("M-10 0L-10 -11L-3 -5L-3 -2ZM10 0L10 -11L3 -5L3 -2Z", "#C9A050")
        + path("M-10 0L-3 -2L3 -2L10 0Z", "#8A8C84")
        + at(-5, -1.6, plants.tree(3, "#8A9A50"), scale=0.2)
        + pair(buildings.arch(22, 0, 8, 12, "#3A2A24"))
        + block(0, -22.6, 12, 3.4, STONE)
    )


def _street() -> str:
    houses = (
        (-300, "#C9C0A0", 1, "LỤA", DEEP_RED),
        (-200, OCHRE, 2, "BÚN CHẢ", JADE),
        (-100, "#D9A06A", 1, "PHỞ BÒ", RED),
        (0, OCHRE, 1, "Ô MAI", JADE),
        (278, OCHRE, 1, "CỐM", JADE),
    )
    return (
        wash((-_DOOR, 0, 2 * _DOOR, _FRONTS), "#6A9498", "#C8D0B8", "#F6DCA0")
        + at(76, 140, plants.tree(2, "#D9A030", "#FFF0B8"), scale=2.5)
        + at(206, 140, plants.tree(6, "#C8702A", GOLD), scale=2.3)
        + at(139, _FRONTS, _gate(), scale=2.85)
        + "".join(at(shop[0], _FRONTS, street.house(shop, tiled=True)) for shop in houses)
        + wash((-_DOOR, _FRONTS, 2 * _DOOR, 8), "#A99A82", "#6A6458")
        + wash((-_DOOR, _FRONTS + 8, 2 * _DOOR, 66), "#8A8C84", "#4A5054")
        + land.ripples(1, 50, (-_DOOR, 178, 2 * _DOOR, 34), 22, "#E8E0C0")
    )


def _dial(radius: float, hours: float) -> str:
    marks = "".join(
        polyline((polar(radius * 0.76, turn), polar(radius * 0.9, turn)))
        for turn in range(0, 360, 30)
    )
    hands = polyline((polar(radius * 0.48, hours * 30), (0, 0), polar(radius * 0.72, hours * 360)))
    return (
        disc(0, 0, radius * 1.1, GILT, INK, 0.7)
        + disc(0, 0, radius, gradient("lit", "#FFFCF0", "#F0E4C4", "#C8B488"), INK, 0.5)
        + line(marks, INK, radius / 18)
        + line(hands, INK, radius / 12)
        + disc(0, 0, radius / 10, GOLD)
    )


def _round_clock(x: float, y: float, radius: float, case: str) -> str:
    return at(
        x,
        y,
        disc(0, 0, radius * 1.32, things.ball(case), INK, things.EDGE),
        _dial(radius, 4.17),
    )


def _wall_clock() -> str:
    """Its pendulum swings from the origin."""
    case = symmetric("M0 -62Q14 -62 18 -54L30 -52L30 62Q14 64 0 78")
    return (
        shape(case, things.rounded("#6A3018"))
        + box((-22, -2, 44, 58), 4, "#1C0D0C", GOLD, 1)
        + at(0, -27, _dial(20, 4.17))
    )


def _shop() -> str:
    """The wall on the right of the doorway, with its folding door."""
    leaf = (
        slab(0, -2, 26, _FLOOR + 4, "#2A6A58")
        + line(rules(4, 14, 18, 110, 0, 5), "#12302A", 1.6)
        + box((4, 140, 18, 76), 1, "none", "#12302A", 1.2)
    )
    return (
        box((_DOOR, -2, 410, _FLOOR + 2), 0, plaster("#C49A4C"))
        + slab(_DOOR, 186, 410, 50, "#5A3420")
        + line(rules(_DOOR, 186, 410, 50, 22), "#2A140C", 1)
        + at(_DOOR - 4, 0, leaf)
    )


def _inlay() -> str:
    """A dial in brass, let into the bench."""
    minutes = "".join(
        polyline((polar(232 - 30 * (turn % 30 == 0), turn), polar(250, turn)))
        for turn in range(0, 360, 6)
    )
    return line(minutes, GOLD, 5) + "".join(disc(0, 0, r, "none", GOLD, 4) for r in (180, 262))


def _gear(teeth: int, radius: float) -> str:
    return (
        path(star(teeth, radius, radius * 0.82), GILT, "#4A3010", 0.6)
        + disc(0, 0, radius * 0.6, "#3A2014")
        + path(ringed(f"M-1 0L1 0L1 {radius * 0.62:.1f}L-1 {radius * 0.62:.1f}Z", 5), GOLD)
    )


def setting() -> motion.Setting:
    clocks = (
        at(-432, 140, _wall_clock())
        + _round_clock(-372, 96, 14, JADE)
        + _round_clock(-372, 146, 17, "#3A2014")
        + _round_clock(-496, 82, 21, DEEP_RED)
        + _round_clock(-494, 146, 15, "#B8BEC4")
        + things.sign(412, 66, 122, "SỬA ĐỒNG HỒ", 14, DEEP_RED, "#FFE9A0")
        + _round_clock(386, 138, 22, "#3A2014")
        + _round_clock(444, 117, 13, BLUE)
        + _round_clock(444, 162, 15, "#8A5428")
        + _round_clock(506, 128, 21, JADE)
        + "".join(
            _round_clock(side * 580, 80, 28, "#6A3018")
            + _round_clock(side * 572, 150, 15, RED)
            + _round_clock(side * 660, 120, 30, "#3A2014")
            for side in (-1, 1)
        )
    )
    chain = line("M0 -36C-10 -80 -70 -70 -60 -20Q-56 10 -76 24", "#5A3A14", 3.6) + line(
        "M0 -36C-10 -80 -70 -70 -60 -20Q-56 10 -76 24", GOLD, 2
    )
    watch = (
        chain
        + disc(0, -36, 7, "none", GOLD, 2.6)
        + disc(0, 7, 33, "#7A5420", INK, 1)
        + _dial(30, 4.17)
    )
    driver = line("M-30 0L-8 0", "#D4D8DC", 2) + box((-8, -3.4, 38, 7), 3, RED, INK, 0.7)
    coffee = things.plate(30) + at(
        0,
        -4,
        line("M10 -12Q22 -14 18 -5Q16 -2 8 -3", things.CHINA, 2.4),
        things.cup(drink="#F2CE7A"),
        oval(0, -14, 3.4, 1.3, "#8A5426"),
        scale=1.6,
    )
    on_bench = (
        resting(-378, 356, 24, flat(0, -3, watch, turn=16))
        + flat(-332, 384, _gear(16, 13))
        + flat(-426, 388, _gear(12, 9))
        + flat(-404, 398, _gear(10, 6))
        + resting(394, 350, 28, coffee, scale=1.15)
        + flat(380, 390, driver, turn=-24)
    )
    coats = (
        Ink(_street(), 0.6, grain=(12, 26, 0.04)),
        Shine(wash((-_DOOR, 0, 2 * _DOOR, 200), "#D8E4DC", "#D8E4DC60", "#D8E4DC"), 4, 0.14),
        Top(tops.floor_from(_FLOOR), tops.cement_tiles),
        Ink(pair(_shop()) + slab(LEFT, -2, WIDTH, 13, "#3A2014"), 0.35, (0, 3, 6), (16, 30, 0.05)),
        Ink(clocks, 0.25, (2, 4, 3)),
        tops.shadow_of(tops.SQUARE),
        Top(tops.outline(tops.SQUARE), tops.ironwood, faded(0.13, at(0, -140, _inlay()))),
        Ink(
            tops.border(tops.SQUARE, 30, GOLD, 1.2, 0.5)
            + tops.rim(tops.SQUARE, 12, "#6A3C1E")
            + on_bench
        ),
        Light(
            "#5E5C64",
            (
                Lamp(0, 100, 360, 170, "#E8F4F0", 0.56),
                Lamp(-440, 120, 130, 140, "#FFD898", 0.56),
                Lamp(440, 120, 130, 140, "#FFD898", 0.56),
                Lamp(0, 350, 680, 160, "#FFE8C0", 0.58),
            ),
        ),
    )
    pendulum = line("M0 0L0 38", GOLD, 1.8) + disc(0, 42, 9, things.ball(GOLD), INK, 0.6)
    leaf = at(0, 6, path(petal(12, 4), "#F0B830", "#8A5A14", 0.5))
    doorway = (4 - _DOOR, 11, 2 * _DOOR - 8, 210)
    movers = (
        motion.swinging(pendulum, -432, 140, 13, 2),
        motion.passing(
            at(0, 0, life.flower_bicycle(), scale=2.5),
            (-380, 196),
            (380, 196),
            36,
            8,
            0.33,
            doorway,
            "#E4E4DC",
        ),
        motion.falling(leaf, 86, 20, 186, 9, 3),
        motion.falling(leaf, 161, 20, 180, 11, 5),
        *motion.steam(394, 316, 52, on_table=True),
    )
    return motion.Setting(coats, movers)
