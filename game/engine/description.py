"""What a game is played with: its deck, the order of its cards, its shapes and its deal.

There is one description for each value of `shapes`, and `Rules.description` is that one with the
other options applied. The engine, the bots and the words all ask it, and not the game's name.
"""

from enum import StrEnum
from typing import NamedTuple

from game.engine.cards import DECK, JOKERS, SUITS, Cards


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
    ROCKET = "rocket"
    TRIPLE_RUN = "triple-run"


class Wheel(StrEnum):
    """Where A 2 3 4 5 stands among the straights. Of the others, 2 3 4 5 6 is the highest."""

    HIGHEST = "highest"
    SECOND = "second"
    LOWEST = "lowest"


SETS = (Shape.SINGLE, Shape.PAIR, Shape.TRIPLE, Shape.QUAD)
FIVE_CARD_HANDS = (
    Shape.STRAIGHT,
    Shape.FLUSH,
    Shape.FULL_HOUSE,
    Shape.QUAD_PLUS,
    Shape.STRAIGHT_FLUSH,
)
"""The poker hands, weakest first."""


_WINS_OF_THIRTEEN = (
    *("suited-dragon", "thirteen-ranks", "dragon", "four-twos", "five-pair-run", "four-triples"),
    *("three-triples", "six-pairs", "one-colour", "twelve-colour", "four-threes"),
    "three-spades-pairs",
)
_WINS_OF_TEN = ("ten-run", "four-twos", "one-colour", "three-triples", "five-pairs")


class Description(NamedTuple):
    shapes: frozenset[Shape]
    bombs: frozenset[Shape] = frozenset()
    deck: Cards = DECK
    suits: str = SUITS

    hand_sizes: tuple[int, int, int] = (13, 13, 13)
    """For two, three and four players. Cards too few to go round again are dealt as well."""
    largest_hand: int = 18
    deals_from_winner: bool = False
    """The last winner is dealt first, so the odd cards go to that seat and the next."""
    opens_with_lowest: bool = True
    """Whoever opens by holding the lowest card has to play it."""
    patterns: tuple[str, ...] = _WINS_OF_THIRTEEN
    """The instant wins that a table may choose from, strongest first."""
    instant_size: int = 13
    """Only a dealt hand of this size can win at once."""

    run_lengths: range = range(3, 13)
    shortest_pair_run: int = 3
    low_runs: bool = False
    """A run may start A 2 3, or 2 3."""
    twos_end_runs: bool = False
    """Pairs and fours in a row may go up to 2s."""
    follow_suit: bool = False
    mixed_hands: bool = False
    """A five-card hand may answer one of another kind."""
    suit_first: bool = False
    """Flushes compare by suit before rank."""
    wheel: Wheel = Wheel.HIGHEST


_PLAIN = frozenset({*SETS, Shape.RUN})
_BOMBS = frozenset({Shape.QUAD, Shape.PAIR_RUN})
_MORE_BOMBS = _BOMBS | {Shape.QUAD_RUN}
DESCRIPTIONS = {
    "standard": Description(_PLAIN | _BOMBS, _BOMBS),
    "extended": Description(_PLAIN | _MORE_BOMBS, _MORE_BOMBS, twos_end_runs=True),
    "suited": Description(_PLAIN, frozenset({Shape.QUAD}), follow_suit=True),
    "poker": Description(frozenset({*SETS[:3], *FIVE_CARD_HANDS}), mixed_hands=True),
    "taiwan": Description(
        frozenset({Shape.SINGLE, Shape.PAIR, *FIVE_CARD_HANDS} - {Shape.FLUSH}),
        frozenset({Shape.QUAD_PLUS, Shape.STRAIGHT_FLUSH}),
        wheel=Wheel.LOWEST,
    ),
    "zheng": Description(
        _PLAIN | {Shape.PAIR_RUN, Shape.ROCKET},
        frozenset({Shape.QUAD, Shape.ROCKET}),
        DECK | JOKERS,
        hand_sizes=(18, 18, 13),
        deals_from_winner=True,
        opens_with_lowest=False,
        patterns=(),
    ),
    "sam": Description(
        _PLAIN,
        frozenset({Shape.QUAD}),
        hand_sizes=(10, 10, 10),
        largest_hand=10,
        opens_with_lowest=False,
        patterns=_WINS_OF_TEN,
        instant_size=10,
        run_lengths=range(3, 11),
        low_runs=True,
    ),
}
