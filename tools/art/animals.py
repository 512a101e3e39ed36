"""Avatars from the Vietnamese zodiac, which has a cat and a buffalo of its own."""

from tools.art import robes
from tools.art.faces import cheeks, eyes, open_mouth, shut_mouth
from tools.art.geometry import brush, symmetric
from tools.art.likeness import Clothes, Likeness, Sitters
from tools.art.motifs import petal
from tools.art.palette import (
    BLUE,
    EGGSHELL,
    GOLD,
    INDIGO,
    INK,
    JADE,
    PALE_GOLD,
    PINK,
    PLUM,
    RED,
    SKIN,
    VERMILION,
    WHITE,
    darker,
    lighter,
)
from tools.art.svg import (
    GILT,
    at,
    cord,
    disc,
    fanned,
    gradient,
    inked,
    line,
    oval,
    pair,
    path,
    shaded,
    taper,
)

_WIDE = symmetric("M0 -34C22 -34 36 -22 39 2C43 26 22 38 0 38")
_TALL = symmetric("M0 -34C20 -34 31 -22 32 -2C34 24 20 39 0 39")


def _fur(colour: str) -> str:
    return gradient("lit", lighter(colour, 0.25), colour, darker(colour, 0.18))


def _dressed(silk: str, paws: str, *head: str) -> Likeness:
    coat = Clothes(silk, robes.coins(lighter(silk, 0.6)), robes.standing_collar(GILT))
    return Likeness("".join(head), coat, paws, build="animal")


def _muzzle(mood: str, nose: str, y: float = 11) -> str:
    shut = {"neutral": "M0 3L0 8Q3 11.5 8 10.5", "sad": "M0 3L0 9Q7 9.5 10 15"}
    lips = pair(line(shut.get(mood, "M0 3L0 6C1 12 9 12 11 7"), INK, 1.5))
    tip = inked(symmetric("M0 -3L4 -3Q7 -2 4 1.5L0 4.5"), nose, 1.2)
    return at(0, y, at(0, 9, open_mouth(mood), scale=0.85), lips, tip)


def tiger(mood: str) -> Likeness:
    coat = "#F59A2E"
    ruff = symmetric("M0 -35C22 -35 35 -24 38 -4L45 8L40 10L44 20L37 20C30 34 16 39 0 39")
    stripes = ("M38 -6L26 -3", "M40 7L27 7", "M31 -22L22 -16", "M0 -27L13 -29", "M0 -19L10 -20")
    return _dressed(
        JADE,
        coat,
        pair(disc(28, -30, 12.5, _fur(coat), INK), disc(28, -30, 7, EGGSHELL)),
        inked(ruff, _fur(coat)),
        path(symmetric("M0 6C10 4 16 14 36 17C30 32 16 38 0 38"), EGGSHELL),
        pair(oval(15, -3, 9, 9.5, EGGSHELL), *(taper(s, INK, 5, 4, 0) for s in stripes)),
        taper("M0 -34L0 -11", INK, 4.6, 4, 0),
        at(0, -1, eyes(mood, 15, 1.1)),
        _muzzle(mood, "#D9606A"),
    )


def cat(mood: str) -> Likeness:
    ear = inked("M10 -31Q22 -48 35 -50Q41 -34 36 -12Z", _fur("#E9A04E"))
    return _dressed(
        RED,
        "#FFF6E8",
        pair(ear, path("M19 -31Q25 -40 32 -42Q35 -33 33 -22Z", PINK)),
        inked(_WIDE, _fur("#FFF6E8")),
        path("M-3 -33C-22 -34 -35 -22 -38 1C-26 12 -4 6 -3 -33Z", "#EFA952"),
        path("M12 -32C26 -29 34 -20 36 -9C24 -8 14 -16 12 -32Z", "#4A4048"),
        cheeks(25, 15),
        eyes(mood, 16, 1.2),
        pair(line("M27 13L48 9M27 18L47 21", INK, 1)),
        _muzzle(mood, PINK),
    )


def buffalo(mood: str) -> Likeness:
    hide = "#7D8496"
    horn = inked(brush("M16 -23C46 -16 52 -38 24 -51", (15, 13, 9, 0), 20), shaded(PALE_GOLD))
    ear = at(27, -10, inked(petal(26, 11), _fur(hide)), path(petal(19, 5), PINK), turn=100)
    mouth = at(0, 31, shut_mouth(mood, 9))
    return _dressed(
        VERMILION,
        hide,
        pair(ear, horn, line("M31 -16L30 -28M41 -22L35 -30", darker(GOLD), 1)),
        inked(_TALL, _fur(hide)),
        inked("M-12 -31Q-8 -42 -2 -38Q4 -45 6 -37Q13 -39 12 -30Q0 -20 -12 -31Z", darker(hide, 0.5)),
        pair(oval(15, -5, 8, 8.6, lighter(hide, 0.55))),
        at(0, -4, eyes(mood, 15)),
        oval(0, 24, 26, 17, _fur("#E6BDB0"), INK),
        pair(oval(10, 18, 3.2, 2.4, INK)),
        mouth + at(0, 26, open_mouth(mood)),
    )


def dragon(mood: str) -> Likeness:
    skin = "#47B389"
    mane = fanned((52, 76, 100, 124), inked(petal(54, 17), shaded(VERMILION), 1.3))
    antler = "M13 -28Q16 -40 25 -46M17 -38L12 -49"
    whisker = inked(brush("M20 18C36 10 36 34 50 26", (3.6, 3, 0.6)), GOLD, 0.9)
    fangs = pair(inked("M7 28.5L10 34L12 28Z", WHITE, 0.9)) if mood == "neutral" else ""
    return _dressed(
        INDIGO,
        skin,
        pair(mane, cord(antler, GOLD, 5)),
        inked(_TALL, _fur(skin)),
        at(0, -19, inked(petal(25, 9), GILT, 1.2)),
        pair(inked(brush("M7 -13Q18 -22 29 -20", (3, 6, 0)), PALE_GOLD, 0.9)),
        at(0, -3, eyes(mood, 15, 1.1)),
        inked(symmetric("M0 8C8 2 24 6 24 20C24 34 12 40 0 40"), _fur("#C9EBB0")),
        pair(oval(9, 14, 2.8, 2.2, INK), whisker),
        fangs + at(0, 28, shut_mouth(mood, 14)) + at(0, 23, open_mouth(mood), scale=1.2),
    )


def pig(mood: str) -> Likeness:
    skin = "#FAB9B4"
    ear = inked("M14 -31C24 -44 38 -44 45 -38C46 -26 42 -18 35 -13Z", _fur("#F29A9E"))
    mouth = at(0, 30, shut_mouth(mood, 7))
    return _dressed(
        BLUE,
        skin,
        pair(ear, path("M24 -30Q32 -38 39 -35Q39 -28 35 -22Z", "#DD7282")),
        inked(_WIDE, _fur(skin)),
        line("M-8 -22Q0 -25 8 -22M-5 -17Q0 -19 5 -17", darker(skin), 1.1),
        cheeks(26, 14, 11),
        at(0, -3, eyes(mood, 18)),
        mouth + at(0, 25, open_mouth(mood), scale=0.9),
        oval(0, 12, 15, 11, _fur("#F28E98"), INK),
        pair(oval(5.4, 12, 2.4, 3.8, "#8A3040")),
    )


def rooster(mood: str) -> Likeness:
    comb = "M-13 -28C-28 -42 -14 -52 -9 -43C-12 -60 8 -60 6 -45C16 -56 28 -42 13 -28Z"
    hackles = fanned((138, -138, 158, -158, 180), inked(petal(57, 18), shaded("#F0932B"), 1.2))
    gape = {"neutral": 0, "happy": 5, "surprised": 8, "sad": -2}[mood]
    return _dressed(
        JADE,
        "#FFF4DC",
        hackles,
        inked(comb, shaded("#E23A30")),
        inked(_TALL, _fur("#FFF4DC")),
        cheeks(21, 12),
        at(0, -3, eyes(mood, 15, 1.1)),
        pair(inked("M1 18C14 22 14 42 6 42C0 42 0 30 1 18Z", shaded("#E23A30"), 1.3)),
        inked(f"M-9 12Q-7 {20 + gape} 0 {22 + gape}Q7 {20 + gape} 9 12Z", "#E59A1E", 1.3),
        path(f"M-6 13L0 {17 + gape}L6 13Z", "#6E1820"),
        inked(symmetric("M0 2Q8 3 11 11Q4 14 0 19"), shaded("#FFCB3D"), 1.3),
    )


def monkey(mood: str) -> Likeness:
    coat = "#96592F"
    mask = symmetric("M0 -14C8 -28 30 -22 27 -2Q26 5 22 8C32 22 18 36 0 36")
    mouth = at(0, 24, shut_mouth(mood, 10))
    return _dressed(
        "#F6C63C",
        coat,
        pair(disc(37, 2, 13, _fur(coat), INK), disc(38, 2, 7.6, "#EFB48E")),
        inked("M-10 -30Q-10 -44 0 -48Q-1 -41 3 -39Q7 -45 13 -44Q9 -38 10 -30Z", coat),
        inked(symmetric("M0 -35C22 -35 34 -20 34 0C36 24 20 39 0 39"), _fur(coat)),
        path(mask, _fur(SKIN)),
        cheeks(18, 14, 8),
        at(0, -3, eyes(mood, 13, 1.1)),
        pair(oval(3, 11, 1.5, 2, INK)),
        mouth + at(0, 19, open_mouth(mood), scale=1.15),
    )


def dog(mood: str) -> Likeness:
    coat = "#DDA257"
    ear = inked(
        "M16 -33C34 -42 50 -26 50 -2C48 10 38 10 34 0C32 -14 26 -24 16 -33Z", _fur("#8C512A")
    )
    return _dressed(
        PLUM,
        coat,
        inked(symmetric("M0 -35C22 -35 33 -22 35 0C38 24 20 39 0 39"), _fur(coat)),
        path(symmetric("M0 -30C6 -28 2 -4 10 4C28 12 24 37 0 38"), EGGSHELL),
        pair(ear, oval(14, -15, 4, 2.6, EGGSHELL)),
        at(0, -2, eyes(mood, 15, 1.1)),
        _muzzle(mood, INK, 13),
        oval(0, 11, 7.5, 5, INK),
        oval(-2, 9.4, 2.4, 1.2, "#9A8E96"),
    )


def rat(mood: str) -> Likeness:
    coat = "#A9A4B4"
    teeth = inked("M-4 24L4 24L3.6 31L-3.6 31Z", WHITE, 1) + line("M0 24L0 31", INK, 0.8)
    return _dressed(
        RED,
        PINK,
        pair(disc(30, -27, 19, _fur(coat), INK), disc(31, -27, 12.5, PINK)),
        inked(symmetric("M0 -31C20 -31 33 -18 34 2C36 20 14 38 0 39"), _fur(coat)),
        path(symmetric("M0 4C8 4 22 14 22 22C16 32 8 38 0 38"), EGGSHELL),
        cheeks(23, 12),
        at(0, -2, eyes(mood, 14, 1.1)),
        teeth if mood == "neutral" else "",
        pair(line("M18 17L46 11M18 21L46 24", INK, 1)),
        _muzzle(mood, "#E4607E", 14),
    )


def snake(mood: str) -> Likeness:
    skin = "#9CC844"
    hood = symmetric("M0 -42C30 -42 50 -20 46 8C43 30 24 40 16 52L0 52")
    tongue = line("M0 24L0 35L-4 40M0 35L4 40", RED, 2.2) if mood == "neutral" else ""
    return _dressed(
        PLUM,
        skin,
        inked(hood, _fur("#3F8F52")),
        pair(*(at(x, y, path(petal(11, 5), GOLD)) for x, y in ((39, 6), (35, -14), (31, 27)))),
        inked(symmetric("M0 -30C18 -30 28 -18 30 0C36 20 20 34 0 34"), _fur(skin)),
        at(0, -13, inked(petal(14, 6), GILT, 1)),
        cheeks(21, 13, 8),
        at(0, -2, eyes(mood, 15, 1.15)),
        pair(oval(4, 12, 1.3, 1.8, INK)),
        tongue + at(0, 22, shut_mouth(mood, 13)) + at(0, 18, open_mouth(mood), scale=1.1),
    )


def horse(mood: str) -> Likeness:
    coat, mane = "#B8602E", "#3A2428"
    ear = at(17, -27, inked(petal(25, 10), _fur(coat)), path(petal(18, 4.6), PINK), turn=20)
    return _dressed(
        JADE,
        coat,
        pair(inked("M14 -32C40 -26 32 4 42 22Q34 22 32 18Q32 32 36 38L14 36Z", shaded(mane)), ear),
        inked(symmetric("M0 -35C18 -35 28 -24 28 -6C28 10 20 20 20 30L0 40"), _fur(coat)),
        path(symmetric("M0 -26Q7 -16 4 -4L7 14L0 14"), EGGSHELL),
        inked("M-13 -32C-8 -46 10 -46 14 -32Q12 -22 4 -17Q4 -24 0 -26Q-6 -22 -13 -32Z", mane),
        at(0, -5, eyes(mood, 15)),
        oval(0, 25, 22, 16, _fur("#EDC9A4"), INK),
        pair(oval(9, 18, 2.6, 3.2, INK)),
        at(0, 31, shut_mouth(mood, 10)) + at(0, 25, open_mouth(mood)),
    )


def goat(mood: str) -> Likeness:
    coat = "#F4EEE2"
    horn = inked(brush("M11 -28C14 -50 34 -54 41 -36", (12, 10, 7, 0), 18), shaded(GOLD))
    ear = at(24, -14, inked(petal(28, 10), _fur(coat)), path(petal(20, 4.6), PINK), turn=112)
    return _dressed(
        BLUE,
        coat,
        pair(ear, horn, line("M9 -37L19 -34M15 -46L22 -39M27 -50L27 -42", darker(GOLD), 1)),
        at(0, 30, inked(petal(25, 11), _fur("#DDD2BC")), turn=180),
        inked(symmetric("M0 -33C18 -33 28 -22 29 -4C30 16 16 37 0 37"), _fur(coat)),
        inked("M-11 -30Q-8 -40 -2 -36Q4 -42 6 -35Q12 -36 11 -29Q0 -19 -11 -30Z", "#DDD2BC", 1.2),
        cheeks(18, 13, 8),
        at(0, -3, eyes(mood, 14)),
        _muzzle(mood, PINK, 14),
    )


ANIMALS: Sitters = {
    "tiger": (tiger, "#C93A32"),
    "cat": (cat, "#3E9C86"),
    "buffalo": (buffalo, "#8DBB5E"),
    "dragon": (dragon, "#EDBB4F"),
    "pig": (pig, "#7E62BC"),
    "rooster": (rooster, "#4F8FD0"),
    "monkey": (monkey, "#DB6F86"),
    "dog": (dog, "#58B5C9"),
    "rat": (rat, "#E9A13C"),
    "snake": (snake, "#D9584A"),
    "horse": (horse, "#6FA8DC"),
    "goat": (goat, "#4FA05C"),
}
