"""A Chợ Lớn tea house in the morning: a marble table, steamers, songbirds and a fan."""

from tools.art.geometry import moved, polygon
from tools.art.journey import plants
from tools.art.journey.land import wash
from tools.art.motifs import blossom
from tools.art.palette import BLUE, EGGSHELL, GOLD, INK, RED
from tools.art.scenery import motion, things, tops
from tools.art.scenery.coats import LEFT, RIGHT, WIDTH, Ink, Lamp, Light, Shine, Top
from tools.art.scenery.things import post, resting, rules, shape, slab, turned
from tools.art.svg import GILT, around, at, beads, box, disc, faded, gradient, line, oval, path

_FLOOR, _DADO, _ROSEWOOD = 232, 158, "#4A1C14"
_WINDOWS = (-136, 136)


def _wall() -> str:
    fret = "".join(
        moved("M0 15L0 5L10 5L10 11L5 11M0 15L15 15", x, 0) for x in range(LEFT, RIGHT, 15)
    )
    return (
        wash((LEFT, 0, WIDTH, _DADO), "#54141A", "#862622", "#6E1C1C")
        + wash((LEFT, _DADO, WIDTH, _FLOOR - _DADO), "#2F8468", "#1A5444")
        + line(rules(LEFT, _DADO, WIDTH, _FLOOR - _DADO, 19, 19), "#A8D0B8", 0.6, 0.5)
        + slab(LEFT, _DADO - 5, WIDTH, 7, _ROSEWOOD)
        + slab(LEFT, -2, WIDTH, 22, "#2A100C")
        + line(fret, GOLD, 1)
    )


def _moon_window(seed: int) -> str:
    """The morning shows through its lattice."""
    cells = (
        (x, y)
        for x in range(-48, 49, 24)
        for y in range(-48, 49, 24)
        if 30 < (x * x + y * y) ** 0.5 < 56
    )
    fret = "".join(
        moved("M-6 -6L6 -6L6 6L-6 6ZM0 -12L0 -6M0 6L0 12M-12 0L-6 0M6 0L12 0", x, y)
        for x, y in cells
    )
    return (
        disc(0, 0, 60, gradient("down", "#A8D8D0", "#FFF4C8", "#FFE09A"))
        + at(8 * seed - 12, 54, plants.bamboo(seed), scale=1.35)
        + line(fret, _ROSEWOOD, 2.2)
        + disc(0, 0, 63, "none", INK, 12)
        + disc(0, 0, 63, "none", "#5A2418", 10)
        + disc(0, 0, 58, "none", GOLD, 1.2)
        + disc(0, 0, 68, "none", GOLD, 0.7)
    )


def _scroll(colour: str) -> str:
    return (
        slab(-24, 30, 48, 112, "#C9B078")
        + box((-19, 42, 38, 88), 0, "#F0E4C4")
        + at(0, 124, plants.flowering(5, colour, flower=0.3), scale=0.5)
        + at(2, 80, plants.flowering(3, colour, flower=0.34), turn=-12, scale=0.5)
        + line("M2 80Q12 92 4 106", "#4A2616", 2)
        + box((10, 120, 5, 5), 0, RED)
        + line("M-27 30L27 30M-27 142L27 142", _ROSEWOOD, 3.4)
    )


def _steamer(radius: float, *food: str) -> str:
    r, deep = radius, radius * 0.4
    side = f"M{-r} -14L{-r} 0C{-r} {deep * 1.33:.1f} {r} {deep * 1.33:.1f} {r} 0L{r} -14Z"
    hoops = "".join(
        f"M{-r} {y}C{-r} {y + deep * 1.33:.1f} {r} {y + deep * 1.33:.1f} {r} {y}" for y in (-4, -9)
    )
    return (
        shape(side, things.rounded("#D9B068"))
        + line(hoops, "#7A5424", 0.8)
        + oval(0, -14, r, deep, "#EACB88", INK, things.EDGE)
        + oval(0, -13.4, r - 3.4, deep - 2.4, "#8A6430")
        + at(0, -13, *food)
    )


def _stack(count: int, radius: float = 24) -> str:
    lid = (
        oval(0, -3, radius, radius * 0.44, things.ball("#E2BE74"), INK, things.EDGE)
        + oval(0, -5, radius * 0.6, radius * 0.24, "none", "#8A6430", 0.8)
        + line("M-4 -6Q0 -14 4 -6", "#7A5424", 1.6)
    )
    return "".join(at(0, -14 * n, _steamer(radius, lid * (n == count - 1))) for n in range(count))


def _dumpling(x: float, y: float) -> str:
    """Há cảo, pink where the prawn shows through."""
    skin = gradient("lit", "#FFFFFF", "#F8E4D4", "#E8A890")
    return at(
        x,
        y,
        path("M-12 0Q-13 -13 0 -15Q13 -13 12 0Q0 6 -12 0Z", skin, "#8A5A44", 0.7),
        line("M-7 -12L-6 -6M-2 -14L-2 -7M3 -14L2 -7M8 -11L6 -6", "#C09078", 0.8),
    )


def _trolley() -> str:
    return (
        line("M-50 -6L-50 -84L-62 -92M50 -6L50 -66", "#B8BEC4", 3.4)
        + beads([(-48, -2), (48, -2)], 6, "#1C1418", "#B8BEC4")
        + slab(-54, -66, 108, 48, "#A8AEB4", 3)
        + things.sign(0, -56, 88, "ĐIỂM TÂM", 13, RED, "#FFE070")
        + at(-24, -72, _stack(3))
        + at(26, -72, _stack(2))
    )


def _cage() -> str:
    """The old men bring their songbirds to tea. It hangs from the origin."""
    bars = "".join(f"M0 22Q{x * 1.1:.1f} 22 {x} 46L{x} 84" for x in range(-24, 25, 6))
    bird = (
        path("M-4 64L-18 76L-14 77L0 68Z", "#4A5A24")
        + at(0, 61, oval(0, 0, 9, 6, things.ball("#B8C840"), INK, 0.5), turn=-35)
        + disc(6, 54, 4.6, "#C8D450", INK, 0.5)
        + disc(7.4, 53.4, 1.1, INK, EGGSHELL, 0.7)
        + path("M10 53L15 55L10 56Z", GOLD)
    )
    return (
        line("M0 0L0 22", GOLD, 1.2)
        + line("M-24 69L24 69", "#8A6430", 1.8)
        + bird
        + line(bars + "M-24 46L24 46M-24 76L24 76", "#EACB88", 1)
        + slab(-27, 82, 54, 8, "#8A5428", 2)
        + disc(0, 21, 3.4, GILT, INK, 0.5)
    )


def _fan_cage() -> str:
    return around(24, line("M0 -8L0 -35", "#D4D8DC", 0.5, 0.7)) + disc(
        0, 0, 35, "none", "#D4D8DC", 2
    )


def setting() -> motion.Setting:
    pillars = "".join(
        post(x, 18, 22, _FLOOR - 14, "#B02A22") + slab(x - 15, _FLOOR - 12, 30, 18, "#8A8478", 4)
        for x in (-590, -345, 345, 590)
    )
    hangings = _scroll(RED) + "".join(
        at(x, 0, _scroll(colour))
        for x, colour in (
            (-280, "#E4607E"),
            (280, "#E8A820"),
            (-660, "#E8A820"),
            (660, "#E4607E"),
        )
    )
    vase = (
        turned("M0 -62L12 -62Q6 -52 12 -44C28 -32 18 -8 13 0Q7 2 0 2", things.CHINA)
        + "".join(
            at(x, y, blossom(BLUE, EGGSHELL), scale=s)
            for x, y, s in ((-3, -26, 0.9), (11, -33, 0.5), (7, -13, 0.5))
        )
        + line("M-10 -46Q0 -42 10 -46M-13 -4Q0 0 13 -4", BLUE, 1.6)
    )
    standing = (
        resting(422, 244, 52, _trolley())
        + post(-418, 140, 9, 110, "#3A8A74")
        + disc(-418, 140, 15, "#24584A", INK, 1)
        + resting(-520, 262, 22, at(0, -52, plants.bamboo(2), scale=1.0), vase, scale=1.15)
    )
    dumplings = _steamer(38, _dumpling(-14, -2), _dumpling(14, -2), _dumpling(0, 7))
    chopsticks = line("M-40 6L44 -10M-38 12L46 -5", INK, 3.6) + line(
        "M-40 6L44 -10M-38 12L46 -5", "#E8DCC0", 2.2
    )
    on_table = (
        resting(-404, 338, 26, things.teapot("#9A4A2A", "#5A2412"), scale=1.2)
        + resting(-356, 366, 11, things.cup(), scale=1.1)
        + resting(-396, 380, 11, things.cup(), scale=1.1)
        + resting(434, 322, 28, _stack(2, 30))
        + resting(386, 360, 38, dumplings)
        + at(420, 392, chopsticks)
    )
    pearl = tops.edge(tops.ROUND, 11)
    beams = "".join(
        path(
            polygon(((x - 52, 60), (x + 56, 70), (x + 10, 380), (x - 190, 380))),
            gradient("down", "#FFF0C0", "#FFF0C060", "#FFF0C000"),
        )
        for x in _WINDOWS
    )
    coats = (
        Ink(_wall(), 0.5, grain=(20, 30, 0.04)),
        Top(tops.floor_from(_FLOOR), tops.cement_tiles),
        Ink(pillars + hangings, 0.4, (3, 4, 4)),
        Ink(standing, 0.3, (4, 2, 5)),
        tops.shadow_of(tops.ROUND),
        Top(tops.outline(tops.ROUND), tops.marble),
        Ink(
            tops.rim(tops.ROUND, 21, "#5A2418")
            + "".join(at(x, y, oval(0, 0, 3.4, 1.5, "#D8E4DC")) for x, y in pearl)
            + on_table
        ),
        Light(
            "#6A6468",
            (
                Lamp(0, 120, 900, 150, "#FFF0D0", 0.5),
                *tops.SIDE_LAMPS,
                Lamp(0, 330, 680, 170, "#FFF8E0", 0.54),
            ),
        ),
        Ink("".join(at(x, 92, _moon_window(n + 1)) for n, x in enumerate(_WINDOWS)), 0.4),
        Shine(beams, 10, 0.14),
        Shine("".join(oval(x * 1.1, 268, 66, 40, "#FFF0C0") for x in _WINDOWS), 12, 0.07),
    )
    blades = (
        faded(
            0.85,
            around(
                3,
                path(
                    "M0 0C-20 -14 -16 -32 2 -32C16 -30 14 -12 0 0Z",
                    things.ball("#4FB89A"),
                    INK,
                    0.6,
                ),
            ),
        )
        + _fan_cage()
        + disc(0, 0, 7, GILT, INK, 0.7)
    )
    movers = (
        motion.spinning(blades, -418, 140, 1.1),
        motion.swinging(
            line("M0 0L0 20", GOLD, 1.2) + at(0, 18, _cage(), scale=0.8),
            376,
            18,
            2.2,
            4.2,
            "#E8DCD0",
        ),
        *motion.steam(448, 138, 70),
        *motion.steam(386, 334, 64, on_table=True),
    )
    return motion.Setting(coats, movers)
