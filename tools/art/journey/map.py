"""The map: a story's landscape and no survey, with the Delta near and Hà Nội far off.

It is drawn in the window's design units. The game lays the stops and the route over it, so it
leaves quiet ground where `assets/journey/stops.json` puts them.
"""

import math
from random import Random

from tools.art.geometry import brush, moved, trace
from tools.art.journey import buildings, land, life, plants
from tools.art.journey.buildings import OCHRE, cottage, shophouse, stilt_house
from tools.art.journey.land import curled_cloud, far_hills, mist, peak, scatter, wash
from tools.art.journey.plants import bamboo, banana, flowering, palm, pine, tree
from tools.art.palette import EGGSHELL, GOLD, PALE_GOLD, PINK, VERMILION
from tools.art.svg import at, document, flipped, gradient, line, oval, path

WIDTH, HEIGHT = 1067, 600
_HORIZON = 122
_COAST = (
    "M846 122C868 140 850 166 818 182C790 196 800 222 764 240C730 256 690 244 668 270"
    "C648 294 672 322 644 350C620 374 586 368 572 398C560 424 590 446 578 480"
    "C568 510 528 512 520 544C514 570 530 586 516 606"
)
_FAR_COAST = (
    "M1072 214C1030 216 1000 232 962 236C926 240 900 258 906 286"
    "C910 308 880 322 884 352C888 384 924 388 940 412C956 436 1010 430 1072 452"
)
_SHORE = trace(_COAST, 200)
_GROUND = "#173426"
_FIELDS = (
    (70, 560, 7, 6, 25),
    (270, 452, 6, 5, 21),
    (318, 590, 6, 4, 25),
    (30, 420, 4, 5, 19),
    (600, 232, 6, 5, 15),
    (490, 392, 5, 5, 18),
    (700, 146, 7, 3, 12),
)
_RIVERS = (
    (
        "M-10 268C40 290 20 360 70 404C110 436 190 400 204 462C214 520 190 560 226 612",
        (9, 13, 19, 24, 32),
    ),
    (
        "M203 458C216 520 290 500 320 530C350 560 420 560 470 574C490 580 506 582 522 583",
        (12, 14, 17, 24),
    ),
    ("M204 510C200 560 150 560 140 612", (10, 15)),
    (
        "M170 196C190 270 300 280 350 330C400 380 380 424 470 436C520 440 540 426 577 433",
        (1, 6, 9, 11, 16),
    ),
    ("M600 150C620 152 640 150 668 176C696 204 740 214 772 236", (1, 5, 8, 13)),
)
Thing = tuple[float, float, str]


def _thing(x: float, y: float, drawing: str, scale: float = 1) -> Thing:
    return x, y, at(x, y, drawing, scale=scale)


def _sky() -> str:
    return (
        wash((0, 0, WIDTH, _HORIZON + 12), "#4E0C12", "#8E1A1B", "#CE4A26", "#F2A64A")
        + land.stars(1, 70, (0, 0, WIDTH, 52))
        + land.sun(902, 98, 34)
        + far_hills(1, (-40, 66, 760, 62), "#8A2620", "#D9803A")
        + far_hills(5, (-60, 88, 900, 44), "#5A2620", "#B0702E")
        + curled_cloud(812, 72, 0.5)
        + curled_cloud(1000, 104, 0.42)
        + curled_cloud(486, 40, 0.46)
        + "".join(
            at(x, y, life.egret(), scale=s)
            for x, y, s in ((596, 44, 0.7), (628, 30, 0.56), (640, 54, 0.5), (668, 40, 0.42))
        )
    )


def _sea() -> str:
    return (
        wash((480, _HORIZON, 600, 20), "#E9A04A", "#7A5A48")
        + land.waves((480, _HORIZON + 8, 600, 478), (5, 21), "#3A6670", "#0C1838")
        + wash((480, _HORIZON, 600, 70), "#F2A64AE0", "#D9803A50", "#D9803A00")
        + oval(902, 150, 70, 44, gradient("glow", "#FFE29AB0", "#FFD27A00"))
        + land.ripples(3, 46, (868, 125, 68, 62), 15, "#FFF0B8")
    )


def _shore(coast: str, inland: str, outwards: int, *colours: str) -> str:
    shallows = "".join(line(coast, "#3FA59A", width, 0.13) for width in (58, 42, 28, 16))
    surf = "".join(
        line(moved(coast, outwards * n * 4.5, n * 2), PALE_GOLD, 0.6, 0.75 - 0.2 * n)
        for n in (1, 2, 3)
    )
    return (
        shallows
        + surf
        + path(moved(coast + inland, 0, 4), "#3A1C10")
        + path(coast + inland, gradient("down", *colours))
        + line(moved(coast, -outwards * 3, -1), "#C9953C", 7, 0.55)
        + line(coast, PALE_GOLD, 1.6)
    )


def _ground() -> str:
    rng = Random(4)
    knolls = (
        at(x, y, land.knoll(rng.uniform(70, 130), rng.choice(("#3F7C48", "#2A7A62", "#7A8A38"))))
        for x, y in scatter(6, 70, (0, 200, 800, 400))
        if _is_inland(x + 40, y)
    )
    return (
        _shore(_COAST, "L-5 606L-5 122Z", 1, "#56602C", "#20402C", _GROUND, _GROUND, "#12281E")
        + _shore(_FAR_COAST, "Z", -1, "#8A6A30", "#4A522C", "#22382A")
        + far_hills(9, (430, 108, 400, 30), "#4A5A34", "#4E5A2C")
        + "".join(knolls)
        + "".join(
            at(x, y, land.knoll(110, "#C9953C")) for x, y in ((1000, 300), (960, 372), (1030, 392))
        )
        + plants.reeds(scatter(2, 260, (0, 220, 510, 380)), "#8FA03C", 0.8)
        + "".join(at(x, y, land.paddies(n, *size)) for n, (x, y, *size) in enumerate(_FIELDS))
        + land.rivers(_RIVERS)
    )


def _is_inland(x: float, y: float) -> bool:
    shore = min(_SHORE, key=lambda point: abs(point[1] - y))
    return x < shore[0] - 34


def _woods(others: list[Thing]) -> list[Thing]:
    """Wherever there is room."""
    rng = Random(5)
    taken = [(x, y - 6, 22.0) for x, y, _drawing in others]
    taken += [(x, y, across * cell * 0.56) for x, y, across, _down, cell in _FIELDS]
    taken += [
        (x, y + 4, widths[-1] / 2 + 17) for spine, widths in _RIVERS for x, y in trace(spine, 40)
    ]
    greens = ("#23664A", "#23664A", "#1C5A50", "#3F7440", "#2A6A3E", "#6E7A30")
    woods = []
    for n, (x, y) in enumerate(scatter(8, 900, (-10, 140, 850, 470))):
        wooded = math.sin(x / 47 + 1) + math.sin(y / 31 + x / 90) > -0.25
        clear = all(math.hypot(x - a, (y - b) * 1.3) > room for a, b, room in taken)
        if wooded and clear and _is_inland(x, y):
            woods.append(_thing(x, y, plants.grove(n, rng.choice(greens)), 0.45 + y / 1100))
            taken.append((x, y, 13))
    return woods


def _mountains() -> list[Thing]:
    teal, blue, gilded = "#3FA58A", "#3C86A8", "#D9B050"
    ranges = (
        (20, 176, 150, 98, blue), (116, 160, 130, 70, gilded), (214, 156, 150, 74, teal),
        (316, 150, 140, 88, blue), (404, 146, 130, 80, gilded), (486, 146, 120, 66, teal),
        (66, 222, 140, 84, teal), (-4, 262, 110, 76, gilded), (166, 206, 110, 62, blue),
        (452, 196, 130, 84, teal), (520, 226, 90, 58, blue), (548, 286, 96, 62, teal),
        (612, 318, 80, 46, gilded), (1046, 246, 110, 62, gilded), (990, 250, 80, 38, "#C9783A"),
    )  # fmt: skip
    things = [
        _thing(
            x,
            y,
            peak(n, width, height, crown, "#20402C")
            + mist(n % 3 * 14 - 14, -height * 0.2, width * 0.8) * (n % 2),
        )
        for n, (x, y, width, height, crown) in enumerate(ranges)
    ]
    bay = (
        (846, 190, 30, 36),
        (822, 222, 36, 46),
        (866, 216, 22, 24),
        (792, 258, 26, 28),
        (872, 160, 18, 20),
    )
    for n, (x, y, width, height) in enumerate(bay):
        foam = oval(0, 0, width * 0.62, 2.6, "none", PALE_GOLD, 0.5)
        things.append(_thing(x, y, foam + peak(n, width, height, teal, "#12281E", 0.45)))
    return things


def _south() -> list[Thing]:
    palms = (
        (22, 470, 10),
        (44, 486, -8),
        (14, 596, 12),
        (252, 566, 9),
        (276, 552, -6),
        (184, 410, 8),
        (24, 336, 6),
        (546, 494, 12),
        (566, 474, 6),
        (556, 416, 9),
        (172, 598, -9),
    )
    towers = ((214, 306, 14, 46), (232, 300, 12, 66), (198, 312, 13, 32), (248, 306, 14, 40))
    return [
        *(_thing(x, y, palm(lean), 0.42 + y / 1500) for x, y, lean in palms),
        *(_thing(x, y, buildings.tower_block(w, h, "#3E4A78")) for x, y, w, h in towers),
        _thing(48, 516, stilt_house(), 0.95),
        _thing(258, 496, stilt_house(), 0.8),
        _thing(70, 362, stilt_house(), 0.62),
        _thing(282, 500, banana(), 0.7),
        _thing(20, 522, banana(), 0.75),
        _thing(200, 536, life.fruit_boat(PINK, "#F2B93C", "#6FB04A"), 0.72),
        _thing(110, 420, life.fruit_boat(EGGSHELL, VERMILION, "#F2B93C"), 0.62),
        _thing(384, 558, flipped(life.fruit_boat("#7E4E9A", "#F58A30", "#F2B93C")), 0.74),
        _thing(88, 584, life.buffalo(), 0.95),
        _thing(262, 446, life.standing(EGGSHELL), 0.6),
        _thing(300, 596, plants.lotus_clump(), 0.8),
        _thing(214, 346, buildings.market_hall(), 0.8),
        _thing(222, 364, life.scooter(VERMILION, EGGSHELL), 0.5),
        _thing(180, 262, tree(1), 0.7),
        _thing(372, 346, tree(2, "#C9402A", PALE_GOLD), 0.8),
        _thing(352, 420, bamboo(1), 0.7),
        _thing(318, 184, tree(7), 0.55),
        _thing(350, 196, buildings.temple("#2F8468"), 0.66),
        *(
            _thing(196 + 15 * n, 232 + n, shophouse(wall, 2 + n % 2), 0.66)
            for n, wall in enumerate((OCHRE, "#D9806A", "#8FB8A0"))
        ),
    ]


def _home() -> list[Thing]:
    fireworks = ((494, 462, 24, "#FFD86A"), (366, 458, 18, "#FF8A70"))
    return [
        _thing(362, 524, flowering(3, "#FFD23C"), 0.95),
        _thing(492, 528, flowering(8, "#FFD23C"), 0.85),
        *((x, 590, land.firework(x, y, r, colour)) for x, y, r, colour in fireworks),
    ]


def _north() -> list[Thing]:
    pines = (
        (500, 236),
        (510, 244),
        (488, 246),
        (580, 296),
        (590, 304),
        (110, 232),
        (122, 238),
        (30, 270),
        (540, 160),
        (528, 166),
    )
    return [
        *(_thing(x, y, pine(), 0.7) for x, y in pines),
        _thing(540, 188, land.terraces(1, 84, 7)),
        _thing(606, 272, buildings.citadel_gate(), 0.72),
        _thing(648, 268, buildings.pagoda(), 0.66),
        _thing(570, 364, buildings.brick_tower(), 0.72),
        _thing(552, 370, buildings.brick_tower(), 0.52),
        _thing(604, 350, cottage(OCHRE), 0.7),
        _thing(628, 342, cottage(OCHRE), 0.6),
        _thing(510, 340, line("M-50 0.6L50 0.6", GOLD, 0.7) + life.train(), 0.8),
        _thing(526, 326, tree(4), 0.5),
        _thing(690, 236, flowering(5, PINK), 0.6),
        _thing(724, 240, cottage(), 0.55),
        _thing(696, 170, bamboo(3), 0.5),
        _thing(818, 150, tree(6), 0.45),
    ]


def _overseas() -> list[Thing]:
    towers = ((1016, 286, 12, 34), (1030, 282, 10, 48), (1044, 288, 14, 28), (1058, 286, 11, 38))
    return [
        *(_thing(x, y, buildings.tower_block(w, h, "#6A4A6A")) for x, y, w, h in towers),
        _thing(934, 262, buildings.suspension_bridge(), 0.72),
        _thing(1030, 352, buildings.bungalow(), 0.66),
        _thing(1036, 408, buildings.bungalow("#B8D0C4"), 0.72),
        _thing(1058, 376, palm(-3), 0.7),
        _thing(1000, 418, palm(4), 0.6),
        _thing(904, 356, palm(-6), 0.55),
        *(
            _thing(x, y, plants.grove(x, "#5A7438"), 0.8)
            for x, y in ((1052, 322), (1016, 312), (966, 408), (1052, 436), (930, 290))
        ),
    ]


def _flight() -> str:
    trail = gradient("across", "#FAF3E300", "#FAF3E3C0")
    return path(brush("M-110 0L-16 0", (7, 4, 1.5)), trail) + life.aeroplane()


def _at_sea() -> list[Thing]:
    return [
        (890, 600, at(896, 196, _flight(), turn=40, scale=0.85)),
        (640, 600, at(628, 484, _flight(), turn=176, scale=1.1)),
        _thing(724, 312, life.junk(), 0.8),
        _thing(806, 290, life.junk(), 0.46),
        _thing(632, 440, life.junk(), 0.62),
        _thing(768, 424, life.sea_dragon(), 0.86),
        _thing(610, 572, life.carp(VERMILION), 0.9),
        _thing(652, 586, life.carp("#F2B93C"), 0.66),
    ]


def journey_map() -> str:
    things = [*_mountains(), *_south(), *_home(), *_north(), *_overseas(), *_at_sea()]
    things += _woods(things)
    standing = (drawing for _x, _y, drawing in sorted(things, key=lambda thing: thing[1]))
    return document(WIDTH, HEIGHT, _sky(), _sea(), _ground(), *standing)
