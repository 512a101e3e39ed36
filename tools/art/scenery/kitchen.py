"""Bà Tư's kitchen in the late afternoon: a sedge mat on the floor, and rice on the stove."""

from random import Random

from tools.art.geometry import brush, polygon, polyline, symmetric
from tools.art.journey import life, plants
from tools.art.journey.land import glow, ripples, wash
from tools.art.motifs import petal
from tools.art.palette import EGGSHELL, GOLD, INK, JADE, RED, mix
from tools.art.scenery import motion, things, tops
from tools.art.scenery.coats import LEFT, RIGHT, WIDTH, Ink, Lamp, Light, Shine, Top
from tools.art.scenery.things import post, resting, rules, shape, slab, turned
from tools.art.svg import (
    at,
    beads,
    box,
    disc,
    faded,
    fanned,
    flipped,
    gradient,
    line,
    oval,
    pair,
    path,
    taper,
)

_TIMBER, _FLOOR = "#6A3C1E", 226
_WINDOW = (62, 34, 144, 122)


def _wall() -> str:
    rng = Random(1)
    boards = (
        box((x, -2, 36, _FLOOR + 2), 0, mix("#54341E", "#7C5430", rng.random()), "#2A140C", 1.3)
        for x in range(LEFT, RIGHT, 36)
    )
    return "".join(boards)


def _frame() -> str:
    pillars = (post(x, 0, 20, _FLOOR + 6, "#4E2A16") for x in (-590, -338, 338, 590))
    return (
        slab(LEFT, _FLOOR - 14, WIDTH, 15, "#4E2A16")
        + "".join(pillars)
        + slab(LEFT, -2, WIDTH, 20, "#4E2A16")
    )


def _view() -> str:
    x, y, wide, high = _WINDOW
    return (
        wash((x, y, wide, 84), "#C8452A", "#F08A3A", "#FFD884")
        + glow(134, 92, 56, "#FFF0B8")
        + disc(134, 92, 15, "#FFF4C4")
        + "".join(at(a, 118, plants.grove(a, "#3A6A38"), scale=0.9) for a in range(80, 196, 18))
        + wash((x, 119, wide, high - 85), "#F0B458", "#3A8A84")
        + ripples(1, 14, (x + 16, 122, wide - 32, 30), 12, "#FFF0B8")
        + at(94, 122, plants.palm(7, "#2A6A48"), scale=0.95)
        + at(180, 124, plants.palm(-6, "#2A6A48"), scale=0.95)
        + at(150, 141, life.sampan(), life.rower("#7E4E9A"), scale=0.62)
    )


def _window() -> str:
    x, y, wide, high = _WINDOW
    slats = "".join(f"M80 {6 + n * 7.4:.1f}L97 {n * 8.6 - 2:.1f}" for n in range(16))
    shutter = shape("M75 -3L102 -14L102 136L75 125Z", "#2F7462") + line(slats, "#12302A", 2)
    return (
        at(x + wide / 2, y, pair(shutter))
        + line(rules(x, y, wide, high, wide / 5), INK, 3.6)
        + line(rules(x, y, wide, high, wide / 5), "#8A5428", 2.2)
        + box(_WINDOW, 0, "none", INK, 10)
        + box(_WINDOW, 0, "none", _TIMBER, 8)
        + slab(x - 12, y + high, wide + 24, 9, "#8A5428")
        + at(
            82,
            y + high,
            things.jar("#B0562E"),
            at(0, -44, plants.banana("#5FAA4A"), scale=1.3),
            scale=0.36,
        )
    )


def _stove() -> str:
    """A clay cà ràng on its brick stand, with the rice pot."""
    flames = fanned((-26, 24, 0), path(petal(20, 6), gradient("down", "#F0562E", "#FFE070")))
    bricks = rules(-62, -44, 124, 48, 0, 12) + "".join(
        polyline(((x + y % 24, y), (x + y % 24, y + 12)))
        for x in range(-66, 50, 24)
        for y in range(-44, 0, 12)
        if -62 < x + y % 24 < 62
    )
    logs = [(x + y % 2 * 5, y) for y in (-2, -11) for x in range(-20, 20, 10)]
    return (
        slab(-62, -44, 124, 48, "#A8502E")
        + line(bricks, "#4A2012", 0.9)
        + shape("M-30 4L-30 -14Q0 -44 30 -14L30 4Z", "#1C0D0C")
        + beads(logs, 4.8, "#B8884A", INK)
        + slab(-68, -52, 136, 10, "#8A7A68", 2)
        + turned("M0 -92L33 -92C38 -76 34 -60 28 -51L0 -51", "#C0683A")
        + shape("M-17 -52L-17 -70Q0 -90 17 -70L17 -52Z", "#3A1008")
        + at(0, -54, flames)
        + line("M-22 -50L4 -58M20 -49L-2 -58", "#3A1C10", 4)
        + turned("M0 -122L27 -122C38 -112 36 -96 24 -89L0 -87", "#4A4448")
        + turned("M0 -134Q18 -133 31 -122L31 -119L0 -118", "#A8A4A0")
        + oval(0, -136, 6, 3, "#2A2226", INK, 0.8)
    )


def _cupboard() -> str:
    """A gạc-măng-rê, whose mesh doors keep the flies from the food."""
    bowls = "".join(at(0, -4 * n, things.cup(drink=EGGSHELL)) for n in range(3))
    door = (
        box((4, -128, 48, 62), 1, "#26302A", INK, 1)
        + at(28, -70, bowls, scale=1.2)
        + line(rules(4, -128, 48, 62, 3, 3), "#8FB8A0", 0.4, 0.6)
        + slab(4, -58, 48, 36, "#2F7462")
        + line(rules(8, -54, 40, 28, 6), "#12302A", 2)
        + disc(8, -62, 2, GOLD)
    )
    return (
        slab(-56, -20, 8, 22, "#24584A")
        + slab(48, -20, 8, 22, "#24584A")
        + slab(-58, -136, 116, 120, "#3A8A74")
        + door
        + flipped(door)
        + slab(-63, -142, 126, 8, "#2F7462", 2)
        + at(-36, -143, things.thermos(RED), scale=0.62)
        + at(16, -145, things.basket(27, things.bananas()), scale=0.9)
    )


def _shelves() -> str:
    """Fish sauce and pickles, under the Kitchen God's red tablet."""
    return (
        slab(-164, 52, 44, 38, RED, 2)
        + box((-160, 56, 36, 30), 1, "none", GOLD, 0.8)
        + things.lettering(-142, 69, "TÁO", 9, GOLD)
        + things.lettering(-142, 81, "QUÂN", 9, GOLD)
        + slab(-184, 94, 84, 5, "#8A2A1A")
        + at(-172, 90, things.heap(4, "#F58A20", 2))
        + at(
            -111,
            93,
            line("M0 -8L0 -30M-2 -8L-5 -28M2 -8L5 -28", "#C9502A", 0.9),
            things.cup(GOLD, INK),
            scale=0.7,
        )
        + at(-188, 157, things.jar("#7B4524"), scale=0.66)
        + at(-158, 157, things.bottle("#8A3A14", RED), scale=0.85)
        + at(-140, 157, things.bottle("#3A1C10", GOLD), scale=0.75)
        + at(-113, 157, things.jar(EGGSHELL, RED), scale=0.56)
        + at(-86, 157, things.jar(JADE), scale=0.46)
        + slab(-210, 158, 142, 7, "#8A5428")
    )


def _chillies() -> str:
    """Hung up to dry, with a few heads of garlic."""
    rng = Random(3)
    pods = (
        at(
            0,
            y,
            path(
                brush("M0 0Q5 9 1 19", (4, 5, 0)), mix("#B81C1C", "#F0562E", rng.random()), INK, 0.5
            ),
            turn=turn + rng.uniform(-14, 14),
        )
        for y in range(84, 30, -8)
        for turn in (-36, 42, 4)
    )
    garlic = beads([(-5, 28), (5, 30), (0, 21)], 5.6, "#EADCC0", "#7A6040")
    return line("M0 0L0 84", "#C9A05A", 1.2) + "".join(pods) + garlic


def _cat() -> str:
    """Asleep, with its chin on its paws. Its tail is a mover."""
    fur, dark, cream = things.ball("#E8A250"), "#A85C22", "#FBEED4"
    stripes = (
        "M-2 -29Q4 -23 2 -14",
        "M8 -29Q14 -22 11 -12",
        "M18 -25Q24 -19 21 -10",
        "M27 -18Q31 -13 28 -6",
    )
    ear = shape("M4 -9L13 -19Q17 -11 14 -2Z", fur) + path(
        "M8 -9L12.6 -14.6Q14.4 -10 13 -6Z", "#F0A898"
    )
    cheek = (
        line("M3.6 0Q6.6 3 10 0", INK, 1)
        + line("M9 5L20 3M9 7L20 8", cream, 0.6)
        + taper("M4 -10L3.4 -5", dark, 2, 0.4)
    )
    head = (
        pair(ear)
        + shape(symmetric("M0 -11C12 -11 18 -3 16 3Q12 12 0 12"), fur)
        + path(symmetric("M0 0Q3 4 7 5Q8 11 0 11.4"), cream)
        + pair(cheek, line("M0 6Q1.6 9 3.6 7.4", INK, 0.6))
        + taper("M0 -11L0 -4", dark, 2.4, 0.4)
        + path("M-2 4L2 4L0 6.2Z", "#D9706A")
    )
    return (
        shape("M-28 0C-34 -36 26 -42 35 -10Q36 3 22 5L-18 5Z", fur)
        + "".join(taper(stripe, dark, 4, 3, 0.4) for stripe in stripes)
        + line("M10 3Q6 -8 18 -9", dark, 0.8)
        + "".join(oval(x, 4, 7, 3.8, cream, INK, 0.7) for x in (-31, -12, 8))
        + at(-22, -9, head, turn=-8)
    )


def _tail() -> str:
    spine = "M0 0Q2 15 -18 16Q-28 16 -36 12"
    return (
        line(spine, INK, 8.6) + line(spine, "#D8924A", 7) + line("M-31 14.2L-36 12", "#F0E0C4", 7)
    )


def _stripes() -> str:
    """The dyed bands at each end of the mat."""
    bands = ((486, 5, JADE), (498, 26, "#9A2420"), (531, 5, JADE), (546, 3, "#9A2420"))
    end = "".join(box((x, -600, wide, 900), 0, colour) for x, wide, colour in bands)
    diamonds = "".join(
        polygon(((511, y - 14), (520, y), (511, y + 14), (502, y))) for y in range(-590, 300, 36)
    )
    end += path(diamonds, "#B8964A")
    flower = fanned(range(0, 360, 45), at(0, -40, path(petal(110, 30), "none", "#9A2420", 5)))
    return faded(0.72, end, flipped(end)) + faded(
        0.26,
        at(
            0, -150, flower, disc(0, 0, 178, "none", "#9A2420", 9), disc(0, 0, 196, "none", JADE, 4)
        ),
    )


def setting() -> motion.Setting:
    hung = (
        at(-500, 74, things.sieve(32))
        + at(-510, 146, things.sieve(22, "#B08440"))
        + at(-288, 78, things.sieve(30))
        + at(286, 78, things.conical_hat(), scale=0.85)
        + at(524, 116, things.conical_hat())
        + at(-660, 96, things.sieve(40))
        + slab(-22, 40, 44, 66, RED)
        + slab(-15, 68, 30, 33, EGGSHELL)
        + things.lettering(0, 93, "23", 19, RED)
    )
    standing = (
        resting(-420, 248, 60, _stove())
        + resting(422, 240, 56, _cupboard())
        + resting(-562, 286, 24, things.jar("#6A3418", "#B8884A"), scale=1.9)
        + resting(-660, 270, 24, things.jar("#4A3A2A", "#B8884A"), scale=1.6)
        + resting(580, 290, 38, things.basket(40, things.heap(11, "#7FB040")))
        + resting(670, 262, 24, things.jar("#7B4524"), scale=1.8)
    )
    binding = (
        tops.band(tops.SQUARE, 0, 9, "#8A2420")
        + tops.border(tops.SQUARE, 0, INK, 1.2)
        + tops.border(tops.SQUARE, 4.5, "#D9A85A", 0.7, 0.6)
    )
    tea = things.sieve(56, "#A8803C")
    on_mat = (
        resting(386, 324, 50, things.flat(0, 0, tea))
        + resting(396, 322, 22, things.teapot(), scale=0.95)
        + resting(354, 334, 10, things.cup())
        + resting(380, 347, 10, things.cup())
        + resting(-388, 334, 34, flipped(_cat()), scale=1.35)
    )
    sunbeam = path(
        polygon(((62, 40), (218, 40), (218, 156), (120, 420), (-250, 420))),
        gradient("down", "#FFC060", "#FFB05060", "#FFB05000"),
    )
    panes = "".join(
        path(
            polygon(((x, 246), (x + 30, 246), (x * 1.3 - 280, 410), (x * 1.3 - 320, 410))),
            gradient("down", "#FFB050", "#FFB05030"),
        )
        for x in range(20, 200, 36)
    )
    coats = (
        Ink(_wall(), 0.6, grain=(3, 70, 0.07)),
        Ink(glow(-436, 90, 130, "#140A08", "D0")),
        Top(tops.floor_from(_FLOOR), tops.terracotta),
        Ink(_frame(), 0.5, (3, 5, 5), (3, 50, 0.05)),
        Ink(hung + _shelves(), 0.4, (-3, 4, 3)),
        Ink(standing, 0.3, (-5, 2, 6)),
        tops.shadow_of(tops.SQUARE, 3),
        Top(tops.outline(tops.SQUARE), tops.sedge, _stripes()),
        Ink(binding + on_mat),
        Light(
            "#5C4A52",
            (
                Lamp(130, 100, 330, 170, "#FFD090", 0.6),
                Lamp(-420, 180, 150, 130, "#FFA858", 0.75),
                Lamp(0, 340, 760, 210, "#FFE8B8", 0.54),
                Lamp(440, 170, 130, 170, "#FFE0B0", 0.35),
            ),
        ),
        Ink(_view(), 0.5),
        Ink(_window(), 0.3),
        Shine(sunbeam, 9, 0.1),
        Shine(panes, 3, 0.1),
    )
    movers = (
        *motion.steam(-408, 122, 84),
        motion.flicker(-420, 184, 30),
        motion.swinging(
            at(0, 0, flipped(_tail()), scale=1.35), -429, 326, 7, 3.7, "#D8C0A8"
        )._replace(on_table=True),
        motion.swinging(_chillies(), -76, 16, 3, 4.6, "#D8C0B0"),
    )
    return motion.Setting(coats, movers)
