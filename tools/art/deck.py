"""The 52 faces, and simple versions of them for small sizes."""

from tools.art.courts import court, likeness
from tools.art.geometry import Point, moved, polar, ringed
from tools.art.indices import SUIT_SHAPES, pip, rank_letter, suit_ground
from tools.art.motifs import drum, lotus, petal, pig, sawtooth, scrolls
from tools.art.palette import BRONZE, DEEP_RED, GOLD, PALE_GOLD
from tools.art.stock import HEIGHT, WIDTH, both_ends, card, centred
from tools.art.svg import (
    GILT,
    around,
    at,
    beads,
    box,
    disc,
    gradient,
    hoop,
    line,
    path,
)


def _rows(*heights: float) -> list[Point]:
    return [(x, y) for y in heights for x in (-31, 31)]


_COURTS = ("J", "Q", "K")
# Pip size, and places measured from the middle of the card.
LAYOUTS: dict[str, tuple[float, list[Point]]] = {
    "3": (66, [(0, -104), (0, 0), (0, 104)]),
    "4": (48, _rows(-100, 100)),
    "5": (48, [*_rows(-100, 100), (0, 0)]),
    "6": (48, _rows(-104, 0, 104)),
    "7": (48, [*_rows(-116, 0, 116), (0, -58)]),
    "8": (48, [*_rows(-116, 0, 116), (0, -58), (0, 58)]),
    "9": (44, [*_rows(-120, -40, 40, 120), (0, 0)]),
    "10": (44, [*_rows(-120, -40, 40, 120), (0, -80), (0, 80)]),
}


def _pips(rank: str, suit: str) -> str:
    size, places = LAYOUTS[rank]
    watermark = at(0, 0, drum("#F4EAD1"), scale=0.8)
    pips = (at(x, y, pip(suit), scale=size / 100, turn=180 * (y > 0)) for x, y in places)
    return centred(watermark, *pips)


def _ace(suit: str) -> str:
    wreath = path(ringed(moved(petal(25, 12), 0, -62), 16), PALE_GOLD, BRONZE, 1)
    behind = at(0, 0, path(ringed(moved(petal(21, 11), 0, -62), 16), GOLD, BRONZE, 1), turn=11.25)
    finial = at(0, -108, lotus(GILT, BRONZE, 2), scale=0.52) + at(0, -99, scrolls(BRONZE))
    heart = {"S": 20, "C": 14, "D": 13, "H": 10}[suit]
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
            at(0, heart, lotus(GILT, DEEP_RED, 2.4), scale=0.46 if suit in "CD" else 0.54),
            scale=1.04,
        ),
    )


def _two(suit: str) -> str:
    """The highest card wears a gold edge, and the pig that it is named after."""
    return _gold_edge(3) + centred(
        path(sawtooth(36, 62, 71), GOLD),
        disc(0, 0, 63, GILT, BRONZE, 1),
        disc(0, 0, 58, suit_ground(suit)),
        disc(0, 0, 58, gradient("glow", "#FFF0D040", "#FFF0D000")),
        hoop(54, GOLD, 0.8),
        at(-1, 0, pig(), scale=0.9),
        around(2, at(0, -118, pip(suit), scale=0.64)),
    )


def _gold_edge(width: float) -> str:
    inset = 2 + width / 2
    return box((inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset), 15, "none", GOLD, width)


def face(rank: str, suit: str) -> str:
    if rank in LAYOUTS:
        picture = _pips(rank, suit)
    elif rank == "A":
        picture = _ace(suit)
    elif rank in _COURTS:
        picture = court(rank, suit)
    else:
        picture = _two(suit)
    index = at(36, 22, rank_letter(rank, suit, 1, 10)) + at(36, 108, pip(suit), scale=0.45)
    return card(picture, both_ends(index))


def small_face(rank: str, suit: str) -> str:
    """A taller, bolder index and one large pip, for cards too small to count pips on."""
    return card(
        _gold_edge(5) if rank == "2" else "",
        at(37, 24, rank_letter(rank, suit, 1.4, 11)),
        at(37, 142, pip(suit), scale=0.58),
        at(158, 118, likeness(rank, suit), scale=1.15) if rank in _COURTS else "",
        at(158, 262, pip(suit), scale=1.36),
    )
