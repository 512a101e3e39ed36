"""Eight of the characters."""

from tools.art import faces, headwear, robes
from tools.art.faces import PLUMP, POINTED, ROUND, SILVER, SQUARE, Face, beard, moustache
from tools.art.geometry import brush, stamped, symmetric, trace
from tools.art.headwear import Headwear, earrings
from tools.art.likeness import Build, Clothes, Likeness, Sitters
from tools.art.motifs import blossom
from tools.art.palette import (
    BLUE,
    BRONZE,
    EGGSHELL,
    GOLD,
    HAIR,
    INDIGO,
    INK,
    JADE,
    LEAF,
    PALE_GOLD,
    PINK,
    RED,
    TAN,
    VERMILION,
    WHITE,
    darker,
)
from tools.art.svg import (
    GILT,
    at,
    cord,
    disc,
    inked,
    line,
    oval,
    pair,
    path,
    shaded,
    taper,
)

SHINE = "#5C5675"


def bust(mood: str, face: Face, hat: Headwear, clothes: Clothes, details: str = "") -> Likeness:
    head = faces.bare_head(face) + faces.friendly_features(face, mood) + details + hat.front
    slight = face.aged or face.shape == POINTED or (face.made_up and face.shape != PLUMP)
    build: Build = "slight" if slight else "broad"
    return Likeness(head, clothes, face.skin, hat.behind, faces.neck(face), build)


def undershirt(colour: str) -> str:
    return inked("M-13 45Q0 58 13 45L9 84L8 140L-8 140L-9 84Z", colour)


def spectacles(colour: str) -> str:
    lens = disc(13.5, 0.5, 9.6, "none", colour, 1.6) + line(
        "M23 -1L29 -3M0 -2Q2 -2 4 -1", colour, 1.5
    )
    return pair(lens)


def open_collar(colour: str) -> str:
    return pair(inked("M12 41L24 50L15 63L1 55Z", colour, 1.3))


def grandmother(mood: str) -> Likeness:
    scarf = "M-17 46C-22 60 -12 68 -14 84L-15 116", "M17 46C22 60 12 68 14 84L15 116"
    check = "M-4.5 -4L0 -4L0 4L4.5 4L4.5 0L-4.5 0Z"
    checks = "".join(
        cord(side, EGGSHELL, 10) + path(stamped(check, trace(side, 10)), "#5A5058")
        for side in scarf
    )
    return bust(
        mood,
        Face(ROUND, brows="#A9A3A6", brow_weight=2.2, aged=True),
        headwear.coiled_turban("#6B2A4A", SILVER),
        Clothes("#8A5A3C") + checks,
        earrings(JADE),
    )


def uncle(mood: str) -> Likeness:
    hair = (
        "M-28 5L-31 -8C-36 -32 -20 -44 -8 -41C10 -50 38 -36 31 -8L28 5L25 -13"
        "C20 -16 19 -22 18 -25C6 -21 -6 -22 -14 -28C-18 -22 -22 -18 -25 -13Z"
    )
    grey = pair(taper("M28 -18L28 0", "#B9B4BC", 1, 3, 1))
    return bust(
        mood,
        Face(SQUARE, TAN, brow_weight=4.2),
        Headwear("", inked(hair, HAIR) + grey + taper("M-8 -35Q8 -40 22 -32", SHINE, 0, 3, 0)),
        Clothes("#7DB7DD", robes.curls(WHITE)) + open_collar(EGGSHELL),
        at(0, -0.5, moustache(HAIR, 1)),
    )


def student(mood: str) -> Likeness:
    fringe = (
        "M-29 10C-38 -20 -26 -42 0 -42C26 -42 38 -20 29 10C28 -4 24 -14 15 -24"
        "C8 -16 -6 -13 -18 -14L-14 -19C-24 -13 -27 -4 -29 10Z"
    )
    band = cord("M-29 -20C-22 -44 22 -44 29 -20", PINK, 3.4)
    return bust(
        mood,
        Face(skin="#FCE0C2", brow_weight=1.8, made_up=True),
        Headwear(
            faces.long_hair(),
            inked(fringe, HAIR) + band + at(25, -29, blossom(WHITE, GOLD, INK), scale=0.8),
        ),
        Clothes(WHITE) + robes.standing_collar(WHITE) + line("M0 56Q-12 64 -30 64", "#A9B0C4"),
        spectacles("#B5485E"),
    )


def scholar(mood: str) -> Likeness:
    return bust(
        mood,
        Face(SQUARE, brows=WHITE, brow_weight=4.6, aged=True),
        headwear.wrapped_turban(INDIGO, SILVER),
        Clothes(BLUE, robes.coins(PALE_GOLD)) + robes.standing_collar(EGGSHELL),
        at(0, 2, beard(SILVER, 22, 10)) + moustache(SILVER, 11) + spectacles(BRONZE),
    )


def vendor(mood: str) -> Likeness:
    figure = bust(
        mood,
        Face(ROUND, "#F3C79B", brow_weight=2, made_up=True),
        headwear.leaf_hat(),
        Clothes("#9A5BB5", robes.flowers(PALE_GOLD)) + line("M-14 46Q0 62 14 46", EGGSHELL, 2.4),
    )
    return figure._replace(framing=(0, 5, 0.87))


def rider(mood: str) -> Likeness:
    helmet = (
        pair(line("M29 -14C32 20 22 37 0 38", INK, 2))
        + inked(symmetric("M0 -52C24 -52 37 -36 35 -12Q18 -22 0 -22"), shaded("#F4B52E"))
        + path(symmetric("M0 -51L5 -51L6 -24L0 -24"), RED)
        + inked(symmetric("M0 -27Q22 -27 36 -15L34 -11Q18 -20 0 -19"), "#3A3444")
        + taper("M-26 -31Q-22 -42 -12 -46", WHITE, 0, 3, 0)
    )
    return bust(
        mood,
        Face(SQUARE, TAN, brow_weight=3.4),
        Headwear("", faces.short_hair() + helmet),
        Clothes("#3C5C94") + undershirt(WHITE) + open_collar("#5A7DB8"),
    )


def boy(mood: str) -> Likeness:
    """A child in his New Year clothes."""
    fringe = (
        "M-30 2C-40 -26 -24 -44 -2 -43C-4 -50 2 -54 9 -53C5 -50 5 -46 7 -43C26 -42 40 -24 30 2"
        "L26 -14L20 -13L17 -20L14 -14L-4 -14L-7 -22L-10 -14L-26 -14Z"
    )
    face = Face(ROUND, brow_weight=1.8)
    head = (
        faces.bare_head(face)
        + faces.cheeks(19, 15, 10)
        + at(0, 1.5, faces.friendly_features(face, mood), scale=0.96)
        + inked(fringe, HAIR)
        + taper("M-24 -26Q-12 -38 8 -35", SHINE, 0, 3.4, 0)
    )
    clothes = Clothes(RED, robes.coins(GOLD)) + robes.standing_collar(GILT)
    return Likeness(at(0, 3, head, scale=1.06), clothes, face.skin, build="child")


def singer(mood: str) -> Likeness:
    turban = headwear.coiled_turban(VERMILION)
    tail = inked(brush("M28 -14C46 -4 36 20 44 38", (8, 13, 9, 0)), HAIR)
    flowers = at(-27, -27, blossom("#FFD23F", VERMILION, INK)) + at(
        -34, -15, blossom("#FFD23F", VERMILION, INK), scale=0.7
    )
    return bust(
        mood,
        Face(skin="#FCE0C2", brow_weight=1.8, made_up=True),
        Headwear(tail + turban.behind, oval(-18, -37, 6, 2.6, LEAF) + turban.front + flowers),
        Clothes("#F6C63C", robes.flowers(darker(VERMILION, 0.05))) + robes.necklace(),
        earrings(WHITE),
    )


PEOPLE: Sitters = {
    "grandmother": (grandmother, "#E8B04A"),
    "uncle": (uncle, "#D9603B"),
    "student": (student, "#58B5C9"),
    "scholar": (scholar, "#D98F4E"),
    "vendor": (vendor, "#4FA874"),
    "rider": (rider, "#8A6CC4"),
    "boy": (boy, "#6FA8E0"),
    "singer": (singer, "#2F9A8C"),
}
