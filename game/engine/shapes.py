"""Which sets of cards form a play."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import (
    ACE,
    BLACK,
    RED,
    TWO,
    TWOS,
    Card,
    Cards,
    highest,
    of_suit,
    rank_counts,
    strength,
    suit_of,
)
from game.engine.rules import Rules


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

_WRAPPED_STRAIGHTS: dict[tuple[int, ...], int] = {
    (0, 1, 2, 3, TWO): ACE + 1,
    (0, 1, 2, ACE, TWO): ACE + 2,
}


class Play(NamedTuple):
    """Cards that form a shape. Among plays that may answer each other, more `power` wins."""

    cards: Cards
    shape: Shape
    size: int
    top: Card
    """The card that decides: the highest, or the highest of a full house's or four's set."""
    power: int


def classify(cards: Cards, rules: Rules) -> Play | None:
    """The play that these cards make, if any."""
    return _classify(cards, rules.shapes, rules.suits, rules.flush_order)


def one_suit(cards: Cards) -> bool:
    return not cards & ~of_suit(suit_of(cards.bit_length() - 1))


@lru_cache(maxsize=2048)
def _classify(cards: Cards, shapes: str, suits: str, flush_order: str) -> Play | None:
    if not cards:
        return None
    held = {rank: count for rank, count in enumerate(rank_counts(cards)) if count}
    size = cards.bit_count()
    if shapes == "poker" and size > 3:
        return _five_card_hand(cards, held, suits, flush_order) if size == 5 else None
    shape = _set(cards, shapes) if len(held) == 1 else _run(cards, held, shapes)
    if shape is None:
        return None
    top = highest(cards, suits)
    return Play(cards, shape, size, top, strength(top, suits))


def _set(cards: Cards, shapes: str) -> Shape | None:
    shape = SETS[cards.bit_count() - 1]
    mixed = cards & RED and cards & BLACK and not cards & TWOS
    return None if shapes == "suited" and shape is Shape.PAIR and mixed else shape


def _run(cards: Cards, held: dict[int, int], shapes: str) -> Shape | None:
    width, *others = set(held.values())
    if others or shapes == "poker" or max(held) - min(held) + 1 != len(held):
        return None
    if TWO in held and (width == 1 or shapes != "extended"):
        return None
    if width == 1 and len(held) >= 3 and (shapes != "suited" or one_suit(cards)):
        return Shape.RUN
    if width == 2 and len(held) >= 3 and shapes != "suited":
        return Shape.PAIR_RUN
    return Shape.QUAD_RUN if width == 4 and shapes == "extended" else None


def _five_card_hand(cards: Cards, held: dict[int, int], suits: str, order: str) -> Play | None:
    if len(held) == 2:
        rank = max(held, key=held.__getitem__)
        top = highest(cards & 0xF << 4 * rank, suits)
        shape, within = Shape.QUAD_PLUS if held[rank] == 4 else Shape.FULL_HOUSE, rank
    else:
        top = highest(cards, suits)
        top_rank, top_suit = divmod(strength(top, suits), 4)
        height = _straight_height(tuple(held))
        if height is not None:
            shape = Shape.STRAIGHT_FLUSH if one_suit(cards) else Shape.STRAIGHT
            within = 4 * height + top_suit
        elif one_suit(cards):
            shape = Shape.FLUSH
            within = 13 * top_suit + top_rank if order == "suit-first" else 4 * top_rank + top_suit
        else:
            return None
    return Play(cards, shape, 5, top, 100 * FIVE_CARD_HANDS.index(shape) + within)


def _straight_height(ranks: tuple[int, ...]) -> int | None:
    if len(ranks) == 5 and ranks[4] - ranks[0] == 4 and ranks[4] != TWO:
        return ranks[4]
    return _WRAPPED_STRAIGHTS.get(ranks)
