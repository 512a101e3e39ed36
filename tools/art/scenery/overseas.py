"""The family's garage in California at sunset: a folding table, and the door rolled up."""

from tools.art.geometry import polygon, trace
from tools.art.journey import buildings, land, life, plants
from tools.art.journey.land import far_hills, wash
from tools.art.motifs import blossom, petal
from tools.art.palette import BLUE, EGGSHELL, GOLD, INK, JADE, PINK, RED
from tools.art.scenery import motion, things, tops
from tools.art.scenery.coats import Ink, Lamp, Light, Shine, Top
from tools.art.scenery.things import lettering, post, resting, shape, slab, turned
from tools.art.svg import around, at, beads, box, disc, faded, gradient, line, oval, pair, path

_DOOR, _ROAD, _FLOOR = 322, 150, 228


def _fan_palm(high: float) -> str:
    crown = "".join(
        at(0, 0, path(petal(17, 3), "#2A3A38"), turn=turn) for turn in range(-150, 151, 20)
    )
    return line(f"M0 0Q3 {-high / 2} 1 {-high}", "#3A2A34", 2.4) + at(1, -high, crown)


def _car() -> str:
    """The family's van, out on the drive."""
    body = "M-78 -12L-78 -40Q-74 -62 -60 -63L14 -63Q28 -62 48 -40Q76 -36 79 -24L79 -12Z"
    panes = "M-68 -41L-63 -57L-38 -57L-38 -41ZM-33 -41L-33 -57L-4 -57L-4 -41Z"
    panes += "M1 -41L1 -57L14 -57Q25 -55 38 -41Z"
    return (
        land.shadow(0, 0, 84, 5)
        + shape(body, gradient("down", "#F8E0C0", "#B8A8A8", "#6A6070"))
        + path(panes, gradient("slant", "#F8A868", "#5A3A68", "#2A2448"), INK, 0.8)
        + line(
            "M-35 -40L-35 -14M-1 -40L-1 -14M40 -39L38 -16"
            "M-12 -35L-6 -35M4 -35L10 -35M-78 -22L79 -22",
            "#4A4050",
            0.8,
        )
        + slab(-79, -40, 5, 12, RED)
        + oval(72, -30, 6, 3, "#FFF0B8", INK, 0.5)
        + beads([(-48, -12), (50, -12)], 13, "#1C1820")
        + beads([(-48, -12), (50, -12)], 7, "#B8BCC4", INK)
    )


def _outside() -> str:
    return (
        wash((-_DOOR, 0, 2 * _DOOR, _ROAD), "#4A2468", "#B83E62", "#F47E3C", "#FFD478")
        + land.sun(136, 92, 20)
        + far_hills(3, (-_DOOR - 20, 96, 2 * _DOOR + 40, 34), "#6A2E52", "#B0584A")
        + wash((-_DOOR, 124, 2 * _DOOR, 20), "#F0A858", "#6A4A78")
        + at(136, 130, buildings.suspension_bridge(), scale=1.1)
        + path("M30 140Q50 106 76 118L84 140ZM190 140L198 117Q222 104 250 140Z", "#4A2E48")
        + "".join(
            at(x, _ROAD, _fan_palm(high))
            for x, high in (
                (-290, 104),
                (-182, 96),
                (-150, 108),
                (-70, 90),
                (58, 100),
                (214, 92),
                (292, 106),
            )
        )
        + wash((-_DOOR, 139, 2 * _DOOR, 17), "#4A6A38", "#2E4A2C")
        + "".join(
            at(x, _ROAD - 2, buildings.bungalow(wall), scale=1.35)
            for x, wall in ((-250, "#E8B8A0"), (-120, "#EBD9B4"), (0, "#B8C8C0"), (270, "#EBD9B4"))
        )
        + wash((-_DOOR, _ROAD + 3, 2 * _DOOR, 18), "#7A5A68", "#54445A")
        + wash((-_DOOR, _ROAD + 21, 2 * _DOOR, 60), "#E0A878", "#A07860")
        + at(-140, 196, _car(), scale=0.95)
        + at(
            176,
            196,
            things.jar("#2F6DB5"),
            at(0, -40, plants.tree(8, "#2F7A48", "#FF9A30"), scale=1.9),
            scale=0.42,
        )
    )


def _carton(x: float, y: float, wide: float, words: str, ink: str) -> str:
    return (
        slab(x, y - 28, wide, 28, "#C9A068")
        + box((x + wide / 2 - 3, y - 28, 6, 7), 0, "#E8D4A4")
        + lettering(x + wide / 2, y - 7, words, 10, ink)
    )


def _shelves() -> str:
    """Noodles by the box, fish sauce, and the spare rice cooker."""
    cooker = (
        turned("M0 -30Q16 -30 20 -24L20 -3L16 0L0 0", EGGSHELL)
        + line("M-20 -23L20 -23M-6 -30L-5 -34L5 -34L6 -30", "#4A4448", 1.6)
        + slab(-5, -13, 10, 9, "#B8BCC0")
        + disc(0, -9, 1.6, RED)
        + at(-12, -13, blossom(PINK, GOLD), scale=0.4)
    )
    sack = (
        shape("M-26 0Q-32 -26 -24 -50L-28 -56L28 -56L24 -50Q32 -26 26 0Z", things.rounded(EGGSHELL))
        + lettering(0, -32, "GẠO", 14, RED)
        + lettering(0, -18, "THƠM", 10, JADE)
    )
    return (
        _carton(-60, 88, 58, "MÌ GÓI", RED)
        + _carton(2, 88, 56, "ĐỒ TẾT", INK)
        + at(-36, 146, cooker)
        + "".join(
            at(x, 145, things.bottle("#8A3A14", cap), scale=0.85)
            for x, cap in ((2, RED), (18, RED), (34, GOLD))
        )
        + at(51, 145, things.bottle("#D8301E", "#3FAE50", "#D8301E"), scale=0.8)
        + at(-28, 214, sack)
        + _carton(6, 214, 52, "SÁCH", BLUE)
        + "".join(slab(-66, y, 132, 5, "#8A9098") for y in (88, 146, 214))
        + pair(post(65, 50, 5, 190, "#8A9098"))
    )


def _pegboard() -> str:
    steel = "#C4C8CC"
    spanners = (
        line(f"M{x} 74L{x} {104 + n * 5}", steel, 3) + disc(x, 72, 3.6, "none", steel, 2.4)
        for n, x in enumerate((-50, -38, -26))
    )
    saw = (
        shape("M24 82L42 82L36 136L28 136Z", steel)
        + box((22, 64, 22, 20), 5, RED, INK, 0.8)
        + box((28, 69, 10, 8), 3, "#A87C48")
    )
    hammer = post(-2, 72, 5, 50, "#C9803A") + slab(-13, 66, 24, 9, "#6A7078", 2)
    return (
        slab(-64, 54, 128, 92, "#B88C54")
        + beads([(x, y) for x in range(-56, 60, 8) for y in range(62, 142, 8)], 0.8, "#4A3018")
        + "".join(spanners)
        + saw
        + hammer
    )


def _tool_chest() -> str:
    drawers = "".join(
        slab(-44, y, 88, 13, "#C02A22") + line(f"M-30 {y + 5}L30 {y + 5}", "#D4D8DC", 1.8)
        for y in range(-62, -10, 14)
    )
    return (
        beads([(-38, -2), (38, -2)], 5, "#1C1418") + slab(-48, -68, 96, 64, "#9A1E1A", 3) + drawers
    )


def _tin() -> str:
    """A biscuit tin. It holds the sewing things, as they all do."""
    reels = (
        at(x, y, post(0, -15, 11, 15, colour), oval(0, -15, 7, 2.6, "#E8D4A4", INK, 0.6))
        for x, y, colour in ((-18, -16, RED), (0, -19, JADE), (18, -15, GOLD), (-4, -9, PINK))
    )
    front = "M-38 -20C-38 0 38 0 38 -20L38 0C38 20 -38 20 -38 0Z"
    return (
        oval(0, -20, 38, 15, "#8A8468", GOLD, 1.6)
        + "".join(reels)
        + shape(front, things.rounded("#24489A"))
        + line("M-38 -20C-38 0 38 0 38 -20M-38 -2C-38 18 38 18 38 -2", GOLD, 1.5)
        + "".join(
            oval(x, y, 6, 4.4, "#E8B860", "#8A5A1C", 0.7)
            for x, y in ((-22, 1), (-7, 4.6), (9, 4.4), (24, 0.4))
        )
    )


def _party_cup() -> str:
    return (
        turned("M0 -44L17 -44L11 0Q6 4 0 4", "#D8281E")
        + line("M-15 -32Q0 -25 15 -32M-13 -14Q0 -8 13 -14", "#8A1410", 0.9)
        + oval(0, -44, 17.6, 6.4, "#E8E4E0", INK, 0.8)
        + oval(0, -42.4, 13, 3.8, "#5A2A14")
    )


def setting() -> motion.Setting:
    wall = (
        box((_DOOR, -2, 400, _FLOOR + 2), 0, gradient("down", "#8A7460", "#C0AC8C", "#9A8870"))
        + post(_DOOR + 4, -2, 12, _FLOOR + 4, "#E8DCC0")
        + line(f"M{_DOOR + 14} 0L{_DOOR + 14} {_FLOOR}", "#7A8088", 3)
    )
    door = (
        slab(-_DOOR, -4, 2 * _DOOR, 24, "#E8E0D0")
        + "".join(
            box((x + 8, 1, 76, 13), 1, "none", "#9A9080", 0.9) for x in range(-_DOOR, _DOOR, 92)
        )
        + slab(-_DOOR, 19, 2 * _DOOR, 3, "#2A2630")
    )
    fan = slab(-30, -60, 60, 60, "#D8D4C8", 7) + disc(0, -30, 26, "#24222A", INK, 1)
    freezer = (
        slab(-56, -84, 112, 84, "#E4E4DC", 5)
        + slab(-58, -92, 116, 12, "#F0F0E8", 4)
        + slab(-12, -80, 24, 4, "#8A9098")
    )
    bicycle = (
        "".join(disc(x, 0, 24, "none", "#1C1418", 3.4) for x in (-34, 34))
        + line(
            "M-34 0L-14 -32L-4 0L24 -32L34 0M-34 0L-4 0"
            "M-14 -32L24 -32L22 -42L32 -44M-15 -32L-17 -40",
            "#2FA187",
            3,
        )
        + line("M-24 -41L-10 -41", INK, 4)
    )
    stores = (
        at(-412, 0, _shelves())
        + at(412, -4, _pegboard())
        + resting(428, 260, 48, _tool_chest(), at(-6, -68, fan))
        + resting(-600, 256, 56, freezer, _carton(-40, -92, 70, "BÁNH TRÁNG", RED))
        + at(610, 110, bicycle)
        + resting(
            590,
            270,
            40,
            _carton(-40, 0, 80, "GỬI VỀ QUÊ", INK),
            _carton(-30, -28, 62, "ÁO LẠNH", BLUE),
            scale=1.2,
        )
    )
    cord = "M-330 22Q-165 58 0 24Q165 58 330 22"
    bulbs = trace(cord, 19)[1:-1]
    segments = "".join(
        at(
            x,
            y,
            shape("M-13 -8Q0 12 13 -8Z", "#F58A20"),
            path("M-10.6 -7.6Q0 7 10.6 -7.6Z", "#FFC050"),
            line("M0 -8L0 -1M0 -8L-6 -4M0 -8L6 -4", "#FFF0C0", 0.7),
            turn=turn,
        )
        for x, y, turn in ((-16, -6, -16), (12, -8, 12), (-4, 0, 4), (20, 1, -10))
    )
    on_table = (
        resting(-390, 352, 38, _tin(), scale=1.25)
        + resting(368, 332, 13, _party_cup(), scale=1.1)
        + resting(404, 374, 38, things.plate(42, trim=EGGSHELL), segments)
    )
    sunlight = path(
        polygon(((-_DOOR, 200), (_DOOR, 200), (300, 380), (-420, 380))),
        gradient("down", "#FF9850", "#FF985000"),
    )
    coats = (
        Ink(_outside(), 0.6),
        Top(tops.floor_from(_FLOOR), tops.concrete),
        Ink(pair(wall) + door, 0.4, grain=(30, 40, 0.025)),
        Ink(stores, 0.3, (3, 3, 4)),
        tops.shadow_of(tops.SQUARE),
        Top(tops.outline(tops.SQUARE), tops.vinyl, line("M0 -600L0 300", "#141C28", 3, 0.5)),
        Ink(
            tops.rim(tops.SQUARE, 10, "#A8AEB8")
            + beads(tops.edge(tops.SQUARE, 5, 24), 1.5, "#4A4E58")
            + on_table
        ),
        Light(
            "#605A6E",
            (
                Lamp(0, 100, 400, 150, "#FFE8C8", 0.66),
                Lamp(-440, 130, 130, 140, "#FFE0A8", 0.4),
                Lamp(440, 130, 130, 140, "#FFE0A8", 0.4),
                *tops.SIDE_LAMPS,
                Lamp(0, 350, 680, 160, "#FFE8C8", 0.52),
            ),
        ),
        Shine(sunlight, 14, 0.17),
        Ink(
            line(cord, "#1C1418", 1)
            + "".join(things.bulb(x, y + 4, life.SILKS[n % 4], 3) for n, (x, y) in enumerate(bulbs))
        ),
    )
    blades = (
        faded(
            0.8, around(5, path("M0 0C-12 -10 -10 -23 2 -24C12 -22 9 -9 0 0Z", "#B8C0C8", INK, 0.5))
        )
        + "".join(disc(0, 0, r, "none", EGGSHELL, 0.5) for r in (10, 15, 20, 25))
        + disc(0, 0, 6, "#D8D4C8", INK, 0.6)
    )
    aeroplane = line("M-10 0L-60 0", EGGSHELL, 1.2, 0.4) + at(0, 0, life.aeroplane(), scale=0.5)
    movers = (
        motion.spinning(blades, 422, 162, 1.3),
        motion.passing(
            at(0, 0, aeroplane, turn=-2),
            (-330, 74),
            (390, 50),
            46,
            14,
            0.3,
            (-_DOOR, 22, 2 * _DOOR - 2, 100),
            "#FFE0D0",
        ),
        *(
            motion.flicker(x, y + 4, 11, life.SILKS[n % 4])
            for n, (x, y) in enumerate(bulbs)
            if n in (4, 5, 11, 12)
        ),
    )
    return motion.Setting(coats, movers)
