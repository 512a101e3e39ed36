"""What a game is played with: its deck, the order of its cards, its shapes and its deal.

There is one description for each value of `shapes`, and `Rules.description` is that one with the
other options applied. The engine, the bots and the words all ask it, and not the game's name.
"""

from enum import StrEnum
from typing import NamedTuple

from game.engine.cards import DECK, SUITS, Cards


class Shape(StrEnum):
    SINGLE = "single"
    PAIR = "pair"
    TRIPLE = "triple"
    QUAD = "quad"
    RUN = "run"
    PAIR_RUN = "pair-run"
    QUAD_RUN = "quad-run"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FULL_HOUSE = "full-house"
    QUAD_PLUS = "quad-plus"
    STRAIGHT_FLUSH = "straight-flush"


SETS = (Shape.SINGLE, Shape.PAIR, Shape.TRIPLE, Shape.QUAD)
FIVE_CARD_HANDS = (
    Shape.STRAIGHT,
    Shape.FLUSH,
    Shape.FULL_HOUSE,
    Shape.QUAD_PLUS,
    Shape.STRAIGHT_FLUSH,
)
"""The poker hands, weakest first."""


class Description(NamedTuple):
    shapes: frozenset[Shape]
    bombs: frozenset[Shape] = frozenset()
    deck: Cards = DECK
    suits: str = SUITS
    hand_sizes: tuple[int, int, int] = (13, 13, 13)
    """For two, three and four players. Cards too few to go round again are dealt as well."""
    instant_size: int = 13
    """Only a dealt hand of this size can win at once."""
    follow_suit: bool = False
    twos_end_runs: bool = False
    """Pairs and fours in a row may go up to 2s."""
    suit_first: bool = False
    """Flushes compare by suit before rank."""


_PLAIN = frozenset({*SETS, Shape.RUN})
_BOMBS = frozenset({Shape.QUAD, Shape.PAIR_RUN})
_MORE_BOMBS = _BOMBS | {Shape.QUAD_RUN}
DESCRIPTIONS = {
    "standard": Description(_PLAIN | _BOMBS, _BOMBS),
    "extended": Description(_PLAIN | _MORE_BOMBS, _MORE_BOMBS, twos_end_runs=True),
    "suited": Description(_PLAIN, _PLAIN & _BOMBS, follow_suit=True),
    "poker": Description(frozenset({*SETS[:3], *FIVE_CARD_HANDS})),
}
