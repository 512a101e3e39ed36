"""The 52 faces, and simple versions of them for small sizes."""

from tools.art.courts import court
from tools.art.geometry import Point, polar
from tools.art.indices import SUIT_SHAPES, pip, rank_letter
from tools.art.motifs import drum_rim, lotus, petal, pig, sawtooth, scrolls
from tools.art.palette import BRONZE, DEEP_RED, GOLD, INDIGO, PALE_GOLD, darker, lighter
from tools.art.stock import HEIGHT, WIDTH, both_ends, card, centred
from tools.art.svg import (
    GILT,
    around,
    at,
    beads,
    box,
    disc,
    faded,
    gradient,
    hoop,
    line,
    path,
)

_CORNERS = [(-33.0, -112.0), (33.0, -112.0), (-33.0, 112.0), (33.0, 112.0)]
_SIX = [*_CORNERS, (-33.0, 0.0), (33.0, 0.0)]
_EIGHT = [*_CORNERS, (-33.0, -37.0), (33.0, -37.0), (-33.0, 37.0), (33.0, 37.0)]
# Pip size, and places measured from the middle of the card.
LAYOUTS: dict[str, tuple[float, list[Point]]] = {
    "3": (70, [(0, -102), (0, 0), (0, 102)]),
    "4": (54, [(x, y * 0.86) for x, y in _CORNERS]),
    "5": (54, [*((x, y * 0.86) for x, y in _CORNERS), (0, 0)]),
    "6": (54, [(x, y * 0.92) for x, y in _SIX]),
    "7": (51, [*_SIX, (0, -56)]),
    "8": (51, [*_SIX, (0, -56), (0, 56)]),
    "9": (46, [*_EIGHT, (0, 0)]),
    "10": (46, [*_EIGHT, (0, -75), (0, 75)]),
}


def _pips(rank: str, suit: str) -> str:
    size, places = LAYOUTS[rank]
    watermark = at(0, 0, drum_rim("#F0E3C4"), scale=0.8)
    pips = (at(x, y, pip(suit), scale=size / 100, turn=180 * (y > 0)) for x, y in places)
    return centred(watermark, *pips)


def _ace(suit: str) -> str:
    wreath = around(16, at(0, -62, path(petal(25, 12), PALE_GOLD, BRONZE, 1)))
    behind = at(0, 0, around(16, at(0, -62, path(petal(21, 11), GOLD, BRONZE, 1))), turn=11.25)
    finial = at(0, -108, lotus(GILT, BRONZE, 2), scale=0.52) + at(0, -99, scrolls(BRONZE))
    heart = {"S": 18, "C": 10, "D": 13, "H": 10}[suit]
    return centred(
        around(2, finial),
        behind,
        wreath,
        disc(0, 0, 69, gradient("glow", "#FFFDF6", "#FFFDF6", "#F7E7BD"), BRONZE, 1.6),
        beads((polar(64.5, i * 7.5) for i in range(48)), 1.2, BRONZE),
        at(
            0,
            {"S": -5, "C": -4, "D": 0, "H": 5}[suit],
            pip(suit),
            at(0, 0, line(SUIT_SHAPES[suit], GOLD, 1.7), scale=0.86) if suit in "DH" else "",
            at(0, heart, lotus(GILT, DEEP_RED, 2.4), scale=0.46 if suit == "D" else 0.56),
            scale=1.04,
        ),
    )


def _two(suit: str) -> str:
    """The highest card wears a gold edge, and the pig that it is named after."""
    ground = DEEP_RED if suit in "DH" else INDIGO
    return _gold_edge(3) + centred(
        path(sawtooth(36, 55, 65), GOLD),
        disc(0, 0, 56, GILT, BRONZE, 1),
        disc(0, 0, 51, gradient("glow", lighter(ground, 0.2), darker(ground, 0.1))),
        hoop(47, GOLD, 0.8),
        at(-1, 0, pig(), scale=0.78),
        around(2, at(0, -112, pip(suit), scale=0.66)),
    )


def _gold_edge(width: float) -> str:
    inset = 2 + width / 2
    return box((inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset), 15, "none", GOLD, width)


def face(rank: str, suit: str) -> str:
    if rank in LAYOUTS:
        picture = _pips(rank, suit)
    elif rank == "A":
        picture = _ace(suit)
    elif rank == "2":
        picture = _two(suit)
    else:
        picture = court(rank, suit)
    index = at(36, 22, rank_letter(rank, suit, 1, 10)) + at(36, 108, pip(suit), scale=0.45)
    return card(picture, both_ends(index))


def small_face(rank: str, suit: str) -> str:
    """A taller, bolder index and one large pip, for cards too small to count pips on."""
    return card(
        _gold_edge(5) if rank == "2" else "",
        at(37, 24, rank_letter(rank, suit, 1.4, 11)),
        at(37, 142, pip(suit), scale=0.56),
        faded(0.9, at(156, 122, lotus(GOLD, BRONZE, 3), scale=1.2)) if rank in "JQK" else "",
        at(156, 246, pip(suit), scale=1.44),
    )
