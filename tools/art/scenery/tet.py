"""The courtyard at home on New Year's Eve: red silk, sweets, blossom and fireworks."""

from tools.art.geometry import polar, polyline
from tools.art.journey import buildings, land, life, plants
from tools.art.journey.land import glow, scatter, wash
from tools.art.motifs import blossom, drum
from tools.art.palette import BLUE, DEEP_RED, EGGSHELL, GOLD, INK, PINK, RED, darker
from tools.art.props import lantern
from tools.art.scenery import motion, things, tops
from tools.art.scenery.coats import LEFT, RIGHT, WIDTH, Ink, Lamp, Light, Top
from tools.art.scenery.things import flat, lettering, post, resting, rules, shape, slab, turned
from tools.art.svg import at, box, disc, faded, gradient, line, oval, pair, path

_YARD, _MAI = 206, "#FFD23C"


def _couplet(words: str) -> str:
    letters = (
        lettering(0, 112 + n * 17, word, 9, "#FFE070") for n, word in enumerate(words.split())
    )
    return (
        slab(-22, 96, 44, 78, "#C8201C")
        + box((-20, 98, 40, 74), 0, "none", GOLD, 0.7)
        + "".join(letters)
    )


def _house() -> str:
    """Its doors stand open on the family's altar."""
    lattice = (
        box((-24, 104, 48, 86), 0, buildings.LAMPLIT, INK, 0.8)
        + line(rules(-24, 104, 48, 56, 8, 8), DEEP_RED, 1.5)
        + slab(-24, 160, 48, 30, "#6A2418")
    )
    fruit = (
        at(0, -2, things.bananas(), scale=0.6)
        + things.citrus(0, -18, 8, "#B8C848")
        + things.citrus(-12, -9, 4.4)
        + things.citrus(12, -9, 4.4, RED)
    )
    altar = (
        box((-46, 100, 92, 90), 0, gradient("lit", "#FFE9A0", "#F5A63C", "#A8481C"))
        + slab(-40, 164, 80, 26, "#4A1810")
        + at(0, 163, fruit)
        + pair(post(30, 142, 4, 22, RED), things.bulb(30, 138, radius=2))
    )
    return (
        box((-250, 84, 500, 110), 0, buildings.plaster("#C9903C"))
        + altar
        + pair(
            at(84, 0, lattice),
            at(188, 0, lattice),
            *(post(x, 88, 10, 104, "#8A2018") for x in (52, 244)),
        )
        + at(-136, 0, _couplet("AN KHANG THỊNH VƯỢNG"))
        + at(136, 0, _couplet("VẠN SỰ NHƯ Ý"))
        + slab(-262, 190, 524, 8, "#A9906A")
        + slab(-274, 198, 548, 9, "#8A7456")
        + at(0, 92, buildings.roof(0, 180, 9, "#A8442A", 0.9), scale=3.1)
    )


def _potted(seed: int, colour: str) -> str:
    """A tree in bloom, hung with lucky envelopes."""
    pot = (
        turned("M0 -34L36 -34L36 -29L32 -28Q30 -6 20 2L0 3", things.CHINA)
        + line("M-31 -24Q0 -19 31 -24M-22 -3Q0 2 22 -3", BLUE, 1.6)
        + "".join(at(x, -12, blossom(BLUE, EGGSHELL), scale=0.55) for x in (-16, 0, 16))
    )
    envelopes = (
        at(
            x,
            y,
            line("M0 -10L0 0", GOLD, 0.6),
            slab(-4.6, 0, 9, 14, "#E0281E"),
            disc(0, 6, 2.2, GOLD),
        )
        for x, y in ((-44, -104), (38, -96), (-14, -130), (56, -128))
    )
    return (
        at(6, -30, plants.flowering(seed + 1, colour, flower=0.2), scale=2.5)
        + at(0, -30, plants.flowering(seed, colour, flower=0.22), scale=2.9)
        + "".join(envelopes)
        + pot
    )


def _sweets() -> str:
    """A lacquer tray of mứt, seen from above."""
    parts = [disc(0, 18, 58, "#1C0D0C", GOLD, 1), disc(0, 0, 58, "#2E1410", GOLD, 2.8)]
    for n, colour in enumerate(("#F8F0E0", "#F58A20", "#7FB850", "#F2C63C", "#F08FA0", "#B83A20")):
        x, y = polar(35, n * 60 + 30)
        parts += [line(polyline((polar(15, n * 60), polar(57, n * 60))), GOLD, 1.8)]
        parts += [
            oval(a, b, 4.8, 7, things.ball(colour), darker(colour, 0.6), 0.6)
            for a, b in scatter(n, 20, (x - 12, y - 13, 24, 24))
        ]
    return "".join(parts) + disc(0, 0, 15, DEEP_RED, GOLD, 1.8) + blossom(_MAI, RED)


def _rice_cake() -> str:
    """Bánh chưng, in its leaves and bamboo ties."""
    ties = "M-24 -30L6 -10L6 9M-8 -35L23 -16L23 2M-26 1L-26 -17L12 -35M-14 7L-14 -10L26 -28"
    return (
        shape("M-40 -24L-4 -4L-4 14L-40 -5Z", "#3A7A3C")
        + shape("M-4 -4L40 -22L40 -4L-4 14Z", "#24542C")
        + shape("M-40 -24L2 -40L40 -22L-4 -4Z", gradient("slant", "#6FB858", "#3F8A44"))
        + line(ties, "#F0E0A8", 1.8)
        + path("M-13 -23L1 -28L13 -22L-2 -16Z", "#D8281E", GOLD, 0.8)
    )


def setting() -> motion.Setting:
    night = (
        wash((LEFT, 0, WIDTH, 190), "#140A20", "#3E0C26", "#8E1A1E", "#E0602C")
        + land.stars(3, 90, (LEFT, 0, WIDTH, 80))
        + faded(
            0.55,
            *(
                land.firework(*burst)
                for burst in (
                    (-330, 44, 30, PINK),
                    (330, 40, 26, "#7FE0C0"),
                    (-560, 50, 36, "#FFD86A"),
                    (580, 46, 34, "#FF8A70"),
                )
            ),
        )
        + "".join(
            at(x, 170, plants.palm(x % 13 - 6, "#1C3A2C"), scale=1.5)
            for x in (-660, -300, 310, 650)
        )
        + "".join(
            at(x, 160 + x % 3, plants.grove(x, "#1C3A2C"), scale=2)
            for x in range(LEFT, RIGHT + 30, 44)
        )
        + slab(LEFT, 164, WIDTH, 44, "#A8703A")
        + slab(LEFT, 160, WIDTH, 7, "#8A3A24")
    )
    strings = pair(life.lanterns("M276 78Q500 120 730 60", 8, 0.34, (RED, "#F2B93C")))
    marigolds = things.foliage(4, (-20, -50, 40, 10), 16, "#3F8A44", 8) + "".join(
        disc(x, y, 6, things.ball("#FFC020"), "#B86A10", 0.6)
        for x, y in scatter(3, 22, (-24, -72, 48, 26))
    )
    trees = (
        resting(-428, 240, 36, _potted(3, _MAI))
        + resting(428, 240, 36, _potted(8, "#F8809C"))
        + pair(resting(600, 300, 24, things.basket(26), at(0, 22, marigolds), scale=1.4))
    )
    envelope = (
        box((-19, -32, 38, 64), 3, "#F0341E", GOLD, 1.2)
        + line("M-19 -20L0 -10L19 -20", GOLD, 1.2)
        + at(0, 10, blossom(GOLD, RED))
    )
    fallen = "".join(
        flat(x, y, blossom(colour, RED), turn=x, scale=0.6)
        for x, y, colour in (
            (-366, 274, _MAI),
            (-420, 292, _MAI),
            (-318, 316, _MAI),
            (-470, 312, _MAI),
            (380, 280, PINK),
            (440, 296, PINK),
            (334, 400, PINK),
        )
    )
    on_table = (
        fallen
        + resting(-392, 352, 50, flat(0, -8, _sweets(), scale=1.12))
        + flat(356, 376, envelope, turn=-34)
        + flat(380, 384, envelope, turn=-8)
        + resting(412, 342, 36, _rice_cake(), scale=1.1)
    )
    hem = (
        tops.band(tops.ROUND, 0, 18, "#B8862E")
        + tops.band(tops.ROUND, 3, 15, "#6A1014")
        + tops.border(tops.ROUND, 0, INK, 1.2)
        + "".join(
            flat(x, y, blossom(GOLD, RED), scale=0.42) for x, y in tops.edge(tops.ROUND, 9, 80)
        )
    )
    coats = (
        Ink(night, 0.7),
        Top(tops.floor_from(_YARD), tops.terracotta),
        Ink(_house() + strings, 0.5),
        Ink(trees, 0.3, (0, 3, 8)),
        tops.shadow_of(tops.ROUND),
        Top(
            tops.outline(tops.ROUND), tops.red_silk, faded(0.1, at(0, -130, drum(GOLD), scale=2.7))
        ),
        Ink(hem + on_table),
        Light(
            "#6A5860",
            (
                Lamp(0, 110, 800, 150, "#FFE4B0", 0.62),
                *tops.SIDE_LAMPS,
                Lamp(0, 350, 680, 160, "#FFE4B8", 0.52),
            ),
        ),
    )
    lit = (
        glow(0, 26, 34, strength="70")
        + line("M0 0L0 8", GOLD, 0.8)
        + at(0, 8, lantern("#E0301E"), scale=0.55)
    )
    movers = (
        motion.bursting(land.firework(0, 0, 30, "#FFD86A"), -132, 30, 4.6, 1.1),
        motion.bursting(land.firework(0, 0, 28, "#FF9AB0"), 150, 28, 6.3, 0.8),
        motion.bursting(land.firework(0, 0, 24, "#7FE0C0"), 100, 34, 8.1, 6),
        *(
            motion.swinging(lit, x, 90, 5, seconds)
            for x, seconds in ((-176, 3.3), (-96, 3.7), (96, 3.5), (176, 3.9))
        ),
        motion.falling(at(0, 0, blossom(_MAI, RED), scale=0.5), -446, 130, 226, 7, 2),
        motion.falling(at(0, 0, blossom("#F8809C", RED), scale=0.5), 402, 130, 216, 8, 3),
    )
    return motion.Setting(coats, movers)
