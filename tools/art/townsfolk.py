"""The people who sit at a table only as themselves, in the order of the journey."""

from tools.art import faces, robes
from tools.art.faces import NARROW, PLUMP, POINTED, ROUND, SILVER, SQUARE, Face, moustache
from tools.art.geometry import brush, symmetric, trace
from tools.art.headwear import Headwear, earrings
from tools.art.likeness import Clothes, Likeness, Sitters
from tools.art.motifs import blossom, petal
from tools.art.palette import (
    BRONZE,
    DEEP_RED,
    EGGSHELL,
    GOLD,
    HAIR,
    INDIGO,
    INK,
    LEAF,
    PALE_GOLD,
    PINK,
    PLUM,
    RED,
    TAN,
    VERMILION,
    WHITE,
    WOOD,
    darker,
    lighter,
)
from tools.art.people import SHINE, bust, open_collar, undershirt
from tools.art.svg import (
    GILT,
    at,
    beads,
    box,
    cord,
    disc,
    fanned,
    inked,
    line,
    oval,
    pair,
    path,
    shaded,
    taper,
)

_FAIR, _WARM, _BROWN = "#FCE0C2", "#F3C79B", "#DCA270"
_GREY, _STEEL = "#A9A3A6", "#C5CBD6"


def _cloud(spine: str, count: int, radius: float, colour: str) -> str:
    """Curls or fur: overlapping rounds with one contour about them all."""
    places = trace(spine, count)
    return beads(places, radius + 1.2, INK) + beads(places, radius, colour)


def _crew_neck(colour: str) -> str:
    return cord("M-14 45Q0 61 14 45", colour, 3.4)


def cousin(mood: str) -> Likeness:
    """Fresh from a game of football."""
    spikes = (
        "M-28 4L-33 -14L-40 -20L-32 -25L-37 -37L-25 -36L-24 -49L-13 -42L-5 -54L2 -44L15 -53L17 -42"
        "L31 -44L28 -33L39 -28L32 -20L32 -10L28 4L25 -15L19 -24L14 -17L8 -26L0 -19L-5 -27L-14 -20"
        "L-18 -26L-25 -14Z"
    )
    plaster = box((-7, -2.8, 14, 5.6), 2.4, "#FFF0D8", INK, 0.8) + box(
        (-2.2, -2, 4.4, 4), 0.6, "#E9B98A"
    )
    return bust(
        mood,
        Face(POINTED, _BROWN, brow_weight=3.4, frown=1.6),
        Headwear("", inked(spikes, HAIR) + taper("M-20 -35Q-6 -42 12 -38", SHINE, 0, 3, 0)),
        Clothes(RED) + _crew_neck("#FFD23F") + pair(line("M22 52L48 61M20 57L46 66", WHITE, 2)),
        at(-15, 12, plaster, scale=0.9, turn=-24),
    )


def brewer(mood: str) -> Likeness:
    hair, shine = "#4A2420", "#8A5040"
    crown = "M-35 6C-46 -54 46 -54 35 6"
    curls = "".join(f"M{x - 3:.1f} {y:.1f}q3 -5 6 0" for x, y in trace(crown, 11))
    hoops = pair(disc(33, 21, 6, "none", INK, 3.6), disc(33, 21, 6, "none", GOLD, 1.8))
    return bust(
        mood,
        Face(PLUMP, _WARM, hair, 2, made_up=True),
        Headwear(
            _cloud(crown, 11, 10, hair) + oval(0, -18, 34, 22, hair),
            _cloud("M-27 -13C-22 -37 22 -37 27 -13", 7, 6.6, hair)
            + path(brush("M-31 -13C-28 -45 28 -45 31 -13", (8, 12, 8)), hair)
            + line(curls + "M-17 -26q3 -4 6 0M-3 -30q3 -4 6 0M11 -26q3 -4 6 0", shine, 1.3),
        ),
        Clothes("#F0709A", lambda places: beads(places, 3, WHITE)) + _crew_neck(WHITE),
        hoops + disc(13, 22, 1.1, INK),
    )


def waitress(mood: str) -> Likeness:
    bob = symmetric("M0 -42C28 -42 38 -24 38 2C38 16 37 26 27 29L0 24")
    fringe = symmetric("M0 -41C24 -41 35 -26 35 -2C35 12 34 22 24 27C28 14 27 0 25 -16L0 -17")
    band = "M-34 -17C-28 -47 28 -47 34 -17"
    knot = fanned((-42, 48), inked(petal(16, 7), shaded(RED), 1.2)) + disc(0, 0, 3.6, RED, INK, 1.2)
    return bust(
        mood,
        Face(POINTED, _FAIR, brow_weight=1.8, made_up=True, eye_size=1.06),
        Headwear(
            inked(bob, HAIR),
            inked(fringe, HAIR)
            + line("M-12 -18L-11 -26M3 -18L3 -28M15 -18L14 -25", SHINE, 0.9)
            + inked(brush(band, (4, 9, 10, 9, 4), 24), shaded(RED), 1.2)
            + beads(trace(band, 11)[1:-1], 1.4, WHITE)
            + at(14, -39, knot, turn=18),
        ),
        Clothes("#2F9A72") + robes.standing_collar(WHITE) + beads(((-4, 52), (4, 52)), 2, RED, INK),
    )


def herbalist(mood: str) -> Likeness:
    """He is looking for the spectacles that are on his head."""
    face = Face(
        symmetric("M0 -44C18 -44 28 -30 29 -6C37 16 27 37 0 38"), brows="#6F6A72", eye_size=0.86
    )
    tuft = inked(
        "M25 -26C34 -30 41 -22 38 -15C42 -10 37 -2 29 -1C29 -10 28 -18 25 -26Z", _GREY, 1.2
    )
    lens = box((3, -35, 18, 13), 4, "#D6EEF7", "#5A3420", 2) + line(
        "M0 -30L3 -30M21 -29L28 -22", "#5A3420", 1.8
    )
    glints = "".join(line(f"M{x} -26L{x + 5} -32", WHITE, 1.4) for x in (-16, 8))
    return bust(
        mood,
        face,
        Headwear("", pair(tuft, lens) + glints + line("M-3 -44Q-6 -51 1 -52M3 -44Q3 -49 8 -49")),
        Clothes("#8B6A45") + robes.standing_collar(EGGSHELL),
        line("M-9 32Q0 35 9 32", "#D59A72", 1)
        + pair(line("M20 2L24 4M20 -1L24 -2", "#D59A72", 0.9)),
    )


def hostess(mood: str) -> Likeness:
    swept = symmetric("M0 -44C24 -46 39 -30 33 -6L28 4C27 -12 22 -24 10 -25Q4 -25 0 -22")
    pin = cord("M-24 -54L26 -45", GOLD, 1.6) + disc(27, -45, 3.6, LEAF, INK, 1.1)
    frame = pair(path("M3 -3Q12 -9 27 -9C25 2 22 8 13 8C6 8 3 3 3 -3Z", "none", DEEP_RED, 1.9))
    chain = pair(beads(trace("M27 -4C36 12 34 34 22 44", 15), 1.1, GOLD, INK))
    figure = bust(
        mood,
        Face(skin=_FAIR, brows="#4A4450", brow_weight=1.8, made_up=True, aged=True),
        Headwear(
            pin + oval(0, -49, 16, 11, "#3E3846", INK) + line("M-9 -53Q0 -58 9 -53", _GREY, 1.2),
            inked(swept, "#3E3846", 1.2)
            + taper("M-3 -25C-8 -38 -22 -38 -30 -18", SILVER, 2, 6, 0)
            + taper("M6 -31Q20 -38 29 -20", _GREY, 0, 2, 0),
        ),
        Clothes(PLUM, robes.flowers(PINK)) + robes.standing_collar(lighter(PLUM, 0.2)),
        frame + line("M-3 -2Q0 -4 3 -2", DEEP_RED, 1.6) + chain,
    )
    return figure._replace(framing=(0, 4, 0.95))


def dancer(mood: str) -> Likeness:
    """With the lion's head pushed up, between two dances."""
    eye = disc(20, -47, 9.5, WHITE, INK) + disc(20, -47, 6.4, LEAF) + disc(19, -46, 4, INK)
    lid = _cloud("M9 -55Q20 -65 33 -53", 6, 3.2, WHITE)
    head = symmetric("M0 -68C28 -68 46 -54 46 -22Q22 -30 0 -29")
    lion = Headwear(
        inked(symmetric("M0 -30L47 -26C54 0 50 26 54 60L0 60"), shaded("#F4B52E"))
        + oval(0, 14, 35, 44, darker(DEEP_RED, 0.4), INK)
        + pair(line("M37 -6Q43 0 49 -6M37 10Q43 16 50 10M36 26Q43 32 50 26", RED, 2.6)),
        faces.short_hair()
        + inked(head, shaded(RED))
        + pair(eye, disc(17.5, -48, 1.4, WHITE), lid)
        + disc(0, -59, 5, _STEEL, GOLD, 2)
        + _cloud("M-46 -18C-30 -32 30 -32 46 -18", 15, 4.4, WHITE)
        + oval(0, -38, 8, 5.4, GILT, INK, 1.2)
        + pair(disc(12, -35, 3.6, LEAF, INK, 1)),
    )
    figure = bust(
        mood,
        Face(SQUARE, _WARM, brow_weight=4, frown=1),
        lion,
        Clothes("#FFD23F") + _crew_neck(RED),
    )
    return figure._replace(framing=(0, 9, 0.86))


def calligrapher(mood: str) -> Likeness:
    hair = symmetric("M0 -44C22 -46 37 -32 33 -4L27 3C27 -12 25 -22 18 -30Q8 -27 0 -29")
    strands = pair(line("M5 -31Q6 -37 4 -41M15 -33Q16 -37 13 -41M27 -18Q31 -26 25 -35", _GREY, 0.9))
    whiskers = symmetric("M0 33C12 33 22 24 28 8C31 30 20 46 0 55")
    combed = pair(line("M5 37Q5 44 2 49M15 33Q14 40 10 45M23 24Q23 31 19 37", _GREY, 0.8))
    tip = inked(petal(17, 5.4), EGGSHELL, 1.1) + path(symmetric("M0 -8L3.4 -9Q2 -14 0 -17"), INK)
    writing_brush = cord("M0 0L0 60", BRONZE, 3) + tip + box((-3, -1, 6, 4), 1, RED, INK, 1)
    figure = bust(
        mood,
        Face(NARROW, brows=WHITE, brow_weight=5, aged=True, eye_size=0.9),
        Headwear("", inked(hair, SILVER, 1.2) + strands),
        Clothes("#4A5260") + robes.standing_collar("#6B7484"),
        inked(whiskers, WHITE, 1.1) + combed + moustache(WHITE, 3),
    )
    return figure._replace(framing=(-2, -3, 0.96), held=at(42, -6, writing_brush, turn=9))


def cyclist(mood: str) -> Likeness:
    """In the green sun helmet of the north."""
    green = "#5E8248"
    helmet = Headwear(
        oval(0, -15, 45, 11, darker(green, 0.5), INK),
        faces.short_hair("#4A4650")
        + oval(0, -52, 5, 3, green, INK, 1.2)
        + inked(symmetric("M0 -51C20 -51 31 -41 33 -27L46 -15Q24 -22 0 -20"), shaded(green))
        + pair(line("M7 -50Q16 -43 17 -31", darker(green, 0.35), 0.9))
        + cord("M-32 -27Q0 -34 32 -27", WOOD, 2),
    )
    stubble = trace("M-20 22C-12 40 12 40 20 22", 13) + trace("M-14 25C-8 37 8 37 14 25", 8)
    towel = pair(
        cord("M16 45C24 54 18 66 19 84L19 96", WHITE, 10), line("M15 58L25 59", "#3A7FB5", 2)
    )
    figure = bust(
        mood,
        Face(NARROW, _BROWN, "#4A4650", 3.6, aged=True, eye_size=0.9),
        helmet,
        Clothes("#6E86A8") + towel,
        beads(stubble, 0.55, "#6B4A3A"),
    )
    return figure._replace(framing=(0, 1, 0.96))


def watchmaker(mood: str) -> Likeness:
    beret = (
        "M-31 -19C-44 -28 -34 -47 -6 -49C22 -52 48 -38 45 -22C43 -15 36 -15 31 -18Q0 -32 -31 -19Z"
    )
    loupe = (
        line("M-29 -14Q0 -25 29 -14", INK, 1.4)
        + disc(-13, -24, 8.6, GILT, INK, 1.2)
        + disc(-13, -24, 5.4, "#9ED8EE", INK, 1)
        + line("M-16 -24Q-16 -27 -13 -27", WHITE, 1.3)
    )
    wrap = "M-20 45Q0 60 20 45"
    checks = "".join(f"M{x:.1f} {y - 5:.1f}l0 10" for x, y in trace(wrap, 7))
    return bust(
        mood,
        Face(skin=_WARM, brows=SILVER, brow_weight=3.6, aged=True, eye_size=0.9),
        Headwear(
            "",
            faces.short_hair(SILVER)
            + cord("M3 -49L5 -53", INDIGO, 1.6)
            + inked(beret, shaded("#33344A"))
            + taper("M2 -43Q24 -43 37 -29", SHINE, 0, 2.6, 0)
            + loupe,
        ),
        Clothes("#6A5A4C") + cord(wrap, "#A82A30", 11) + line(checks + wrap, PALE_GOLD, 1),
        inked(symmetric("M0 16.5Q8 14.5 12 21Q6 22.5 0 20.5"), SILVER, 0.8),
    )


def guitarist(mood: str) -> Likeness:
    hair = "#3A2620"
    curtains = (
        "M-30 10C-44 -8 -38 -44 -8 -45Q0 -46 5 -42C30 -50 45 -12 30 10C29 -2 26 -10 20 -14"
        "C12 -16 7 -22 5 -30C0 -18 -10 -12 -22 -12C-27 -8 -29 0 -30 10Z"
    )
    waves = taper("M-2 -38Q-22 -36 -30 -14", "#7A5440", 0, 3, 0) + taper(
        "M11 -37Q26 -34 31 -16", "#7A5440", 0, 2.4, 0
    )
    guitar = (
        box((-4, 0, 8, 60), 0, "#4A2A18", INK, 1.2)
        + line("".join(f"M-4 {y}L4 {y}" for y in range(6, 50, 7)), PALE_GOLD, 0.8)
        + pair(beads(((8, -4), (8, -10), (8, -16)), 2, EGGSHELL, INK))
        + inked(symmetric("M0 -22L6.5 -20L6 -2L4 2L0 2"), shaded("#D9903B"), 1.2)
        + line("M-2 -8L-2 60M0 -16L0 60M2 -8L2 60", EGGSHELL, 0.4)
    )
    figure = bust(
        mood,
        Face(brows=hair, brow_weight=3),
        Headwear("", inked(curtains, hair) + waves),
        Clothes("#E9A23B") + undershirt(HAIR) + open_collar("#F4C060"),
        disc(30, 14, 2.6, "none", _STEEL, 1.3),
    )
    return figure._replace(framing=(3, 0, 0.95), slung=at(-42, 6, guitar, turn=-12))


def teaseller(mood: str) -> Likeness:
    """Khăn mỏ quạ, the kerchief that comes to a point like a crow's beak."""
    cloth = "#5E3626"
    kerchief = symmetric(
        "M0 -50C22 -50 40 -34 38 -2C37 20 24 38 0 42L0 36C20 33 30 18 29 0C28 -22 14 -32 0 -22"
    )
    folds = pair(line("M0 -25Q10 -42 26 -34M33 -14Q36 8 24 28", "#96664A", 1.1))
    knot = pair(inked("M0 41C8 40 18 46 20 55C10 56 4 50 0 41Z", cloth, 1.2)) + disc(
        0, 41, 4, cloth, INK, 1.2
    )
    figure = bust(
        mood,
        Face(ROUND, _WARM, "#6F6A72", 2, aged=True),
        Headwear("", faces.parted_hair(_GREY) + inked(kerchief, shaded(cloth), 1.2) + folds + knot),
        Clothes("#C98A4C"),
        faces.cheeks(18, 13),
    )
    steam = line("M-3 -10C-8 -15 2 -18 -3 -24M4 -10C-1 -16 9 -20 4 -28", WHITE, 1.6)
    cup = inked(symmetric("M0 -6L10 -6C10 2 7 6 4 7L4 9L0 9"), shaded(WHITE), 1.2)
    tea = line("M-8 -1Q0 2 8 -1", "#2F6DB5", 1.6) + oval(0, -6, 10, 2.4, "#B9B040", INK, 1.1)
    return figure._replace(framing=(-3, 0, 0.95), held=at(39, 20, steam, cup, tea))


def gamer(mood: str) -> Likeness:
    quiff = (
        "M-26 -18C-32 -36 -20 -46 -8 -46L-10 -51C4 -54 22 -48 27 -36L32 -37C32 -28 30 -22 26 -17"
        "L20 -24L17 -18L9 -25L3 -18L-3 -25L-13 -19L-16 -25Z"
    )
    cup = box((27, -12, 13, 28), 6, shaded("#2E3140"), INK) + line("M36 -4L36 8", "#52E0D0", 2.2)
    microphone = cord("M-34 14Q-32 28 -19 29", "#2E3140", 1.2) + oval(-18, 29, 3.6, 2.6, INK)
    hood = inked(symmetric("M0 54L12 38C26 36 36 44 32 53C24 62 10 62 0 66"), shaded("#8A64D4"))
    return bust(
        mood,
        Face(SQUARE, brow_weight=3.6),
        Headwear(
            cord("M-35 -8C-42 -62 42 -62 35 -8", "#2E3140", 4.4),
            faces.short_hair()
            + inked(quiff, shaded("#E8C070"), 1.3)
            + line("M-16 -36Q-4 -44 12 -40M-6 -32Q8 -38 20 -31", BRONZE, 1)
            + pair(cup)
            + microphone,
        ),
        Clothes("#6744AC") + hood,
    )


def nurse(mood: str) -> Likeness:
    hair, shine = "#5A3222", "#A06A44"
    tail = inked(brush("M10 -42C44 -60 50 -16 39 22", (9, 17, 14, 0), 20), hair)
    parted = (
        "M-28 4C-38 -22 -26 -41 0 -41C26 -41 38 -22 28 4C27 -8 20 -14 8 -19C0 -22 -7 -26 -11 -30"
        "C-20 -24 -27 -12 -28 4Z"
    )
    tube = cord("M-16 44C-26 52 -24 62 -20 72M16 44C24 48 25 52 24 55", "#33344A", 2.2)
    return bust(
        mood,
        Face(POINTED, _WARM, hair, 2.4, eye_size=1.1),
        Headwear(
            tail
            + taper("M26 -44Q42 -38 41 -8", shine, 0, 2.6, 0)
            + _cloud("M12 -45L23 -37", 3, 3.6, "#FFD23F"),
            inked(parted, hair, 1.2) + taper("M-6 -35Q14 -32 25 -16", shine, 0, 3, 0),
        ),
        Clothes("#2FA8B8")
        + cord("M-14 44L0 55L14 44", "#7FD4DC", 2.6)
        + tube
        + disc(23, 53, 4.4, _STEEL, INK, 1.2),
        pair(disc(30.5, 12, 1.9, WHITE, INK, 0.7))
        + pair(beads(((15, 10), (19, 12), (16, 14), (21, 9)), 0.55, "#B5734A")),
    )


def mechanic(mood: str) -> Likeness:
    blue = "#27508F"
    spanner = line("M-6 0L5 0", WHITE, 2.6) + line("M10 -2.8C3 -5 3 5 10 2.8", WHITE, 2)
    cap = (
        oval(0, -50, 3.4, 2.2, blue, INK, 1.1)
        + inked(symmetric("M0 -49C22 -49 33 -38 32 -18L0 -22"), shaded(blue))
        + at(-2, -38, spanner, turn=-20)
        + inked(symmetric("M0 -29C16 -29 32 -25 38 -13C26 -19 12 -20 0 -19"), shaded(VERMILION))
    )
    goatee = inked(symmetric("M0 32Q6 32 11 28C12 37 6 42 0 42"), "#55505A", 1)
    return bust(
        mood,
        Face(PLUMP, TAN, brow_weight=4.2, eye_size=0.92),
        Headwear("", faces.short_hair("#55505A") + cap),
        Clothes("#8C96A4") + open_collar("#A9B2BE"),
        goatee + moustache("#55505A", 6) + taper("M17 13L27 9", "#6A5048", 0.6, 3, 0.6),
    )


def girl(mood: str) -> Likeness:
    bow = pair(inked("M0 0L9 -6Q12 0 9 6Z", shaded(RED), 1.1)) + disc(0, 0, 2.6, RED, INK, 1)
    plait = _cloud("M33 6Q42 18 37 32", 4, 5, HAIR) + at(36, 38, bow, scale=0.8, turn=14)
    fringe = symmetric("M0 -42C26 -42 38 -24 31 4C29 -6 27 -12 24 -18C16 -14 5 -18 0 -27")
    face = Face(ROUND, _FAIR, brow_weight=1.6, eye_size=1.2)
    head = (
        pair(plait)
        + faces.bare_head(face)
        + faces.cheeks(19, 15, 10)
        + at(0, 2, faces.friendly_features(face, mood), scale=0.94)
        + inked(fringe, HAIR)
        + pair(taper("M5 -35Q18 -35 26 -22", SHINE, 0, 2.6, 0))
        + at(-22, -31, blossom(PINK, RED, INK), scale=0.9)
    )
    clothes = Clothes("#F58FB0", robes.flowers(WHITE)) + robes.standing_collar(WHITE)
    return Likeness(at(0, 1, head), clothes, face.skin, build="child")


def matriarch(mood: str) -> Likeness:
    """In the wide gold turban that the eldest wears at Tết."""
    folds = "".join(
        oval(0, -15 - i, 31 + i * 3.4, 27 + i * 2.6, "none", BRONZE, 0.9) for i in range(1, 4)
    )
    pearls = beads(trace("M-21 47C-16 64 16 64 21 47", 11), 2.4, WHITE, INK)
    figure = bust(
        mood,
        Face(POINTED, _WARM, WHITE, 2.4, aged=True, eye_size=0.88),
        Headwear(
            oval(0, -19, 45, 38, GILT, INK) + folds,
            faces.parted_hair(WHITE) + at(0, -45, blossom(RED, GOLD, INK), scale=0.8),
        ),
        Clothes(DEEP_RED, robes.coins(GOLD)) + robes.standing_collar(RED) + pearls,
        earrings(GOLD),
    )
    return figure._replace(framing=(0, 2, 0.93))


TOWNSFOLK: Sitters = {
    "cousin": (cousin, "#8FC04A"),
    "brewer": (brewer, "#45B8B0"),
    "waitress": (waitress, "#F0907A"),
    "herbalist": (herbalist, "#6FA060"),
    "hostess": (hostess, "#E6C25A"),
    "dancer": (dancer, "#3F6FC0"),
    "calligrapher": (calligrapher, "#C8382E"),
    "cyclist": (cyclist, "#F0C050"),
    "watchmaker": (watchmaker, "#8FB8C8"),
    "guitarist": (guitarist, "#4A8FB8"),
    "teaseller": (teaseller, "#A8C878"),
    "gamer": (gamer, "#E8609A"),
    "nurse": (nurse, "#B49AE0"),
    "mechanic": (mechanic, "#F0A040"),
    "girl": (girl, "#F6D24A"),
    "matriarch": (matriarch, "#B02838"),
}
