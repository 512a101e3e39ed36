"""A tea stall beside Hoàn Kiếm lake at night: a bamboo tray, an oil lamp and the lit tower."""

from tools.art.journey import buildings, land, plants
from tools.art.journey.land import curled_cloud, glow, ripples, scatter, wash
from tools.art.motifs import petal
from tools.art.palette import BLUE, GOLD, INK, PALE_GOLD, RED
from tools.art.scenery import motion, things, tops
from tools.art.scenery.coats import LEFT, RIGHT, WIDTH, Ink, Lamp, Light, Top
from tools.art.scenery.things import post, resting, slab, turned
from tools.art.svg import at, beads, disc, faded, flipped, gradient, line, path, shaded, transformed

_SHORE, _BANK, _TOWER, _MOON = 118, 232, 134, -132


def _far_shore() -> str:
    towers = (
        (-560, 20, 60),
        (-330, 22, 66),
        (-300, 16, 50),
        (-30, 20, 58),
        (6, 16, 72),
        (290, 22, 62),
        (620, 20, 70),
    )
    lamps = scatter(4, 46, (LEFT, _SHORE - 8, WIDTH, 6))
    return (
        wash((LEFT, 0, WIDTH, _SHORE + 2), "#0C1030", "#22285E", "#5A3470", "#A8504E")
        + land.stars(3, 130, (LEFT, 0, WIDTH, 70))
        + land.sun(_MOON, 50, 21)
        + faded(0.7, curled_cloud(_MOON + 34, 68, 0.5, "#C8C0D8"))
        + "".join(at(x, _SHORE, buildings.tower_block(w, h, "#342E62")) for x, w, h in towers)
        + "".join(
            at(x, _SHORE - 3 + x % 3, plants.grove(x, "#1C4A48"), scale=1.5 + x % 7 / 12)
            for x in range(LEFT, RIGHT + 30, 34)
        )
        + wash((LEFT, _SHORE + 2, WIDTH, _BANK), "#2E6468", "#143C52", "#0C1838", "#0C1838")
        + "".join(things.bulb(x, y, radius=1.2) for x, y in lamps)
        + "".join(ripples(int(x), 7, (x - 2, _SHORE + 4, 4, 26), 5, PALE_GOLD) for x, _y in lamps)
        + ripples(5, 120, (LEFT, _SHORE + 10, WIDTH, 104), 20, "#5AA0A8")
    )


def _landmarks() -> str:
    island = path("M-30 2Q-24 -4 0 -4Q24 -4 30 2Q0 6 -30 2Z", shaded("#3F7C48"), GOLD, 0.4)
    tower = island + at(0, -2, buildings.turtle_tower())
    bridge = buildings.red_bridge()
    return (
        glow(_TOWER, 100, 96)
        + at(_TOWER, 152, faded(0.15, transformed("scale(1 -0.6)", tower)), tower, scale=2.45)
        + at(536, 130, plants.tree(3, "#24604C"), scale=1.7)
        + at(520, 140, buildings.temple(), scale=1.05)
        + glow(420, 130, 70, "#FF5030", "70")
        + at(
            414,
            142,
            faded(0.25, at(0, 8, transformed("scale(1 -0.7)", bridge))),
            bridge,
            scale=1.65,
        )
        + ripples(6, 26, (_TOWER - 36, 162, 72, 50), 20, "#FFE9A0")
        + ripples(7, 26, (_MOON - 18, 124, 36, 80), 15, "#FFF4C4")
        + ripples(8, 30, (350, 152, 130, 40), 16, "#FF6A40")
    )


def _street_lamp() -> str:
    iron = "#1C2A2A"
    return (
        turned("M0 -170L3 -170L4 -50L9 -44L10 0L0 0", "#34484A")
        + line("M0 -150Q-26 -146 -24 -166M0 -150Q26 -146 24 -166", iron, 3)
        + "".join(
            things.bulb(x, y, radius=9) + slab(x - 5, y + 8, 10, 4, iron)
            for x, y in ((-24, -176), (24, -176), (0, -190))
        )
    )


def _oil_lamp() -> str:
    return (
        turned("M0 -26L6 -26C22 -20 20 -8 7 -5L13 1Q7 4 0 4", "#4A9A88")
        + slab(-8, -33, 16, 8, GOLD, 2)
        + path(
            "M-7 -33C-20 -44 -10 -56 -6 -72L6 -72C10 -56 20 -44 7 -33Z",
            gradient("glow", "#FFE9A0E0", "#FFC86080", "#FFF0D040"),
            "#FFF0D0",
            0.8,
        )
        + at(0, -34, path(petal(19, 4.4), gradient("down", "#FFB040", "#FFFCE8")))
    )


def _sweet_jar() -> str:
    """Kẹo lạc, bars of peanut brittle."""
    bar = slab(-4, -34, 8, 34, "#D9983C") + beads(
        [(y % 3 - 1, y) for y in range(-30, 0, 7)], 2, "#F8E0A8"
    )
    walls = "M-14 -48Q-21 -46 -21 -38L-21 0Q0 11 21 0L21 -38Q21 -46 14 -48Z"
    return (
        "".join(at(x, 1, bar, turn=turn) for x, turn in ((-11, -6), (11, 6), (-4, 10), (4, -8)))
        + path(walls, gradient("across", "#FFFFFF60", "#FFFFFF10", "#FFFFFF30"), "#E8F4F4", 0.9)
        + turned("M0 -57Q12 -57 16 -54L16 -47Q8 -43 0 -43", RED)
    )


def setting() -> motion.Setting:
    chains = "".join(
        f"M{x} {_BANK - 30}Q{x + 40} {_BANK - 4} {x + 80} {_BANK - 30}"
        for x in range(LEFT, RIGHT, 80)
    )
    bank = (
        slab(LEFT, _BANK - 4, WIDTH, 10, "#7A766E")
        + line(chains, "#10141C", 2.2)
        + "".join(
            post(x, _BANK - 34, 8, 34, "#4A5458")
            + disc(x, _BANK - 37, 5.4, things.ball("#4A5458"), INK, 0.7)
            for x in range(LEFT, RIGHT + 1, 80)
        )
    )
    trunk = path(
        "M-640 270Q-596 160 -640 -4L-574 -4Q-548 150 -566 270Z", things.rounded("#3A2A24"), INK, 1
    )
    stall = (
        trunk
        + resting(
            -488,
            268,
            24,
            things.stool(BLUE),
            at(0, -40, things.thermos(RED), scale=0.8),
            scale=1.25,
        )
        + resting(
            580,
            296,
            30,
            line("M-26 0L-20 -70M26 0L20 -70", "#5A3420", 4),
            slab(-36, -78, 72, 56, "#E8DCC0"),
            things.lettering(0, -54, "TRÀ ĐÁ", 15, RED),
            things.lettering(0, -34, "NHÂN TRẦN", 10, BLUE),
        )
        + resting(668, 330, 24, things.stool(BLUE), scale=1.5)
    )
    willows = at(-730, -6, plants.willow(1, 190, 120), scale=1.6) + at(
        730, -6, flipped(plants.willow(2, 150, 80)), scale=1.6
    )
    on_tray = (
        resting(-404, 346, 16, _oil_lamp(), scale=1.2)
        + resting(-358, 376, 14, things.glass("#A8B038", 36), scale=1.1)
        + resting(388, 360, 38, things.plate(42), at(0, -5, things.seeds(1, 90, 26, "#2E2A30")))
        + at(342, 390, things.seeds(2, 9, 24, "#8A8478"))
        + resting(432, 322, 20, _sweet_jar())
    )
    lashings = "".join(
        f"M{a:.1f} {b:.1f}L{c:.1f} {d:.1f}"
        for (a, b), (c, d) in zip(
            tops.edge(tops.ROUND, 0, 70), tops.edge(tops.ROUND, 17, 70), strict=True
        )
    )
    coats = (
        Ink(_far_shore(), 0.7),
        Ink(_landmarks(), 0.5),
        Top(tops.floor_from(_BANK), tops.flagstones),
        Ink(bank + stall + willows, 0.3),
        tops.shadow_of(tops.ROUND),
        Top(tops.outline(tops.ROUND), tops.bamboo_weave),
        Ink(tops.rim(tops.ROUND, 17, "#A8884A") + line(lashings, "#4A3018", 2.6) + on_tray),
        Light(
            "#48548A",
            (
                Lamp(0, 70, 1100, 130, "#FFE8A0", 0.7),
                Lamp(-410, 330, 150, 120, "#FFB860", 0.55),
                Lamp(120, 340, 620, 180, "#F8E0A8", 0.54),
                Lamp(400, 345, 110, 90, "#FFD890", 0.3),
            ),
        ),
        Ink(at(-420, _BANK - 8, _street_lamp(), scale=0.56), 0.3),
    )
    movers = (
        *motion.glints(_TOWER, 182, 80, 34, "#FFE9A0"),
        *motion.glints(_MOON, 160, 40, 66, "#FFF4C4"),
        motion.swinging(
            at(-26, 0, plants.willow(5, 44, 84), scale=1.5), 372, -10, 3, 5.4, "#A8B8C0"
        ),
        motion.flicker(-404, 294, 40, on_table=True),
    )
    return motion.Setting(coats, movers)
