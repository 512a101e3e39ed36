"""A Sài Gòn pavement at dusk: a blue plastic table, iced coffee and passing scooters."""

from tools.art.geometry import symmetric
from tools.art.journey import buildings, land, plants
from tools.art.journey.land import wash
from tools.art.palette import BLUE, EGGSHELL, INK, JADE, RED, VERMILION
from tools.art.scenery import motion, street, things, tops
from tools.art.scenery.coats import LEFT, WIDTH, Ink, Lamp, Light, Shine, Top
from tools.art.scenery.things import resting, shape, slab, turned
from tools.art.svg import at, beads, box, faded, flipped, gradient, line, oval, path

_FRONTS, _KERB = 160, 216
_HOUSES = (
    (-700, "#8FB8A0", 2, "TẠP HOÁ", BLUE),
    (-600, "#E2AE4E", 1, "NƯỚC MÍA", JADE),
    (-500, "#D9806A", 2, "SỬA XE", BLUE),
    (-400, "#E6D6B0", 2, "HỦ TIẾU", RED),
    (-300, "#8FB8A0", 1, "TIỆM VÀNG", RED),
    (-200, "#E2AE4E", 2, "CHÈ", JADE),
    (-100, "#D9806A", 1, "CƠM TẤM", RED),
    (300, "#E2AE4E", 1, "NHÀ MAY", BLUE),
    (400, "#8FB8A0", 2, "SINH TỐ", VERMILION),
    (500, "#D9806A", 2, "PHỞ", RED),
    (600, "#E6D6B0", 1, "HỚT TÓC", BLUE),
    (700, "#E2AE4E", 2, "BÚN BÒ", JADE),
)


def _skyline() -> str:
    towers = (
        (-310, 26, 120),
        (-120, 22, 130),
        (-30, 26, 96),
        (8, 20, 120),
        (44, 24, 84),
        (236, 24, 96),
        (280, 28, 128),
        (600, 24, 124),
    )
    bitexco = shape(
        "M186 160Q180 60 200 8Q218 60 214 160Z", gradient("across", "#7A6AB0", "#3A3468")
    ) + oval(190, 52, 13, 2.2, "#C8C0E8")
    return (
        wash((LEFT, 0, WIDTH, _FRONTS + 2), "#241848", "#6A2A62", "#D8583A", "#F6B456")
        + land.stars(3, 50, (LEFT, 0, WIDTH, 50))
        + "".join(
            at(x, _FRONTS, buildings.tower_block(w, h, "#4A3E78"), scale=1.15) for x, w, h in towers
        )
        + bitexco
    )


def _cart() -> str:
    """Loaves behind glass."""
    loaves = (
        at(
            x,
            y,
            oval(0, 0, 13, 4.6, things.ball("#E0A040"), "#6A3410", 0.6),
            line("M-7 -1L7 -1.6", "#FFE9B0", 1),
            turn=x % 14 - 7,
        )
        for y in (-101, -109, -116)
        for x in (-28, -2, 24)
    )
    fillings = (
        at(x, -70, things.heap(2.6, colour), things.cup(drink=colour), scale=0.9)
        for x, colour in ((-30, "#4C9F63"), (-2, "#F58A30"), (26, "#E4607E"))
    )
    return (
        beads([(-30, -10), (30, -10)], 13, "#1C1418", "#B8BCC0")
        + slab(-50, -66, 100, 52, "#B8BCC0", 2)
        + things.sign(0, -57, 90, "BÁNH MÌ", 16, RED, "#FFE070")
        + box((-47, -128, 94, 62), 0, buildings.LAMPLIT)
        + "".join((*loaves, *fillings))
        + path("M-20 -128L2 -128L-26 -66L-47 -66Z", "#FFFFFF", opacity=0.2)
        + box((-47, -128, 94, 62), 0, "none", "#C8CCD0", 3)
        + line("M-47 -95L47 -95", "#C8CCD0", 2)
        + shape(symmetric("M0 -142L44 -142L55 -128L0 -128"), RED)
    )


def _board() -> str:
    """The café's own sign, lit from within."""
    return (
        line("M-30 0L-24 -40M30 0L24 -40", "#2A2226", 4)
        + box(
            (-38, -136, 76, 104), 6, gradient("lit", "#FFF8D8", "#FFE08A", "#E8A848"), "#8A1A1A", 4
        )
        + things.lettering(0, -111, "CÀ PHÊ", 16, RED)
        + at(0, -60, things.glass("#3A1C10", 40, EGGSHELL), at(0, -40, _filter()), scale=0.6)
        + things.lettering(0, -41, "SỮA ĐÁ", 11, JADE)
    )


def _filter() -> str:
    """A phin, which sits on the glass."""
    steel = "#B8BEC4"
    return (
        oval(0, 0, 24, 7.6, things.rounded(steel), INK, things.EDGE)
        + turned("M0 -25L15 -25L13.6 -1Q8 3.6 0 3.6", steel)
        + oval(0, -25, 17, 5.6, things.ball("#D4D8DC"), INK, things.EDGE)
        + oval(0, -28, 3.4, 2.6, "#2A2226")
    )


def _moulding() -> str:
    """The ribs that are pressed into the plastic."""
    ribs = "".join(
        box((-r * 1.5, -150 - r, r * 3, r * 2), 70, "none", colour, 3)
        for r, colour in ((290, "#0C2450"), (286, "#6AA0DC"), (200, "#0C2450"), (196, "#6AA0DC"))
    )
    return faded(0.3, ribs)


def setting() -> motion.Setting:
    houses = "".join(at(shop[0], _FRONTS, street.house(shop)) for shop in _HOUSES)
    road = (
        wash((LEFT, _FRONTS, WIDTH, 9), "#A98A72", "#6A5448")
        + wash((LEFT, _FRONTS + 9, WIDTH, _KERB - _FRONTS), "#5A4650", "#38303E")
        + line(
            "".join(f"M{x} 190L{x + 34} 190" for x in range(LEFT, -LEFT, 70)), EGGSHELL, 1.2, 0.4
        )
    )
    shopfronts = "".join(
        box((x - 40, _FRONTS + 4, 80, 30), 0, gradient("down", "#FFB050", "#FFB05000"))
        for x in (*(house[0] for house in _HOUSES), 126)
    )
    pavement = (
        resting(-422, 248, 50, _cart())
        + resting(430, 254, 34, _board())
        + resting(548, 330, 24, things.stool("#D8302A"), scale=1.5)
        + resting(-566, 340, 24, things.stool("#D8302A"), scale=1.55)
        + resting(
            650,
            300,
            24,
            things.stool(BLUE),
            at(0, -12, things.stool("#D8302A")),
            at(0, -24, things.stool("#D8302A")),
            scale=1.3,
        )
    )
    coffee = (
        things.plate(27, "#C8CCD0", "#8A9098")
        + at(0, -3, things.glass("#34180C", 40, "#F6E4B8"))
        + at(0, -44, _filter())
    )
    iced = line("M4 -10L15 -74", "#D4D8DC", 2.4) + things.glass("#A8703C", 56, ice=True)
    on_table = (
        resting(-390, 366, 26, coffee, scale=1.25)
        + resting(370, 346, 15, things.glass("#C8902A", 44, ice=True), scale=1.15)
        + resting(408, 376, 16, iced, scale=1.25)
    )
    tamarind = things.foliage(1, (-740, -30, 330, 50), 150, "#3F8A50") + things.foliage(
        2, (420, -30, 320, 44), 140, "#3F8A50"
    )
    coats = (
        Ink(_skyline(), 0.8),
        Ink(
            at(126, _FRONTS, buildings.market_hall(), scale=2.75)
            + at(0, _FRONTS, plants.tree(4, "#2A6A48"), scale=1.9)
            + houses
            + road,
            0.8,
            grain=(14, 22, 0.03),
        ),
        Shine(shopfronts, 5, 0.4),
        Ink(street.wires(1, [-760, -352, 352, 760], 26), 0.4),
        Top(tops.floor_from(_KERB), tops.terracotta),
        Ink(slab(LEFT, _KERB - 3, WIDTH, 7, "#9A9088") + pavement + tamarind, 0.25),
        tops.shadow_of(tops.SQUARE),
        Top(tops.outline(tops.SQUARE), tops.plastic, _moulding()),
        Ink(tops.rim(tops.SQUARE, 13, "#2A62A4") + on_table),
        Light(
            "#66608A",
            (
                Lamp(0, 130, 900, 80, "#FFD098", 0.26),
                Lamp(126, 110, 90, 90, "#FFD098", 0.3),
                Lamp(-422, 180, 110, 130, "#FFE0A0", 0.4),
                Lamp(430, 190, 110, 130, "#FFE0A0", 0.4),
                Lamp(0, 340, 660, 150, "#FFE8B0", 0.56),
            ),
        ),
    )
    lane = (-367, 100, 757, 116)
    movers = (
        motion.passing(
            flipped(street.scooter(VERMILION, "#F2B93C", 1.9)),
            (460, 180),
            (-460, 180),
            9,
            4,
            0.34,
            lane,
            "#E0D0D0",
        ),
        motion.passing(
            street.scooter("#2FA187", EGGSHELL, 2.3),
            (-490, 197),
            (460, 197),
            7.5,
            3.6,
            0.37,
            lane,
            "#E0D0D0",
        ),
    )
    return motion.Setting(coats, movers)
