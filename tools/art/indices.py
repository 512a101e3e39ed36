"""Suit shapes and the lettering of the ranks."""

from game.ui.inks import TWO_COLOUR, TWO_COLOUR_GROUND
from tools.art.geometry import polar, polygon, symmetric
from tools.art.svg import beads, disc, line, path, transformed

SUITS = "SCDH"
RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
JOKERS = {"BJ": "S", "RJ": "H"}
"""Each joker is printed in the ink of a suit."""

# Each fits a square of side 100 around the origin.
SUIT_SHAPES = {
    "S": symmetric(
        "M0 -50C10 -26 42 -8 42 16C42 38 16 42 5 27C6 38 10 45 18 50L0 50",
    ),
    "C": symmetric(
        "M0 -50C25 -50 31 -20 8 -8L7 -2C22 -20 50 -12 50 11C50 36 16 39 4 14C4 32 8 43 18 50L0 50"
    ),
    "D": symmetric("M0 -50Q17 -22 41 0Q17 22 0 50"),
    "H": symmetric("M0 -24C7 -52 48 -52 48 -17C48 8 14 26 0 48"),
}

# Pen strokes in a box 36 wide and 50 high.
_RANK_STROKES = {
    "2": "M2 12C3 -4 33 -4 33 13C33 27 6 34 2 50L34 50",
    "3": "M4 0L32 0L16 19C40 17 41 51 17 51C9 51 4 48 1 43",
    "4": "M27 50L27 0L23 0L0 36L37 36",
    "5": "M31 0L7 0L4 23C16 13 35 19 35 34C35 53 9 56 2 43",
    "6": "M30 3C14 -7 1 7 1 29C1 44 8 51 18 51C40 51 40 19 19 19C10 19 3 25 1 32",
    "7": "M2 0L34 0C23 15 15 32 13 50",
    "8": "M18 23C0 21 0 -1 18 -1C36 -1 36 21 18 23C-4 25 -4 51 18 51C40 51 40 25 18 23Z",
    "9": "M6 47C22 57 35 43 35 21C35 6 28 -1 18 -1C-4 -1 -4 31 17 31C26 31 33 25 35 18",
    "10": "M-3 4L2 0L2 50M28 -1C19 -1 17 8 17 25C17 42 19 51 28 51C37 51 39 42 39 25"
    "C39 8 37 -1 28 -1Z",
    "J": "M16 0L35 0M27 0L27 36C27 55 3 55 2 38",
    "Q": "M18 -1C5 -1 0 9 0 25C0 41 5 50 18 50C31 50 36 41 36 25C36 9 31 -1 18 -1ZM19 35L37 54",
    "K": "M3 0L3 50M33 0L4 31M16 20L35 50",
    "A": "M0 50L16 0L20 0L36 50M6 36L30 36",
}


def suit_ink(suit: str) -> str:
    return TWO_COLOUR[SUITS.index(suit)]


def suit_ground(suit: str) -> str:
    return TWO_COLOUR_GROUND[SUITS.index(suit)]


def pip(suit: str) -> str:
    return path(SUIT_SHAPES[suit], suit_ink(suit))


def joker_cap(joker: str) -> str:
    """In place of a rank, which a J would be taken for. Its box is that of `rank_letter`."""
    cap = symmetric("M0 3C4 10 6 18 6 25C12 8 26 10 25 28C19 20 15 32 15 43L0 43")
    brim = symmetric("M0 47L17 47L17 55L0 55")
    ink = suit_ink(JOKERS[joker])
    return path(cap + brim, ink) + beads(((0, -1), (-24, 33), (24, 33)), 4.6, ink)


def joker_pip(joker: str) -> str:
    """The moon for the small joker and the sun for the big one, as on Chinese cards."""
    ink = suit_ink(JOKERS[joker])
    if joker == "BJ":
        return path("M14 -48C-62 -52 -62 52 14 48Q32 44 42 28C-14 44 -26 -22 14 -48Z", ink)
    rays = (
        polygon((polar(33, a - 13), polar(54, a), polar(33, a + 13))) for a in range(0, 360, 36)
    )
    return disc(0, 0, 28, ink) + path("".join(rays), ink)


def rank_letter(rank: str, suit: str, stretch: float, weight: float, width: float = 1.04) -> str:
    """A rank centred on x = 0 with its top at y = 0, `stretch` times its usual height."""
    strokes = line(_RANK_STROKES[rank], suit_ink(suit), weight * (0.9 if rank == "10" else 1))
    return transformed(f"scale({width} {stretch}) translate(-18 0)", strokes)
