"""Which sets of cards form a play."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import (
    ACE,
    BLACK,
    RANKS,
    RED,
    TWO,
    TWOS,
    Card,
    Cards,
    highest,
    of_rank,
    of_suit,
    rank_counts,
    strength,
    suit_of,
)
from game.engine.description import FIVE_CARD_HANDS as FIVE_CARD_HANDS
from game.engine.description import SETS as SETS
from game.engine.description import Description
from game.engine.description import Shape as Shape
from game.engine.rules import Rules

RUN_WIDTHS = {Shape.RUN: 1, Shape.PAIR_RUN: 2, Shape.QUAD_RUN: 4}
"""How many cards of each rank a run holds."""
_RUNS = {width: shape for shape, width in RUN_WIDTHS.items()}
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
    return play_of(cards, rules.description)


def one_suit(cards: Cards) -> bool:
    return not cards & ~of_suit(suit_of(cards.bit_length() - 1))


@lru_cache(maxsize=2048)
def play_of(cards: Cards, game: Description) -> Play | None:
    if not cards or cards & ~game.deck:
        return None
    held = {rank: count for rank, count in enumerate(rank_counts(cards)) if count}
    shape = _set(cards, game) if len(held) == 1 else _run(cards, held, game)
    if shape is not None and shape in game.shapes:
        top = highest(cards, game.suits)
        return Play(cards, shape, cards.bit_count(), top, strength(top, game.suits))
    play = _five_card_hand(cards, held, game) if cards.bit_count() == 5 else None
    return play if play and play.shape in game.shapes else None


def _set(cards: Cards, game: Description) -> Shape | None:
    shape = SETS[cards.bit_count() - 1]
    mixed = cards & RED and cards & BLACK and not cards & TWOS
    return None if game.follow_suit and shape is Shape.PAIR and mixed else shape


def _run(cards: Cards, held: dict[int, int], game: Description) -> Shape | None:
    width, *others = set(held.values())
    if others or max(held) - min(held) + 1 != len(held) or (len(held) < 3 and width != 4):
        return None
    if TWO in held and (width == 1 or not game.twos_end_runs):
        return None
    return None if game.follow_suit and not one_suit(cards) else _RUNS.get(width)


def _five_card_hand(cards: Cards, held: dict[int, int], game: Description) -> Play | None:
    if len(held) == 2:
        rank = max(held, key=held.__getitem__)
        top = highest(cards & of_rank(rank), game.suits)
        shape, within = Shape.QUAD_PLUS if held[rank] == 4 else Shape.FULL_HOUSE, rank
    else:
        top = highest(cards, game.suits)
        rank, suit = divmod(strength(top, game.suits), 4)
        height = _straight_height(tuple(held))
        if height is not None:
            shape = Shape.STRAIGHT_FLUSH if one_suit(cards) else Shape.STRAIGHT
            within = 4 * height + suit
        elif one_suit(cards):
            shape = Shape.FLUSH
            within = len(RANKS) * suit + rank if game.suit_first else 4 * rank + suit
        else:
            return None
    return Play(cards, shape, 5, top, 100 * FIVE_CARD_HANDS.index(shape) + within)


def _straight_height(ranks: tuple[int, ...]) -> int | None:
    if len(ranks) == 5 and ranks[4] - ranks[0] == 4 and ranks[4] != TWO:
        return ranks[4]
    return _WRAPPED_STRAIGHTS.get(ranks)
