"""A picture for each way to play, and for the pages that have little else to show."""

from game.ui.board.poses import REST
from game.ui.puppet import Arm, Puppet, arm_drawing, parts_of
from tools.art.geometry import brush, star, symmetric, trace
from tools.art.indices import SUIT_SHAPES
from tools.art.journey import buildings, land, life, plants
from tools.art.journey.buildings import LAMPLIT, TIMBER
from tools.art.journey.land import curled_cloud, far_hills, glow, wash
from tools.art.journey.life import lanterns, lit_lantern
from tools.art.journey.stops import HEIGHT, WIDTH
from tools.art.motifs import blossom, drum, lotus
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
from tools.art.props import writing_brush
from tools.art.svg import (
    GILT,
    at,
    beads,
    box,
    disc,
    document,
    faded,
    fanned,
    gradient,
    line,
    oval,
    pair,
    path,
    shaded,
    transformed,
)

_YELLOW = "#F2B93C"
_TURNS = (-27, -9, 9, 27)
_WAIST = 86  # how far below a figure's eyes the table's edge comes
_SHOWING, _CHEERING = Arm(20, 276, 286, "open", 0.85), Arm(-4, 278, 268, "fist", 0.8)


def _at_table(edge: float, table: str, *people: tuple[str, float, float, Arm, Arm]) -> str:
    """The game's own figures behind a table. Each is a portrait, an x, a scale and two arms."""
    behind = before = ""
    for name, x, scale, left, right in people:
        parts, who, y = parts_of(name), Puppet(name, scale), edge - _WAIST * scale
        behind += at(x, y, parts["behind"], parts["body"], scale=scale)
        arms = arm_drawing(who, left, -1) + arm_drawing(who, right, 1)
        before += at(x, y, parts["head-happy"], parts["eyes-happy"], arms, scale=scale)
    return behind + table + before


def _table(edge: float, *cloth: str) -> str:
    return (
        box((0, edge - 1, WIDTH, 6), 0, gradient("down", VERMILION, DEEP_RED))
        + wash((0, edge + 5, WIDTH, HEIGHT - edge), *cloth)
        + line(f"M0 {edge + 5}L{WIDTH} {edge + 5}", GOLD, 1)
    )


def _laid(x: float, y: float, suits: str, scale: float) -> str:
    """Cards that lie face up on a table."""
    middle = (len(suits) - 1) / 2
    cards = (
        at(40 * (n - middle), 0, _card(suit), turn=7 * (n - middle)) for n, suit in enumerate(suits)
    )
    return at(x, y, transformed("scale(1 0.62)", *cards), scale=scale)


def _card(suit: str) -> str:
    """50 by 70, around the origin."""
    ink = "#C81E1E" if suit in "DH" else "#17131D"
    pip = path(SUIT_SHAPES[suit], ink)
    return (
        box((-25, -35, 50, 70), 4, gradient("slant", "#FFFDF4", "#EFDFBC"), INK, 0.8)
        + at(0, 2, pip, scale=0.3)
        + at(-17, -26, pip, scale=0.1)
    )


def _rays(x: float, y: float, colour: str) -> str:
    ray = path("M0 0L-16 -300L16 -300Z", gradient("down", colour + "00", colour + "70"))
    return at(x, y, fanned(range(-90, 91, 15), ray))


def _journey() -> str:
    road = "M96 262C150 214 330 226 300 184C280 158 190 170 204 140"
    peaks = (
        (30, 150, 130, "#24708A"),
        (118, 130, 92, "#2FA187"),
        (290, 120, 84, "#C9953C"),
        (372, 150, 124, "#2FA187"),
    )
    return (
        wash((0, 0, WIDTH, 150), "#5E0E14", "#A3201F", "#E0602C", "#F6B456")
        + land.sun(204, 100, 44)
        + curled_cloud(300, 48, 0.5)
        + at(112, 42, life.egret())
        + wash((0, 138, WIDTH, 114), "#4F8A40", "#173426")
        + "".join(at(x, 166, land.peak(x, w, h, crown, "#1F4A34")) for x, w, h, crown in peaks)
        + at(70, 196, land.paddies(3, 7, 4, 24))
        + path(brush(road, (64, 34, 18, 7), 60), "#E9C468", "#8A5A20", 1.2)
        + beads(trace(road, 22)[1:-1], 1.8, DEEP_RED)
        + at(204, 142, buildings.temple(), scale=0.95)
        + at(362, 236, plants.palm(-8), scale=1.7)
        + at(330, 246, plants.banana(), scale=1.3)
        + at(34, 248, plants.flowering(3, PINK), scale=1.3)
        + at(186, 232, life.scooter(VERMILION, EGGSHELL), scale=2.7)
    )


def _league() -> str:
    metal = gradient("across", "#B9822C", "#FFF0B8", "#E3B450", "#8A5A20")
    cup = (
        pair(line("M30 -88C66 -96 64 -46 22 -40", "#C9953C", 6))
        + path(symmetric("M0 -30L6 -30C6 -14 12 -8 26 -2L0 -2"), metal, INK, 0.8)
        + path(symmetric("M0 -100L36 -100C40 -52 26 -26 0 -26"), metal, INK, 0.8)
        + box((-41, -106, 82, 9), 4.5, metal, INK, 0.8)
        + disc(0, -66, 21, DEEP_RED, PALE_GOLD, 1.5)
        + at(0, -56, lotus(GILT, DEEP_RED), scale=0.33)
    )
    steps = "".join(
        box((-half, 15 * n - 3, 2 * half, 16), 2, gradient("down", VERMILION, DEEP_RED), GOLD, 1)
        for n, half in enumerate((40, 66, 92))
    )

    def banner(x: float, length: float, silk: str) -> str:
        cloth = f"M-19 0L19 0L19 {length}L0 {length + 18}L-19 {length}Z"
        crest = at(0, length - 20, blossom(GOLD, RED), scale=1.1)
        return at(x, -2, path(cloth, shaded(silk), GOLD, 1.4), crest)

    hung = ((-168, 150, RED), (-118, 112, _YELLOW))
    return (
        wash((0, 0, WIDTH, 210), "#0C2A2A", "#17594A", "#2F8468")
        + faded(0.22, at(200, 118, drum(GOLD), scale=1.2))
        + _rays(200, 190, PALE_GOLD)
        + glow(200, 110, 120)
        + at(200, 0, pair(*(banner(*each) for each in hung)))
        + _at_table(
            208,
            _table(208, "#5A2416", "#1C0D0C"),
            ("uncle", 68, 0.7, _CHEERING, REST),
            ("student", 332, 0.7, REST, _CHEERING),
        )
        + at(200, 182, steps, at(0, 0, cup, scale=1.3))
    )


def _daily() -> str:
    cards = (
        at(0, 0, at(0, -92, _card(suit)), turn=turn)
        for suit, turn in zip("SCDH", _TURNS, strict=True)
    )
    return (
        wash((0, 0, WIDTH, 182), "#2A4A8A", "#C9687A", "#F5A046", "#FFE29A")
        + _rays(200, 176, "#FFF0B8")
        + land.sun(200, 150, 84)
        + curled_cloud(58, 84, 0.62)
        + curled_cloud(332, 62, 0.54)
        + at(96, 44, life.egret(), scale=0.9)
        + at(200, 262, *cards, scale=1.42)
        + far_hills(2, (-40, 150, 170, 46), "#24708A", "#1F6B54")
        + far_hills(6, (270, 146, 180, 50), "#24708A", "#1F6B54")
        + wash((0, 192, WIDTH, 60), "#3F7C48", "#173426")
        + at(200, 222, land.paddies(5, 16, 4, 36))
        + at(62, 222, life.buffalo(), scale=1.9)
        + at(366, 226, plants.palm(-8), scale=1.9)
    )


def _learn() -> str:
    """A teacher and a child, under a scroll that shows the order of the suits."""
    pips = "".join(
        at(
            58 * n - 87,
            0,
            path(SUIT_SHAPES[suit], "#C81E1E" if n > 1 else INK),
            scale=0.26 + n / 25,
        )
        for n, suit in enumerate("SCDH")
    )
    rod = box((122, -42, 9, 84), 4, shaded(TIMBER), GOLD, 0.8) + beads(
        [(126.5, -45), (126.5, 45)], 4.5, GOLD
    )
    scroll = (
        box((-124, -36, 248, 72), 0, RED)
        + box((-116, -29, 232, 58), 1, gradient("down", "#FFF8E6", "#E9D2A0"), GOLD, 1)
        + pips
        + pair(rod)
    )
    boards = "".join(f"M{x} 0L{x} 190" for x in range(16, WIDTH, 23))
    books = "".join(
        box((-20 + n % 2 * 3, -8 * n - 8, 40, 8), 1, shaded(cover), EGGSHELL, 0.6)
        for n, cover in enumerate((BLUE, RED, JADE, _YELLOW))
    )
    return (
        wash((0, 0, WIDTH, 192), "#141A44", "#25356B", "#3A4E8A")
        + line(boards, GOLD, 0.5, 0.2)
        + glow(200, 140, 190, strength="70")
        + at(200, 56, scroll, scale=0.72)
        + lit_lantern(48, 30, 0.8, _YELLOW)
        + lit_lantern(352, 30, 0.8)
        + _at_table(
            192,
            _table(192, "#2F9A74", JADE, "#0C2A2A"),
            ("grandmother", 146, 0.82, _SHOWING, REST),
            ("girl", 256, 0.72, REST, _CHEERING),
        )
        + _laid(200, 222, "SCDH", 0.72)
        + at(350, 216, books, scale=1.3)
        + at(
            48,
            216,
            at(0, -14, writing_brush(), scale=0.5, turn=8),
            box((-11, -26, 22, 26), 4, shaded(EGGSHELL), BLUE, 1.4),
        )
    )


def _evening() -> str:
    """A family round its table."""
    bars = "".join(f"M{x} -26L{x} 26" for x in (-12, 0, 12)) + "M-24 0L24 0"
    window = box((-24, -26, 48, 52), 1, LAMPLIT, TIMBER, 3) + line(bars, TIMBER, 1.6)
    return (
        wash((0, 0, WIDTH, 196), "#4E0C22", "#A3201F", "#D9682E")
        + at(200, 124, pair(at(142, 0, window)))
        + disc(200, 122, 64, gradient("down", "#141A44", "#5A3470"), GOLD, 3)
        + land.stars(2, 16, (160, 76, 80, 50))
        + land.sun(218, 96, 15)
        + lanterns("M-10 16Q200 66 410 16", 7, 0.5)
        + _at_table(
            194,
            _table(194, "#E2B466", "#9A5A28", "#3A1C10"),
            ("boy", 66, 0.62, _CHEERING, REST),
            ("girl", 334, 0.62, REST, _SHOWING),
            ("uncle", 152, 0.74, REST, REST),
            ("grandmother", 248, 0.74, REST, REST),
        )
        + _laid(200, 222, "SDH", 0.68)
    )


def _waiting() -> str:
    """A table on a veranda, dealt and with nobody at it yet."""
    rails = "".join(f"M{x} 142L{x} 178" for x in range(6, WIDTH, 17))
    back = box((-9, -12.5, 18, 25), 2, shaded(RED), PALE_GOLD, 1) + disc(0, 0, 4.6, "none", GOLD, 1)
    hand = transformed("scale(1 0.5)", fanned((-24, -8, 8, 24), at(0, -14, back)))
    stool = line("M-16 0L-12 -26M16 0L12 -26M-14 -11L14 -11", DEEP_RED, 4) + oval(
        0, -28, 18, 5, shaded(VERMILION), INK, 0.6
    )
    pot = (
        line("M11 -10Q20 -10 22 -19M-11 -15Q-23 -16 -12 -5", EGGSHELL, 2.6)
        + oval(0, -10, 13, 10.5, shaded(EGGSHELL), INK, 0.6)
        + line("M-11 -12Q0 -7 11 -12M-5 -20L5 -20", BLUE, 1.6)
        + line("M23 -24Q18 -31 23 -37Q28 -43 23 -50", EGGSHELL, 1.2, 0.7)
    )
    return (
        wash((0, 0, WIDTH, 146), "#4E0C22", "#A3201F", "#E0602C", "#F6B456")
        + land.sun(200, 104, 38)
        + curled_cloud(288, 82, 0.5)
        + "".join(
            at(x, 150, land.peak(x, 130, tall, "#24708A", "#17485A", 0.7))
            for x, tall in ((30, 100), (112, 58), (304, 50), (378, 92))
        )
        + wash((0, 140, WIDTH, 40), "#3A8A84", "#17485A")
        + line(rails, TIMBER, 3)
        + line("M0 142L400 142", "#9A5A28", 5)
        + wash((0, 176, WIDTH, 76), "#9A5A28", "#2A1412")
        + line("M0 176L400 176", GOLD, 1)
        + lit_lantern(62, 46, 0.6, _YELLOW)
        + lit_lantern(338, 46, 0.6)
        + line("M62 0L62 46M338 0L338 46", GOLD, 0.8)
        + land.shadow(200, 232, 120, 10)
        + at(200, 232, pair(at(134, 0, stool, scale=1.3), line("M70 0L62 -50", TIMBER, 7)))
        + oval(200, 184, 98, 28, "#3A1C10")
        + oval(200, 178, 98, 28, gradient("lit", "#2F9A74", JADE), GOLD, 1.6)
        + "".join(at(x, y, hand) for x, y in ((136, 186), (264, 186), (200, 202)))
        + at(200, 172, pot)
    )


def _keeping() -> str:
    """A lacquer chest, with what a backup holds standing in it."""
    cards = (at(x, -6, _card(suit), turn=x / 3, scale=0.9) for x, suit in ((-44, "S"), (44, "H")))
    chest = (
        box((-84, -66, 168, 66), 8, gradient("down", "#4E0C12", "#2A0812"), GOLD, 2)
        + glow(0, -14, 96, strength="E0")
        + "".join(cards)
        + at(0, -24, path(star(5, 32, 14), GILT, "#8A5A20", 1.4))
        + box((-90, 0, 180, 76), 5, gradient("down", VERMILION, RED, DEEP_RED), INK, 1)
        + box((-81, 9, 162, 58), 3, "none", GOLD, 1.4)
        + pair(at(52, 50, lotus(GILT, DEEP_RED), scale=0.38), box((64, 74, 22, 9), 2, GILT))
        + at(0, 38, disc(0, 0, 23, DEEP_RED), at(0, 0, drum(GOLD), scale=0.23))
    )
    return (
        wash((0, 0, WIDTH, 200), "#0E1230", "#25356B")
        + land.stars(4, 50, (0, 0, WIDTH, 160))
        + _rays(200, 150, PALE_GOLD)
        + wash((0, 198, WIDTH, 54), "#6A3418", "#1C0D0C")
        + line("M0 198L400 198", GOLD, 1)
        + at(44, 222, plants.flowering(3, "#FFD23C"), scale=1.9)
        + at(360, 222, plants.flowering(8, PINK), scale=1.9)
        + land.shadow(200, 226, 110, 9)
        + at(200, 142, chest)
    )


def door_pictures() -> dict[str, str]:
    scenes = {
        "journey": _journey,
        "league": _league,
        "daily": _daily,
        "learn": _learn,
        "evening": _evening,
        "waiting": _waiting,
        "keeping": _keeping,
    }
    return {name: document(WIDTH, HEIGHT, draw()) for name, draw in scenes.items()}
