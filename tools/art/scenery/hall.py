"""A Chợ Lớn assembly hall at noon: incense coils in the skylight, and the lion at rest."""

from tools.art.geometry import moved, polygon, ringed, symmetric, trace
from tools.art.journey.land import scatter, wash
from tools.art.motifs import cloud, dragon, petal
from tools.art.palette import DEEP_RED, EGGSHELL, GOLD, INK, JADE, PINK, RED
from tools.art.scenery import motion, things, tops
from tools.art.scenery.coats import LEFT, RIGHT, WIDTH, Ink, Lamp, Light, Shine, Top
from tools.art.scenery.things import post, resting, rules, shape, slab, turned
from tools.art.svg import (
    GILT,
    at,
    beads,
    box,
    disc,
    flipped,
    gradient,
    line,
    oval,
    pair,
    path,
)

_FLOOR, _BRONZE = 228, "#A8823A"


def _wall() -> str:
    """Grey brick, with a gilded shrine in each bay."""
    bricks = rules(LEFT, 0, WIDTH, _FLOOR, 0, 9) + "".join(
        f"M{x + y % 18 * 1.5:g} {y}l0 9"
        for x in range(LEFT, RIGHT, 27)
        for y in range(0, _FLOOR, 9)
    )
    panel = box((-46, 36, 92, 170), 2, gradient("down", "#2A0C0C", "#6A1216"), GOLD, 1.4)
    lattice = "".join(
        moved("M0 -7L7 0L0 7L-7 0Z", x, y) for x in range(-35, 36, 14) for y in range(50, 140, 14)
    )
    door = (
        panel
        + line(lattice, "#C9953C", 1.1)
        + box((-38, 152, 76, 44), 2, "none", GOLD, 0.9)
        + at(0, 174, cloud("none", GOLD, 2), scale=0.55)
    )
    shrine = (
        box((-68, 34, 136, 180), 0, gradient("lit", "#F08A30", "#8A1E1A", "#2A0C0C"))
        + at(
            0,
            92,
            disc(0, 0, 43, DEEP_RED, GOLD, 2),
            disc(0, 0, 39, "none", GOLD, 0.7),
            at(0, 0, dragon(GILT, RED), scale=0.62),
        )
        + pair(
            shape("M0 34L68 34L68 150Q58 70 0 40Z", things.rounded("#B02A22")),
            line("M68 150Q58 70 0 40", GOLD, 1.8),
        )
    )
    return (
        wash((LEFT, 0, WIDTH, _FLOOR), "#3A3438", "#6A6468")
        + line(bricks, "#A8A098", 0.5, 0.5)
        + "".join(at(x, 0, door) for x in (-660, -272, 0, 272, 660))
        + at(-136, 0, shrine)
        + at(136, 0, flipped(shrine))
    )


def _eaves() -> str:
    tiles = "".join(
        disc(x, 14, 6.4, things.ball("#2F8468"), INK, 0.6) + disc(x, 14, 2.4, "none", GOLD, 0.6)
        for x in range(LEFT, RIGHT, 15)
    )
    scrolls = "".join(at(x, 27, cloud("none", GOLD, 4), scale=0.24) for x in range(LEFT, RIGHT, 36))
    return (
        slab(LEFT, 16, WIDTH, 20, DEEP_RED) + scrolls + slab(LEFT, -2, WIDTH, 15, "#1F5A48") + tiles
    )


def _urn() -> str:
    sticks = [(x, -74 - x * 7 % 13) for x in range(-14, 15, 4)]
    return (
        line("".join(f"M{x * 0.6:g} -40L{x} {y}" for x, y in sticks), "#D9583A", 1.1)
        + beads(sticks, 1.1, "#FFD060")
        + pair(
            line("M24 -30Q40 -34 34 -52", INK, 6),
            line("M24 -30Q40 -34 34 -52", _BRONZE, 4.4),
            shape("M10 -12L22 -14L24 0L16 0Z", _BRONZE),
        )
        + turned("M0 -44L28 -44L24 -38C34 -24 24 -8 0 -8", _BRONZE)
        + line("M-24 -37L24 -37M-27 -26Q0 -20 27 -26", "#5A3A14", 0.9)
    )


def _candle() -> str:
    return (
        turned("M0 -16L8 -16L2 -12L2 -5L8 0L0 0", _BRONZE)
        + post(0, -42, 6, 26, RED)
        + at(0, -42, path(petal(11, 3), "#FFE9A0"))
    )


def _altar() -> str:
    return (
        slab(-70, 2, 140, 40, RED)
        + slab(-76, -3, 152, 7, "#C9953C")
        + line(rules(-70, 5, 140, 9, 3), GOLD, 0.8)
        + at(0, -3, _urn(), scale=0.62)
        + pair(at(54, -3, _candle()), at(33, -7, things.heap(4, "#F58A20")))
    )


def _coil(cord: float) -> str:
    """It hangs from the origin, with its red prayer slip."""
    turns = [(3 + n * 2.7, cord + n * 4, n + 2) for n in range(11)]
    far = "".join(f"M{-r:g} {y}Q0 {y - sag * 1.1:g} {r:g} {y + 2}" for r, y, sag in turns)
    near = "".join(f"M{-r:g} {y}Q0 {y + sag * 1.3:g} {r:g} {y - 2}" for r, y, sag in turns)
    return (
        line(far, "#7A4A24", 1.6)
        + line(f"M0 0L0 {cord + 40}", "#C9953C", 0.7)
        + box((-4.6, cord + 34, 9, 30), 0, "#D8302A", GOLD, 0.5)
        + line(near, "#5A3018", 2.8)
        + line(near, "#E0A868", 1.7)
        + things.bulb(30, cord + 38, "#FF8030", 1.2)
    )


def _fur(spine: str, count: int, radius: float) -> str:
    tufts = trace(spine, count)
    return beads([(x, y + 1) for x, y in tufts], radius + 0.7, "#9A8A78") + beads(
        tufts, radius, "#FFF8E8"
    )


def _lion() -> str:
    """The dancers have put its head down on a stool. It is drawn around the origin."""
    eye = (
        disc(0, 0, 14, JADE, GOLD, 1.6)
        + disc(0, 0, 10.4, EGGSHELL, INK, 0.8)
        + disc(-1, 1, 6, INK)
        + disc(-3, -1.4, 1.8, EGGSHELL)
    )
    half = (
        at(
            38,
            -30,
            path(petal(34, 14), GILT, INK, 0.9),
            path(petal(22, 7), RED),
            _fur("M-10 -12Q0 -52 10 -12", 10, 3),
            turn=52,
        ),
    )
    return (
        shape(
            "M-40 20Q-74 70 -60 104Q-30 92 0 104Q34 92 66 102Q72 60 40 20Z",
            things.rounded("#E8B030"),
        )
        + line("M-58 62Q0 84 60 62", RED, 9)
        + _fur("M-62 78Q0 98 64 78", 22, 3.6)
        + pair(*half)
        + at(
            0, -38, path(petal(36, 8), GILT, INK, 0.9), line("M-5 -12L5 -15M-4 -20L4 -23", RED, 1.6)
        )
        + shape(symmetric("M0 -46C34 -46 52 -22 52 8Q52 34 0 36"), things.ball("#D8302A"))
        + pair(
            line("M8 -38Q24 -42 30 -32M44 0Q34 4 40 12Q46 16 48 8", GOLD, 2),
            at(24, -10, eye),
            _fur("M8 -22Q28 -40 48 -12", 11, 4.2),
        )
        + disc(0, -30, 7, things.ball("#D4E4EC"), GOLD, 2)
        + shape(symmetric("M0 16Q22 12 38 18Q36 44 0 46"), "#3A0C10")
        + oval(0, 37, 17, 7, things.ball(PINK))
        + "".join(box((x, 18, 7, 8), 2, EGGSHELL, INK, 0.5) for x in range(-21, 15, 7))
        + _fur("M-42 18Q0 8 42 18", 17, 4)
        + _fur("M-40 26Q0 72 40 26", 19, 4.6)
        + oval(0, 4, 10, 7, things.ball("#3FAE80"), GOLD, 1.2)
        + pair(disc(15, 5, 5, things.ball("#F2B93C"), INK, 0.5))
    )


def _drum() -> str:
    studs = trace("M-41 -88Q0 -68 41 -88", 12) + trace("M-38 -34Q0 -16 38 -34", 11)
    return (
        line("M-40 2L26 -40M40 2L-26 -40", "#2A140C", 7)
        + turned("M0 -98L38 -98Q54 -62 36 -26Q20 -15 0 -15", "#C02A22")
        + beads(studs, 2, GOLD, INK)
        + at(0, -50, cloud("none", GOLD, 3), scale=0.5)
        + oval(0, -98, 38, 13, things.ball("#E8D4A4"), INK, things.EDGE)
        + line("M-26 -102L30 -112M-20 -94L34 -106", "#7B4524", 3.4)
    )


def _coins() -> str:
    """The linked coins of the brocade."""
    rings = "".join(
        moved(ringed("M0 -30Q30 -30 30 0", 4) + "M-4 -4L4 -4L4 4L-4 4Z", x + y % 60, y)
        for x in range(-900, 900, 60)
        for y in range(-570, 300, 30)
    )
    return line(rings, "#D9A05A", 1.4, 0.15)


def setting() -> motion.Setting:
    pillars = "".join(
        post(x, 30, 24, _FLOOR - 26, "#B02A22")
        + slab(x - 16, _FLOOR - 14, 32, 20, "#8A8478", 4)
        + slab(x - 6, 56, 12, 110, "#24100C")
        + beads([(x, y) for y in range(68, 160, 15)], 3, GILT)
        for x in (-580, -346, 346, 580)
    )
    standing = (
        at(-136, 176, _altar())
        + at(136, 176, _altar())
        + resting(-422, 244, 42, _drum())
        + resting(418, 246, 56, at(0, -102, _lion(), turn=-6))
    )
    standing += pair(resting(650, 290, 26, _urn(), scale=1.6))
    paper = (
        box((-34, -52, 68, 104), 1, "#C8281E", "#6A1010", 1)
        + beads(scatter(2, 60, (-31, -49, 62, 98)), 0.7, GOLD)
        + box((-30, -48, 60, 96), 0, "none", GOLD, 1)
        + things.lettering(0, -8, "Tiến", 23, "#1C0D0C")
        + things.lettering(0, 28, "Lên", 23, "#1C0D0C")
    )
    pen = (
        line("M-30 10L26 -14", INK, 5)
        + line("M-30 10L26 -14", "#C9A05A", 3.4)
        + at(-29, 9.6, path(petal(17, 3.6), "#14100E"), turn=247)
    )
    on_table = (
        resting(
            -390, 354, 40, things.plate(46, "#D9B050", RED), at(0, -14, things.heap(13, "#F58A20"))
        )
        + things.flat(380, 346, paper, turn=-14, scale=1.15)
        + resting(430, 380, 6, pen)
    )
    hem = (
        tops.band(tops.SQUARE, 0, 20, "#7A1519")
        + "".join(tops.border(tops.SQUARE, inset, GOLD, 1.3) for inset in (3, 18))
        + tops.border(tops.SQUARE, 0, INK, 1.2)
        + beads(tops.edge(tops.SQUARE, 10.5, 90), 1.8, GOLD)
    )
    beams = "".join(
        path(
            polygon(((x, 0), (x + wide, 0), (x + wide + 150, 330), (x + 120, 330))),
            gradient("down", "#FFF0C8", "#FFF0C880", "#FFF0C800"),
        )
        for x, wide in (
            (-540, 46),
            (-460, 16),
            (-250, 40),
            (-180, 14),
            (30, 50),
            (104, 14),
            (300, 44),
        )
    )
    coats = (
        Ink(_wall(), 0.6, grain=(18, 8, 0.05)),
        Top(tops.floor_from(_FLOOR), tops.flagstones),
        Ink(pillars + _eaves(), 0.45, (3, 5, 5)),
        Ink(
            "".join(
                at(x, 0, _coil(cord), scale=0.8)
                for x, cord in (
                    (-520, 44),
                    (-620, 30),
                    (-200, 30),
                    (-70, 36),
                    (70, 30),
                    (204, 38),
                    (520, 40),
                    (630, 34),
                )
            ),
            0.5,
        ),
        Ink(standing, 0.3, (5, 3, 5)),
        tops.shadow_of(tops.SQUARE),
        Top(tops.outline(tops.SQUARE), tops.brocade, _coins()),
        Ink(hem + on_table),
        Light(
            "#645C68",
            (
                Lamp(0, 150, 700, 130, "#FFE4B8", 0.56),
                *tops.SIDE_LAMPS,
                Lamp(0, 340, 680, 170, "#FFF0D0", 0.56),
            ),
        ),
        Shine(beams, 5, 0.2),
    )
    movers = (
        motion.swinging(_coil(56), -388, 0, 2.4, 5.2),
        motion.swinging(_coil(40), 500, 0, 2.4, 4.6),
        *motion.steam(-136, 126, 76, colour="#E4E0F0"),
        *motion.steam(136, 126, 76, colour="#E4E0F0"),
        *(motion.flicker(x, 126, 15) for x in (-190, -82, 82, 190)),
    )
    return motion.Setting(coats, movers)
