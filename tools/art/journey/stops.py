"""A picture of each stop. The map shows the circle in its middle, so the subject stands there."""

from collections.abc import Callable, Sequence

from tools.art.geometry import moved, symmetric
from tools.art.journey import buildings, land, life, plants
from tools.art.journey.buildings import LAMPLIT, OCHRE, STONE, TIMBER, block, plaster, shophouse
from tools.art.journey.land import curled_cloud, far_hills, glow, ripples, scatter, wash
from tools.art.journey.life import lanterns, lit_lantern, seated, standing
from tools.art.journey.plants import banana, flowering, palm, tree
from tools.art.motifs import blossom
from tools.art.palette import (
    BLUE,
    DEEP_RED,
    EGGSHELL,
    GOLD,
    INK,
    JADE,
    PALE_GOLD,
    PINK,
    PLUM,
    RED,
    VERMILION,
    darker,
)
from tools.art.svg import (
    GILT,
    at,
    beads,
    box,
    disc,
    document,
    faded,
    flipped,
    gradient,
    line,
    oval,
    pair,
    path,
    shaded,
    transformed,
)

WIDTH, HEIGHT = 400, 250
_SUNSET = ("#5E0E14", "#A3201F", "#E0602C", "#F6B456")
_NIGHT = ("#0E1230", "#22285E", "#5A3470", "#B8504A")
_MAI = "#FFD23C"
Sitter = tuple[str, str]


def _sky(horizon: float, colours: Sequence[str]) -> str:
    return wash((0, 0, WIDTH, horizon + 2), *colours) + land.stars(
        3, 40, (0, 0, WIDTH, horizon / 2)
    )


def _paving(top: float, far: str, near: str) -> str:
    joints = "".join(f"M{200 + n * 22} {top}L{200 + n * 46} {HEIGHT}" for n in range(-9, 10))
    joints += "".join(
        f"M0 {top + n * n * 2.4 + n * 4:g}L{WIDTH} {top + n * n * 2.4 + n * 4:g}" for n in range(6)
    )
    return wash((0, top, WIDTH, HEIGHT - top), far, near) + line(joints, GOLD, 0.5, 0.28)


def _players(
    x: float, y: float, scale: float, table: str, left: Sitter, right: Sitter, stool: str = RED
) -> str:
    return at(
        x,
        y,
        oval(0, -1, 34, 7, gradient("glow", "#FFC86080", "#FFC86000")),
        land.shadow(0, 0, 24, 2.4),
        at(-18, 0, seated(*left, stool)),
        at(18, 0, flipped(seated(*right, stool))),
        at(0, 1, life.card_table(table)),
        scale=scale,
    )


def _treeline(y: float, colour: str, scale: float) -> str:
    return "".join(
        at(x, y + x % 3, plants.grove(x, colour), scale=scale)
        for x in range(0, 430, int(26 * scale))
    )


def _mirrored(x: float, y: float, drawing: str, scale: float) -> str:
    """With its reflection in the water below."""
    return at(x, y, faded(0.13, transformed("scale(1 -0.7)", drawing)), drawing, scale=scale)


def _jar(colour: str) -> str:
    body = path(symmetric("M0 -15L5 -15L4.6 -13C11 -10 8 -2 5 0L0 0"), shaded(colour), INK, 0.4)
    return body + line("M-7 -9Q0 -7 7 -9M-5 -15L5 -15", GOLD, 0.6)


def _potted(plant: str) -> str:
    pot = path(symmetric("M0 -9L10 -9Q9 -2 5 0L0 0"), shaded(EGGSHELL), INK, 0.4)
    return at(0, -8, plant) + pot + line("M-8 -6.6L8 -6.6M-6 -3Q-3 -6 0 -3Q3 -6 6 -3", BLUE, 0.8)


def _kitchen() -> str:
    boards = "".join(f"M{x} 0L{x} -34" for x in range(-39, 40, 6))
    stove = (
        block(0, 0, 11, 8, plaster("#B0562E"))
        + buildings.arch(0, 0, 5, 5.4, "#FFD23C")
        + oval(0, -10.6, 5, 3.4, shaded("#3A3038"), INK, 0.4)
    )
    steam = line("M-1 -15Q-4 -19 -1 -22Q2 -25 0 -28M2 -15Q0 -18 2.6 -21", EGGSHELL, 0.7, 0.8)
    house = (
        block(0, 0, 88, 36, gradient("lit", "#F5B856", "#C2702A", "#6A3418"))
        + line(boards, TIMBER, 0.3, 0.6)
        + line("M18 -20L40 -20", TIMBER, 1.2)
        + "".join(
            at(x, -20.6, _jar(c), scale=0.4)
            for x, c in ((22, EGGSHELL), (29, JADE), (36, DEEP_RED))
        )
        + at(-34, 0, stove, steam)
        + pair(block(43, 0, 3, 36, TIMBER))
        + block(0, 3, 100, 3, plaster("#B0762E"))
        + line("M-44 3L-44 15M-22 3L-22 15M0 3L0 15M22 3L22 15M44 3L44 15", "#7B4524", 2.2)
        + lit_lantern(0, -34, 0.17, "#F2B93C")
        + at(0, -33, buildings.thatch(0, 58, 13), scale=2)
    )
    return (
        _sky(150, _SUNSET)
        + land.sun(364, 44, 18)
        + at(52, 40, life.egret(), scale=0.8)
        + at(84, 26, life.egret(), scale=0.6)
        + _treeline(152, "#2A5A38", 1.5)
        + wash((0, 152, WIDTH, 50), "#3F6A30", "#173426")
        + at(360, 176, land.paddies(3, 6, 4, 22))
        + at(70, 190, palm(-10), scale=2.1)
        + at(322, 190, palm(12), scale=1.9)
        + at(30, 196, palm(-4), scale=1.5)
        + wash((0, 198, WIDTH, 52), "#1F6F78", "#0E2A40")
        + line("M0 198L400 198", GOLD, 0.8)
        + ripples(1, 50, (20, 204, 360, 44), 15)
        + at(200, 176, house, scale=2.15)
        + _players(204, 175, 1.85, "#9A5A28", (PLUM, "white"), ("#F2B93C", "short"), TIMBER)
        + at(78, 204, banana(), scale=1.5)
        + at(318, 202, _jar("#7B4524"), scale=1.5)
        + at(378, 206, banana(), scale=1.3)
        + at(318, 232, life.sampan(), scale=1.5)
        + at(46, 238, plants.lotus_clump(), scale=1.4)
        + at(130, 244, plants.lotus_clump(), scale=1)
    )


def _market() -> str:
    # A seller hangs a sample of her wares from a pole, the cây bẹo.
    wares = (
        line("M16 -4L19 -48", PALE_GOLD, 0.8)
        + beads([(16.4, -43), (21, -37)], 2.2, "#F58A30")
        + oval(15.6, -31, 2, 3, "#6FB04A", INK, 0.3)
    )
    boat = life.sampan(
        wares,
        at(-8, -2, seated("#F08FA0", "hat"), scale=0.8),
        life.heap(7, "#F2B93C"),
        life.heap(17, VERMILION),
    )
    fleet = (
        (60, 146, 0.8, EGGSHELL),
        (332, 144, 0.7, PINK),
        (128, 138, 0.5, BLUE),
        (270, 136, 0.45, RED),
    )
    return (
        _sky(124, ("#7A1A2E", "#D0482E", "#F5A046", "#FFDC8A"))
        + land.sun(200, 92, 36)
        + curled_cloud(96, 44, 0.62)
        + curled_cloud(310, 58, 0.5)
        + "".join(
            at(x, 122, palm(lean, "#2A6A48"), scale=s)
            for x, lean, s in (
                (18, 8, 0.9),
                (48, -6, 0.7),
                (104, 6, 0.6),
                (300, -8, 0.62),
                (352, 9, 0.8),
                (384, -5, 0.95),
            )
        )
        + _treeline(124, "#2A5A38", 0.9)
        + wash((0, 125, WIDTH, 125), "#E9A84E", "#3A8A84", "#17505E", "#0E2A40")
        + "".join(at(x, 130, buildings.stilt_house(), scale=0.75) for x in (30, 76, 324, 372))
        + ripples(2, 70, (0, 132, 400, 116), 17)
        + ripples(4, 24, (170, 128, 60, 40), 16, "#FFF0B8")
        + "".join(
            _mirrored(x, y, life.fruit_boat(shirt, "#6FB04A", "#F58A30"), s)
            for x, y, s, shirt in fleet
        )
        + _mirrored(200, 190, boat + life.rower("#7E4E9A"), 2.7)
        + _mirrored(52, 226, life.fruit_boat("#2FA187", "#E4507A", "#6FB04A"), 1.7)
        + _mirrored(346, 232, flipped(life.fruit_boat(EGGSHELL, "#6FB04A", "#F2B93C")), 1.8)
    )


def _coffee() -> str:
    """A filter dripping into a glass, on a sign."""
    return (
        disc(0, 0, 13, DEEP_RED, GOLD, 1)
        + path(symmetric("M0 -1L5 -1L4 9L0 9"), "#3A1C10", EGGSHELL, 0.7)
        + box((-3.8, 6, 7.6, 2.6), 0, EGGSHELL)
        + box((-3.6, -7.4, 7.2, 6), 0.6, GILT)
        + line("M-7 -1.4L7 -1.4M-4.6 -7.6L4.6 -7.6M0 -9L0 -8", PALE_GOLD, 1)
    )


def _cafe() -> str:
    towers = (
        (96, 20, 96),
        (122, 16, 76),
        (286, 22, 122),
        (312, 18, 84),
        (262, 14, 70),
        (146, 14, 56),
    )
    street = ((14, "#D9806A", 3), (58, OCHRE, 2), (342, "#8FB8A0", 2), (386, OCHRE, 3))
    return (
        _sky(170, ("#2A1848", "#7A2A58", "#E0602C", "#F6B456"))
        + "".join(
            at(x, 150, buildings.tower_block(w, h, "#4A3E78"), scale=1.1) for x, w, h in towers
        )
        + _paving(168, "#8A4A2E", "#2A1412")
        + glow(200, 130, 110)
        + at(200, 170, buildings.market_hall(), scale=2.35)
        + "".join(
            at(x, 178, shophouse(wall, floors, awning=(RED, JADE)[floors % 2]), scale=2)
            for x, wall, floors in street
        )
        + at(92, 124, line("M-12 -16L0 -16L0 -12", GOLD, 1), _coffee())
        + at(54, 230, life.scooter("#F2B93C", PINK), scale=1.9)
        + at(318, 204, flipped(life.scooter("#2FA187", EGGSHELL)), scale=1.6)
        + at(356, 238, life.scooter(VERMILION, "#F2B93C"), scale=2.1)
        + _players(200, 222, 2.7, BLUE, (EGGSHELL, "bun"), ("#3FAE66", "short"))
    )


def _teahouse() -> str:
    fret = "".join(
        moved(
            "M-6 -6L6 -6L6 6L-6 6ZM0 -10L0 -6M0 6L0 10M-10 0L-6 0M6 0L10 0M-2 -2L2 -2L2 2L-2 2Z",
            x,
            y,
        )
        for x in (-20, 0, 20)
        for y in range(-50, 51, 20)
    )
    screen = box((-30, -60, 60, 120), 0, LAMPLIT, GOLD, 2) + line(fret, DEEP_RED, 1.7)
    view = "".join(
        at(x, 58, shophouse(wall, 2), scale=1.15)
        for x, wall in ((-26, OCHRE), (0, "#D9806A"), (26, "#8FB8A0"))
    )
    steamers = "".join(
        box((-9, -5 * n - 5, 18, 5), 1, plaster("#E2B466"), TIMBER, 0.5) for n in range(3)
    )
    steamers += beads([(-4.6, -17), (4.6, -17), (0, -18)], 2.8, EGGSHELL, STONE) + line(
        "M-2 -23Q-5 -28 -2 -32M3 -23Q0 -28 3 -33", EGGSHELL, 0.7, 0.7
    )
    stand = line("M-11 0L-10 -20M11 0L10 -20M-10 -8L10 -8", "#3A1C10", 2) + block(
        0, -19, 28, 3, TIMBER
    )
    return (
        wash((0, 0, WIDTH, 190), "#4E0C12", "#8E1A1B", "#6A1216")
        + at(
            200,
            104,
            disc(0, 0, 76, gradient("down", *_NIGHT)),
            land.stars(2, 22, (-46, -56, 92, 60)),
            land.sun(22, -30, 13),
            view,
            disc(0, 0, 78, "none", "#3A1C10", 9),
            disc(0, 0, 74, "none", GOLD, 1.6),
            disc(0, 0, 83, "none", GOLD, 0.8),
        )
        + at(
            200,
            104,
            pair(
                at(150, 0, screen),
                box(
                    (102, -104, 11, 190),
                    0,
                    gradient("across", DEEP_RED, VERMILION, DEEP_RED),
                    GOLD,
                    0.6,
                ),
            ),
        )
        + wash((0, 0, WIDTH, 16), "#1C0D0C", "#3A1C10")
        + line(
            "".join(moved("M0 12L0 4L8 4L8 9L4 9M0 12L12 12", x, 0) for x in range(2, WIDTH, 12)),
            GOLD,
            0.8,
        )
        + _paving(184, "#1F6B54", "#0E241C")
        + "".join(
            lit_lantern(x, 16, s, RED) for x, s in ((128, 0.72), (272, 0.72), (50, 0.5), (350, 0.5))
        )
        + at(52, 230, stand, at(0, -22, steamers), scale=1.9)
        + at(352, 232, _potted(at(0, 0, plants.bamboo(2), scale=0.8)), scale=1.9)
        + _players(200, 218, 3.1, "#7B2A1A", ("#2FA187", "white"), (EGGSHELL, "short"), "#3A1C10")
    )


def _hall() -> str:
    turns = "".join(
        f"M{-2 - n * 1.7:g} {n * 3}Q0 {n * 3.4 + 2:g} {2 + n * 1.7:g} {n * 3 + 1}" for n in range(8)
    )
    incense = (
        line("M0 -60L0 0", GOLD, 0.4)
        + line(turns, "#E9B06A", 1.1)
        + box((-2, 20, 4, 12), 0, RED, GOLD, 0.3)
    )
    drum = (
        box((-9, -17, 18, 17), 5, shaded(RED), INK, 0.5)
        + oval(0, -16, 8, 2.4, EGGSHELL, INK, 0.4)
        + beads([(x, -11.6) for x in range(-6, 7, 3)], 0.7, GOLD)
    )
    return (
        _sky(170, _SUNSET)
        + glow(200, 80, 130)
        + curled_cloud(84, 66, 0.5)
        + at(24, 172, tree(5), scale=2.2)
        + at(380, 172, tree(9), scale=2)
        + at(200, 172, pair(at(124, 0, buildings.cottage("#C9603A", "#2F8468"), scale=2.6)))
        + _paving(170, "#A9784A", "#3A1C14")
        + at(200, 174, buildings.temple("#2F8468"), scale=2.9)
        + "".join(lit_lantern(x, 120, 0.3, RED) for x in (136, 168, 232, 264))
        + "".join(
            at(x, y, incense, scale=s)
            for x, y, s in ((26, 22, 1.4), (66, 8, 1.1), (336, 8, 1.1), (376, 24, 1.4))
        )
        + land.shadow(200, 228, 74, 7)
        + at(206, 226, life.lion(), scale=2.15)
        + at(52, 232, standing("#F2B93C", "short"), scale=2.3)
        + at(82, 234, drum, scale=2)
        + _players(336, 230, 1.9, STONE, (BLUE, "white"), (VERMILION, "short"), STONE)
    )


def _quarter() -> str:
    street = (
        (8, OCHRE, 3),
        (62, "#C9C0A0", 2),
        (116, OCHRE, 3),
        (284, "#D9A06A", 3),
        (338, OCHRE, 2),
        (392, "#A9B898", 3),
    )
    bricks = "".join(f"M-26 {y}L26 {y}" for y in range(-4, -28, -4))
    gate = (
        at(
            0,
            -28,
            block(0, 0, 20, 10, plaster("#C9A878")),
            buildings.arch(0, 0, 6, 8),
            buildings.roof(-9, 36, 8),
        )
        + block(0, 0, 54, 28, plaster("#A98A62"))
        + line(bricks, darker("#A98A62", 0.4), 0.3)
        + "".join(block(x, -28, 3, 3, STONE) for x in (-25, -19, -13, 13, 19, 25))
        + buildings.arch(0, 0, 22, 22)
    )
    return (
        _sky(176, ("#16304A", "#2F6A70", "#C9A860", "#F6C870"))
        + land.sun(236, 44, 15)
        + at(160, 34, life.egret(), scale=0.6)
        + at(162, 130, tree(2, "#C99A30", PALE_GOLD), scale=1.7)
        + _paving(178, "#7A6A4A", "#201814")
        + at(200, 180, gate, scale=2.2)
        + "".join(
            at(x, 186, shophouse(wall, floors, awning=(JADE, DEEP_RED)[floors % 2]), scale=2.45)
            for x, wall, floors in street
        )
        + lanterns("M0 36Q70 70 144 66", 4, 0.24)
        + lanterns("M256 66Q330 70 400 36", 4, 0.24)
        + oval(200, 218, 90, 16, gradient("glow", "#FFC86080", "#FFC86000"))
        + at(204, 224, life.flower_bicycle(), scale=2.7)
        + _players(66, 234, 1.9, "#9A5A28", (BLUE, "white"), (PINK, "bun"))
        + at(346, 236, flipped(standing(EGGSHELL, "bun", gown=True)), scale=2.2)
    )


def _lake() -> str:
    island = path("M-30 2Q-24 -4 0 -4Q24 -4 30 2Q0 6 -30 2Z", shaded("#3F7C48"), GOLD, 0.4)
    return (
        _sky(140, _NIGHT)
        + land.sun(262, 56, 20)
        + curled_cloud(306, 72, 0.42)
        + _treeline(136, "#1C4A48", 1.7)
        + beads(scatter(4, 30, (0, 128, 400, 10)), 0.8, PALE_GOLD)
        + wash((0, 141, WIDTH, 109), "#3A7A70", "#17485A", "#0C1838")
        + at(392, 146, buildings.temple(), scale=0.8)
        + _mirrored(330, 150, buildings.red_bridge(), 1.15)
        + glow(200, 124, 90)
        + _mirrored(200, 170, island + at(0, -2, buildings.turtle_tower()), 2.35)
        + ripples(5, 44, (0, 152, 400, 80), 16)
        + ripples(6, 20, (166, 184, 68, 50), 18, "#FFE9A0")
        + path(
            "M-4 206Q80 200 138 224Q160 236 164 254L-4 254Z",
            gradient("down", "#5A4A34", "#201814"),
            GOLD,
            0.8,
        )
        + _players(70, 236, 2.2, "#B9A043", ("#7B4524", "white"), (BLUE, "short"), BLUE)
        + at(330, 236, plants.lotus_clump(), scale=1.5)
        + at(0, -4, plants.willow(1, 130, 150))
        + at(WIDTH, -4, flipped(plants.willow(2, 56, 84)))
    )


def _overseas() -> str:
    shelves = line("M-44 -24L-30 -24M30 -24L44 -24M30 -33L44 -33", TIMBER, 1.2)
    shelves += (
        block(-37, -24.6, 10, 5, RED)
        + block(34, -24.6, 5, 6, BLUE)
        + beads([(34, -35.6), (38, -35.6), (36, -38.6)], 2, "#F58A30")
    )
    garage = (
        path("M-54 0L-54 -52L0 -76L54 -52L54 0Z", plaster("#EBD9B4"), INK, 0.5)
        + line(
            "".join(f"M{-w} {y}L{w} {y}" for w, y in ((53, -51), (42, -56), (31, -61), (20, -66))),
            "#A9906A",
            0.4,
        )
        + line("M-60 -50L0 -77L60 -50", "#7E4A3A", 4.4)
        + block(0, 0, 92, 46, gradient("lit", "#FFE9A0", "#F5B04C", "#B8662A"))
        + shelves
        + block(0, -41, 92, 5, EGGSHELL)
        + line("M-46 -43.6L46 -43.6", STONE, 0.5)
        + lanterns("M-46 -41Q0 -33 46 -41", 5, 0.11)
        + disc(0, -61, 4.4, LAMPLIT, TIMBER, 1)
    )
    return (
        _sky(160, ("#3A1C58", "#B03A5A", "#F0783A", "#FFCE70"))
        + land.sun(58, 118, 22)
        + far_hills(3, (-30, 112, 470, 46), "#6A2E52", "#B0584A")
        + wash((0, 152, WIDTH, 30), "#D9884A", "#2A5068")
        + at(338, 158, buildings.suspension_bridge(), scale=1.15)
        + at(
            318, 40, life.aeroplane(), line("M-22 0L-70 0", EGGSHELL, 1.2, 0.5), turn=-14, scale=0.7
        )
        + wash((0, 176, WIDTH, 74), "#3F6A30", "#12281E")
        + at(36, 200, palm(-5), scale=2.5)
        + at(74, 192, palm(4), scale=1.9)
        + path(
            "M112 200L288 200L340 252L60 252Z", gradient("down", "#E9B46A", "#5A4038"), GOLD, 0.5
        )
        + at(200, 202, garage, scale=1.9)
        + _players(200, 204, 2.3, "#2F8468", (BLUE, "short"), ("#F08FA0", "bun"), "#5A5A68")
        + at(348, 226, tree(8, "#2F7A48", "#FF9A30"), scale=1.5)
        + at(104, 214, _potted(at(0, 0, flowering(2, _MAI, flower=0.4), scale=0.5)), scale=1.3)
    )


def _tet() -> str:
    couplet = box((-5, -22, 10, 44), 1, RED, GOLD, 0.8) + "".join(
        at(0, y, blossom(GOLD, RED), scale=0.33) for y in (-15, -5, 5, 15)
    )
    crowd = ((112, 204, RED), (134, 198, "#F2B93C"), (266, 198, PINK), (288, 204, "#2FA187"))
    people = "".join(
        at(x, y, (flipped if x > 200 else str)(standing(silk, "bun", gown=True)), scale=1.7)
        for x, y, silk in crowd
    )
    bursts = (
        (200, 44, 38, "#FFD86A"),
        (122, 40, 26, "#FF8A70"),
        (282, 36, 28, PINK),
        (54, 34, 18, "#7FE0C0"),
        (350, 44, 20, "#FFD86A"),
    )
    return (
        _sky(176, ("#1C0D20", "#4E0C22", "#A3201F", "#E0602C"))
        + "".join(land.firework(*burst) for burst in bursts)
        + _treeline(172, "#1C3A2C", 1.8)
        + _paving(174, "#B8502A", "#3A1012")
        + glow(200, 150, 130)
        + at(200, 178, buildings.temple(), scale=2.3)
        + at(200, 153, pair(at(38, 0, couplet, scale=0.75)))
        + lanterns("M0 84Q60 126 124 128", 4, 0.26, (RED, "#F2B93C"))
        + lanterns("M276 128Q340 126 400 84", 4, 0.26, ("#F2B93C", RED))
        + people
        + at(50, 240, _potted(flowering(3, _MAI)), scale=1.85)
        + at(352, 240, _potted(flowering(8, _MAI)), scale=1.85)
        + _players(200, 226, 2.7, RED, ("#F2B93C", "white"), (BLUE, "short"), TIMBER)
        + "".join(
            at(x, y, blossom(_MAI, RED), scale=0.24) for x, y in scatter(7, 26, (0, 214, 400, 34))
        )
    )


def celebration() -> str:
    """The tournament's courtyard, with its sky clear for a title and its paving for the cast."""
    bursts = ((34, 30, 24, "#FFD86A"), (368, 26, 22, PINK), (78, 56, 14, "#7FE0C0"))
    flowers = (
        at(x, y, blossom(_MAI, RED), scale=0.2) for x, y in scatter(7, 60, (0, 130, 400, 94))
    )
    return document(
        WIDTH,
        225,
        wash((0, 0, WIDTH, 124), "#140A1C", "#2E0C22", "#7A1519", "#E0602C"),
        land.stars(3, 30, (0, 32, WIDTH, 34)),
        *(land.firework(*burst) for burst in (*bursts, (326, 54, 13, "#FF8A70"))),
        _treeline(118, "#1C3A2C", 1.5),
        _paving(120, "#A04424", "#2A0C10"),
        glow(200, 112, 120, strength="70"),
        at(200, 122, buildings.temple(), scale=1.75),
        lanterns("M0 44Q70 80 150 66", 6, 0.17, (RED, "#F2B93C")),
        lanterns("M250 66Q330 80 400 44", 6, 0.17, ("#F2B93C", RED)),
        at(22, 152, _potted(flowering(3, _MAI)), scale=1.3),
        at(380, 152, _potted(flowering(8, PINK)), scale=1.3),
        *flowers,
    )


_SCENES: dict[str, Callable[[], str]] = {
    "kitchen": _kitchen,
    "market": _market,
    "cafe": _cafe,
    "teahouse": _teahouse,
    "hall": _hall,
    "quarter": _quarter,
    "lake": _lake,
    "overseas": _overseas,
    "tet": _tet,
}


def stop_pictures() -> dict[str, str]:
    return {name: document(WIDTH, HEIGHT, draw()) for name, draw in _SCENES.items()}
