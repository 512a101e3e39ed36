"""Cái Răng at sunrise: a painted board, laid between two boats full of fruit."""

from tools.art.geometry import trace
from tools.art.journey import buildings, land, life, plants
from tools.art.journey.land import curled_cloud, ripples, wash
from tools.art.palette import BLUE, EGGSHELL, GOLD, INK, PINK, RED
from tools.art.scenery import motion, things, tops
from tools.art.scenery.coats import LEFT, RIGHT, WIDTH, Ink, Lamp, Light, Shine, Top
from tools.art.scenery.things import resting, shape
from tools.art.svg import at, beads, disc, faded, flipped, gradient, line, oval, transformed

_SHORE, _SUN = 112, 138


def _afloat(x: float, y: float, boat: str, scale: float) -> str:
    return at(x, y, faded(0.16, transformed("scale(1 -0.7)", boat)), boat, scale=scale)


def _far_bank() -> str:
    palms = (
        (-690, 1.3),
        (-600, 1),
        (-520, 1.35),
        (-470, 1),
        (-372, 1.2),
        (-300, 0.9),
        (-196, 1.1),
        (-92, 0.9),
        (-20, 1),
        (236, 1),
        (330, 1.2),
        (396, 0.9),
        (500, 1.3),
        (570, 1),
        (670, 1.3),
    )
    return (
        wash((LEFT, 0, WIDTH, _SHORE + 2), "#7A2A4A", "#D8583A", "#F8A848", "#FFE09A")
        + land.sun(_SUN, 80, 30)
        + curled_cloud(-130, 36, 0.62)
        + curled_cloud(400, 44, 0.5)
        + curled_cloud(-600, 30, 0.55)
        + "".join(
            at(x, _SHORE, plants.palm(x % 17 - 8, "#2F6E4C"), scale=s * 0.9) for x, s in palms
        )
        + "".join(
            at(
                x,
                _SHORE + x % 3,
                plants.grove(x, "#356A40"),
                scale=0.7 if abs(x - _SUN) < 70 else 1.2,
            )
            for x in range(LEFT, RIGHT + 20, 24)
        )
        + wash((LEFT, _SHORE + 2, WIDTH, 130), "#F0B860", "#7AA488", "#2A7A7C")
        + wash((LEFT, _SHORE + 131, WIDTH, 360), "#2A7A7C", "#14485A", "#0E2A40")
        + "".join(
            at(x, _SHORE + 7, buildings.stilt_house(), scale=1.1)
            for x in (-640, -560, -420, -340, -168, -112, 280, 372, 440, 610)
        )
        + ripples(2, 190, (LEFT, _SHORE + 8, WIDTH, 120), 20)
        + ripples(3, 130, (LEFT, 230, WIDTH, 330), 36, "#7FC8B8")
        + ripples(4, 34, (_SUN - 30, _SHORE + 5, 60, 84), 20, "#FFF4C4")
    )


def _fleet() -> str:
    boats = (
        (-640, 150, BLUE),
        (-290, 146, EGGSHELL),
        (-50, 142, PINK),
        (330, 156, RED),
        (620, 146, EGGSHELL),
    )
    pole = (
        line("M17 -4L19 -44", GOLD, 0.8)
        + things.citrus(16, -38, 2.6)
        + at(22, -27, things.pineapple(), scale=0.18)
    )
    seller = life.sampan(pole, life.heap(-4, "#6FB04A"), life.heap(8, "#F58A30")) + life.rower(
        "#7E4E9A"
    )
    return "".join(
        _afloat(x, y, life.fruit_boat(shirt, "#6FB04A", "#F58A30"), 1) for x, y, shirt in boats
    ) + _afloat(-136, 182, seller, 2.1)


def _boat(cargo: str) -> str:
    """Tied alongside on the right, with its bow and its painted eye raised."""
    gunwale = "M330 236Q470 226 548 132"
    return (
        faded(0.35, oval(450, 306, 104, 20, "#0C2A34"))
        + shape("M300 214Q440 200 548 132Q500 230 330 250Z", "#3A2012")
        + cargo
        + shape(
            f"{gunwale}Q560 230 520 300Q440 330 330 330Z",
            gradient("down", "#A8622C", "#6A3418", "#2E160C"),
        )
        + line(
            "M330 258Q470 254 549 170M330 280Q470 280 544 216M330 302Q470 304 534 262", INK, 1, 0.7
        )
        + shape(
            "M470 198Q520 166 548 132Q554 180 546 214Q510 238 486 244Q486 220 470 198Z",
            things.rounded("#C8302A"),
        )
        + line("M470 198Q486 220 486 244", EGGSHELL, 3)
        + at(
            518,
            198,
            shape("M-22 0Q-2 -15 20 -2Q2 14 -22 0Z", EGGSHELL),
            disc(4, -1, 7, INK),
            disc(2, -3, 1.8, EGGSHELL),
            turn=-30,
        )
        + line(gunwale, INK, 8)
        + line(gunwale, "#D9A04A", 5.6)
        + line(
            "M400 318Q470 328 530 300Q550 296 566 302M480 328Q530 322 560 312", "#BFE4D8", 1.4, 0.6
        )
    )


def _pole(x: float) -> str:
    """A seller hangs a sample of her wares from it: the cây bẹo."""
    cane = f"M{x - 10} 210Q{x - 14} 96 {x + 38} 84"
    joints = beads(trace(cane, 9), 2.3, "#B8923E", INK)
    return line(cane, INK, 5) + line(cane, "#D9B860", 3.4) + joints


def _rope() -> str:
    turns = (
        oval(0, -n * 1.5, r, r * 0.45, "none", colour, width)
        for n, r in enumerate((36, 29, 22, 32, 25))
        for colour, width in ((INK, 7), ("#B89458", 5))
    )
    return "".join(turns)


def setting() -> motion.Setting:
    melons = "".join(
        at(x, y, things.watermelon(20), turn=x % 40 - 20)
        for x, y in (
            (420, 168),
            (384, 178),
            (456, 176),
            (350, 204),
            (478, 184),
            (440, 198),
            (398, 206),
        )
    )
    pineapples = "".join(
        at(x, y, things.pineapple(), turn=x % 30 - 12, scale=0.92)
        for x, y in (
            (404, 196),
            (432, 192),
            (460, 188),
            (376, 204),
            (484, 196),
            (350, 230),
            (446, 218),
            (418, 226),
            (388, 232),
        )
    )
    boats = _pole(404) + at(-52, 6, _boat(pineapples))
    boats += flipped(_pole(404), at(-52, 6, _boat(melons)))
    nails = beads(
        [
            (side * x, y)
            for side in (-1, 1)
            for x, y in ((400, 240), (424, 272), (456, 314), (498, 368), (552, 440), (620, 530))
        ],
        2.2,
        "#5A4A3A",
        INK,
    )
    edge = (
        tops.border(tops.SQUARE, 2, "#8A6A40", 4)
        + tops.border(tops.SQUARE, 2, "#F0C878", 1, 0.8)
        + tops.border(tops.SQUARE, 0, INK, 1.2)
    )
    on_board = (
        resting(-394, 356, 40, things.basket(46, at(0, 2, things.heap(11.5, "#8A2A4A", 4))))
        + resting(-336, 378, 10, things.citrus(0, -8, 11.5, "#8A2A4A", True))
        + resting(412, 336, 34, _rope())
        + resting(368, 374, 28, things.bananas(), scale=1.15)
    )
    coats = (
        Ink(_far_bank(), 0.7),
        Shine(land.mist(-300, 108, 500) + land.mist(420, 110, 400), 4, 0.6),
        Ink(_fleet(), 0.5),
        Ink(boats, 0.25, (0, 5, 5), (40, 3, 0.035)),
        tops.shadow_of(tops.SQUARE),
        Top(tops.outline(tops.SQUARE), tops.planks),
        Ink(edge + nails + on_board),
        Light(
            "#70707E",
            (Lamp(_SUN, 90, 760, 190, "#FFE4B0", 0.62), Lamp(40, 330, 680, 170, "#FFE0B0", 0.4)),
        ),
        Shine(oval(_SUN, 226, 150, 20, "#FFC060"), 22, 0.2),
    )
    rower = _afloat(0, 0, flipped(life.fruit_boat("#F08FA0", "#F2B93C", "#E4507A")), 0.85)
    movers = (
        *motion.glints(_SUN, 160, 84, 66, "#FFF4C4"),
        motion.passing(rower, (290, 136), (10, 136), 34, 5, 0.55, tint="#F0DCC8"),
        motion.swinging(
            line("M0 0L0 14", GOLD, 1) + at(0, 48, things.pineapple(), scale=0.68), 440, 86, 5, 3.4
        ),
        motion.swinging(
            line("M0 0L0 20", GOLD, 1) + at(0, 32, things.watermelon(15), turn=90), -440, 86, 5, 3.8
        ),
    )
    return motion.Setting(coats, movers)
