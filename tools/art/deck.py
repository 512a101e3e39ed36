"""The faces, with simple versions for small sizes and for poor eyesight."""

from tools.art.courts import court, likeness
from tools.art.geometry import Point, moved, polar, ringed
from tools.art.indices import (
    SUIT_SHAPES,
    joker_cap,
    joker_pip,
    pip,
    rank_letter,
    suit_ground,
)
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
    transformed,
)


def _rows(*heights: float) -> list[Point]:
    return [(x, y) for y in heights for x in (-25, 25)]


_COURTS = ("J", "Q", "K")
# Pip size, and places measured from the middle of the card.
LAYOUTS: dict[str, tuple[float, list[Point]]] = {
    "3": (66, [(0, -104), (0, 0), (0, 104)]),
    "4": (42, _rows(-108, 108)),
    "5": (42, [*_rows(-108, 108), (0, 0)]),
    "6": (42, _rows(-112, 0, 112)),
    "7": (37, [*_rows(-104, 0, 104), (0, -52)]),
    "8": (37, [*_rows(-104, 0, 104), (0, -52), (0, 52)]),
    "9": (35, [*_rows(-117, -43, 43, 117), (0, 0)]),
    "10": (35, [*_rows(-117, -39, 39, 117), (0, -78), (0, 78)]),
}


def _pips(rank: str, suit: str) -> str:
    size, places = LAYOUTS[rank]
    pips = (at(x, y, pip(suit), scale=size / 100, turn=180 * (y > 0)) for x, y in places)
    return centred(*pips)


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
    watermark = centred(at(0, 0, drum("#F4EAD1"), scale=0.8)) * (rank in LAYOUTS)
    return card(picture, both_ends(index), watermark=watermark)


def small_face(rank: str, suit: str) -> str:
    """A taller, bolder index and one large pip, for cards too small to count pips on."""
    return card(
        _gold_edge(5) if rank == "2" else "",
        at(37, 24, rank_letter(rank, suit, 1.4, 11)),
        at(37, 142, pip(suit), scale=0.58),
        at(158, 118, likeness(rank, suit), scale=1.15) if rank in _COURTS else "",
        at(158, 262, pip(suit), scale=1.36),
    )


def bold_face(rank: str, suit: str) -> str:
    """The largest index that a third of the card can hold, for poor eyesight."""
    return card(
        _gold_edge(5) if rank == "2" else "",
        at(45, 26, rank_letter(rank, suit, 1.9, 10.5, 1.3 if rank == "10" else 1.42)),
        at(45, 178, pip(suit), scale=0.74),
        at(168, 108, likeness(rank, suit), scale=1.1) if rank in _COURTS else "",
        at(168, 264, pip(suit), scale=1.3),
    )


def joker_faces(name: str) -> tuple[str, str, str]:
    """The full, the small and the bold face."""
    colour, letter = name[0], name[1]

    def index(x: float, wide: float, tall: float, y: float, size: float) -> str:
        cap = transformed(f"scale({wide} {tall})", joker_cap(name))
        return at(x, 24, cap) + at(x, y, joker_pip(name), scale=size)

    picture = at(164, 240, likeness(colour, letter), scale=1.2)
    return (
        card(court(colour, letter), both_ends(index(36, 0.9, 1, 110, 0.45))),
        card(index(37, 0.98, 1.4, 142, 0.55), picture),
        card(index(45, 1.28, 1.9, 178, 0.7), picture),
    )
