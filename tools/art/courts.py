"""The court cards and the jokers: who each is, and how a figure is set in its frame."""

from dataclasses import dataclass

from tools.art import faces, headwear, props, robes
from tools.art.faces import ROUND, SILVER, SQUARE, Face, beard, moustache
from tools.art.geometry import polar, polygon
from tools.art.headwear import Headwear, earrings
from tools.art.indices import JOKERS, joker_pip, pip, suit_ground
from tools.art.motifs import cloud
from tools.art.palette import (
    BLUE,
    BRONZE,
    DEEP_RED,
    EGGSHELL,
    GOLD,
    HAIR,
    INDIGO,
    INK,
    JADE,
    PALE_GOLD,
    PLUM,
    RED,
    TAN,
    VERMILION,
    WHITE,
    darker,
    lighter,
)
from tools.art.robes import BROAD, SLENDER, cloth, coins, curls, flowers
from tools.art.stock import centred, two_headed
from tools.art.svg import (
    GILT,
    at,
    beads,
    box,
    disc,
    faded,
    gradient,
    hoop,
    inked,
    line,
    oval,
    path,
    shaded,
    transformed,
)

# The frame steps round both indices.
_FRAME = (
    "M78 13L228 13Q237 13 237 22L237 201Q237 210 228 210L197 210Q181 210 181 226L181 328"
    "Q181 337 172 337L22 337Q13 337 13 328L13 149Q13 140 22 140L53 140Q69 140 69 124L69 22"
    "Q69 13 78 13Z"
)
_QUEEN = Face(skin="#FCE0C2", brow_weight=1.8, made_up=True)
_YOUTHS = {
    "S": Face(SQUARE, TAN, brow_weight=3.8, frown=2),
    "C": Face(ROUND, "#F3C79B"),
    "D": Face(brow_weight=2.4, frown=-0.8),
    "H": Face(ROUND, "#FCE0C2", brow_weight=3.2, frown=0.6),
}


@dataclass(frozen=True)
class Figure:
    face: Face
    hat: Headwear
    robe: str
    sleeve: str
    prop: str
    details: str = ""
    tilt: float = 0
    laughing: bool = False


def _king(suit: str) -> Figure:
    if suit == "S":
        return Figure(
            Face(SQUARE, TAN, brow_weight=4.4, frown=2.4),
            headwear.helmet(),
            cloth(BROAD, INDIGO, robes.scales, 14) + robes.armour(RED),
            INDIGO,
            props.sword(),
            beard(HAIR, 17, 17) + moustache(HAIR, 7),
        )
    if suit == "C":
        return Figure(
            Face(SQUARE, brows=WHITE, brow_weight=4, aged=True),
            headwear.dragonfly_hat(),
            cloth(BROAD, "#2F9670", coins(PALE_GOLD)) + robes.badge(),
            "#2F9670",
            props.tablet(),
            beard(SILVER, 42, 13) + moustache(SILVER, 17),
        )
    if suit == "D":
        return Figure(
            Face(SQUARE, brow_weight=3.4, frown=1),
            headwear.beaded_crown(),
            cloth(BROAD, "#F6C63C", curls("#D9931F")) + robes.dragon_front(RED, BLUE),
            "#F6C63C",
            props.sceptre(),
            beard(HAIR, 24, 7) + moustache(HAIR, 14),
        )
    return Figure(
        Face(SQUARE, TAN, brow_weight=4, frown=0.6),
        headwear.feather_crown(),
        cloth(BROAD, VERMILION, curls(DEEP_RED)) + robes.bronze_collar(),
        VERMILION,
        props.drum_staff(),
        beard("#4A4048", 28, 15) + moustache("#4A4048", 10),
    )


def _queen(suit: str) -> Figure:
    hat, silk, trim, prop, tilt = {
        "S": (headwear.night_queen(), "#8A52B0", robes.necklace(), props.lantern_pole(), 5),
        "C": (headwear.festival_hat(), "#3FA37A", robes.four_panels(), props.peach_branch(), -6),
        "D": (headwear.phoenix_crown(), "#FBE6B0", robes.cloud_collar(BLUE), props.fan(), -4),
        "H": (headwear.halo_turban(BLUE), "#E03A3E", robes.square_collar(), props.lotus_stem(), 4),
    }[suit]
    robe = cloth(SLENDER, silk, flowers(VERMILION if suit == "D" else PALE_GOLD)) + trim
    return Figure(_QUEEN, hat, robe, silk, prop, earrings(WHITE if suit == "S" else JADE), tilt)


def _jack(suit: str) -> Figure:
    hat, silk, trim, prop, tilt = {
        "S": (headwear.soldier_hat(), "#4A68B8", robes.crossed(RED, GOLD), props.spear(), -3),
        "C": (headwear.topknot(RED), "#8DBB5E", robes.crossed(JADE, GOLD), props.flute(), 5),
        "D": (
            headwear.wrapped_turban(INDIGO),
            "#F2B441",
            robes.buttoned(INDIGO),
            props.writing_brush(),
            3,
        ),
        "H": (headwear.laureate_cap(), EGGSHELL, robes.crossed(RED, GOLD), props.moon_lute(), -5),
    }[suit]
    motif = coins(VERMILION if suit == "H" else lighter(silk, 0.55))
    return Figure(_YOUTHS[suit], hat, cloth(SLENDER, silk, motif) + trim, silk, prop, tilt=tilt)


def _joker(name: str) -> Figure:
    """Tễu, the clown of the water puppets, by day; a fool with a lantern by night."""
    if name == "RJ":
        face = Face(ROUND, "#FBD2B4", brow_weight=2.6, frown=-1.5)
        robe = cloth(BROAD, "#F6C63C", flowers(VERMILION)) + robes.open_vest(face.skin, JADE)
        return Figure(
            face,
            headwear.peach_tufts(),
            robe,
            "#F6C63C",
            props.fan(),
            faces.cheeks(18, 13, 12),
            -8,
            True,
        )
    face = Face(ROUND, "#FCE9D8", brow_weight=2.2, frown=-1.5)
    robe = cloth(SLENDER, "#59607F", robes.lozenges(SILVER), 20) + robes.ruff(EGGSHELL)
    nose = oval(0, 7, 6.5, 8, WHITE, INK, 0.7)  # the white patch that marks a clown on the stage
    return Figure(
        face,
        headwear.fools_cap("#59607F", SILVER),
        robe,
        "#59607F",
        props.lantern_pole(),
        nose,
        7,
        True,
    )


def _hand(figure: Figure) -> str:
    """A fist round the prop, coming out of a wide sleeve."""
    sleeve = "M-14 2C-4 8 8 10 16 6C22 14 22 22 21 32L-24 26C-24 16 -20 8 -14 2Z"
    fist = "M-9 -9C-4 -13 6 -13 9 -9C12 -4 12 4 8 9C2 13 -8 11 -11 5C-13 0 -12 -6 -9 -9Z"
    crease = darker(figure.face.skin, 0.5)
    return (
        inked(sleeve, shaded(figure.sleeve))
        + line("M-16 9C-6 15 7 16 16 13", GOLD, 3.6)
        + figure.prop
        + inked(fist, shaded(figure.face.skin), 1.3)
        + line("M0 -5L10 -5M0 0L10.5 0M0 5L9 5M-8 -5Q-3 -4 -1 -9", crease, 0.9)
    )


def _head(figure: Figure) -> str:
    look = (
        faces.friendly_features(figure.face, "happy")
        if figure.laughing
        else faces.courtly_features(figure.face)
    )
    features = at(1.2, 0, look, figure.details)
    return faces.bare_head(figure.face) + features + figure.hat.front


def _half(figure: Figure) -> str:
    rays = "".join(
        polygon((polar(52, a - 2.6), polar(66, a), polar(52, a + 2.6))) for a in range(0, 360, 10)
    )
    halo = (
        disc(0, 0, 54, gradient("glow", "#FFF6D6", "#FBE3A4", "#E9B95A"))
        + path(rays, GOLD)
        + hoop(50, BRONZE, 0.7)
    )
    mist = faded(0.3, cloud("none", PALE_GOLD, 3))
    return (
        at(209, 29, mist, scale=0.42)
        + at(140, 82, halo)
        + at(
            140,
            80,
            at(0, 3, figure.hat.behind, scale=1.04, turn=figure.tilt),
            faces.neck(figure.face),
            figure.robe,
            at(0, 3, _head(figure), scale=1.04, turn=figure.tilt),
            at(78, 92, _hand(figure)),
            scale=0.85,
        )
    )


def _sash(emblem: str) -> str:
    teeth = "".join(polygon(((x - 4, 4), (x, -4), (x + 4, 4))) for x in range(-104, 105, 8))
    band = box((-112, -8, 224, 16), 0, GILT, INK, 1.3) + box(
        (-112, -5, 224, 10), 0, darker(PLUM, 0.7)
    )
    return centred(
        transformed("skewY(7.7)", band, path(teeth, GOLD)),
        disc(0, 0, 15, GILT, INK, 1.3),
        disc(0, 0, 11.5, EGGSHELL),
        beads((polar(13.2, a) for a in range(0, 360, 30)), 0.7, BRONZE),
        at(0, 0, emblem, scale=0.16),
    )


def _figure(rank: str, suit: str) -> Figure:
    if rank + suit in JOKERS:
        return _joker(rank + suit)
    return {"J": _jack, "Q": _queen, "K": _king}[rank](suit)


def likeness(rank: str, suit: str) -> str:
    """The head alone, for the smallest cards."""
    figure = _figure(rank, suit)
    return at(0, -8, disc(0, 0, 62, PALE_GOLD), figure.hat.behind, _head(figure))


def court(rank: str, suit: str) -> str:
    name = rank + suit
    return (
        path(_FRAME, suit_ground(JOKERS.get(name, suit)))
        + path(_FRAME, gradient("down", "#14050A00", "#14050A50", "#14050A00"))
        + two_headed(_half(_figure(rank, suit)))
        + _sash(joker_pip(name) if name in JOKERS else pip(suit))
        + line(_FRAME, BRONZE, 4)
        + line(_FRAME, PALE_GOLD, 1.8)
    )
