"""Which sets of cards form a play."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import (
    ACE,
    BLACK,
    JOKERS,
    RANKS,
    RED,
    TWO,
    TWOS,
    Card,
    Cards,
    highest,
    in_order,
    of_rank,
    of_suit,
    power_of,
    rank_counts,
    strength,
    suit_of,
)
from game.engine.description import FIVE_CARD_HANDS as FIVE_CARD_HANDS
from game.engine.description import SETS as SETS
from game.engine.description import Description, Wheel
from game.engine.description import Shape as Shape
from game.engine.rules import Rules

RUN_WIDTHS = {Shape.RUN: 1, Shape.PAIR_RUN: 2, Shape.TRIPLE_RUN: 3, Shape.QUAD_RUN: 4}
"""How many cards of each rank a run holds."""
_RUNS = {width: shape for shape, width in RUN_WIDTHS.items()}
_WHEEL, _TWO_TO_SIX = (0, 1, 2, ACE, TWO), (0, 1, 2, 3, TWO)
_ACES_AND_TWOS = of_rank(ACE) | TWOS


class Play(NamedTuple):
    """Cards that form a shape. Among plays that may answer each other, more `power` wins."""

    cards: Cards
    shape: Shape
    size: int
    top: Card
    """The card that decides: the highest, the last of a low run, or the top of the main set."""
    power: int


def classify(cards: Cards, rules: Rules) -> Play | None:
    """The play that these cards make, if any."""
    return play_of(cards, rules.description)


def laid_out(play: Play, rules: Rules) -> list[Card]:
    """The play's cards from left to right: weakest first, but A 2 3 for a run that starts low."""
    starts_low = play.cards & TWOS and play.shape in (
        Shape.RUN,
        Shape.STRAIGHT,
        Shape.STRAIGHT_FLUSH,
    )
    first = play.cards & _ACES_AND_TWOS if starts_low else 0
    return in_order(first, rules.suits) + in_order(play.cards ^ first, rules.suits)


def one_suit(cards: Cards) -> bool:
    return not cards & ~of_suit(suit_of(cards.bit_length() - 1))


@lru_cache(maxsize=1024)
def play_of(cards: Cards, game: Description) -> Play | None:
    if not cards or cards & ~game.deck:
        return None
    if cards & JOKERS:
        return _jokers(cards, game)
    held = {rank: count for rank, count in enumerate(rank_counts(cards)) if count}
    shape = _set(cards, game) if len(held) == 1 else _run(cards, held, game)
    if shape is not None and shape in game.shapes:
        low_run = shape is Shape.RUN and TWO in held
        top = highest(cards & ~_ACES_AND_TWOS if low_run else cards, game.suits)
        return Play(cards, shape, cards.bit_count(), top, power_of(top, game.suits))
    play = _five_card_hand(cards, held, game) if cards.bit_count() == 5 else None
    return play if play and play.shape in game.shapes else None


def _jokers(cards: Cards, game: Description) -> Play | None:
    if cards & ~JOKERS:
        return None
    top, shape = cards.bit_length() - 1, Shape.ROCKET if cards == JOKERS else Shape.SINGLE
    return Play(cards, shape, cards.bit_count(), top, power_of(top, game.suits))


def _set(cards: Cards, game: Description) -> Shape | None:
    shape = SETS[cards.bit_count() - 1]
    mixed = cards & RED and cards & BLACK and not cards & TWOS
    return None if game.follow_suit and shape is Shape.PAIR and mixed else shape


def _run(cards: Cards, held: dict[int, int], game: Description) -> Shape | None:
    width, *others = set(held.values())
    ranks = list(held)
    if TWO in held and game.low_runs:
        ranks = [rank - len(RANKS) if rank >= ACE else rank for rank in held]
    elif TWO in held and (width == 1 or not game.twos_end_runs):
        return None
    if others or max(ranks) - min(ranks) + 1 != len(ranks):
        return None
    if width == 1:
        suited = not game.follow_suit or one_suit(cards)
        return Shape.RUN if len(ranks) in game.run_lengths and suited else None
    return _RUNS.get(width) if width > 2 or len(ranks) >= game.shortest_pair_run else None


def _five_card_hand(cards: Cards, held: dict[int, int], game: Description) -> Play | None:
    if len(held) == 2:
        rank = max(held, key=held.__getitem__)
        top = highest(cards & of_rank(rank), game.suits)
        shape, within = Shape.QUAD_PLUS if held[rank] == 4 else Shape.FULL_HOUSE, rank
    else:
        top = highest(cards, game.suits)
        rank, suit = divmod(strength(top, game.suits), 4)
        height = _straight_height(tuple(held), game)
        if height is not None:
            shape = Shape.STRAIGHT_FLUSH if one_suit(cards) else Shape.STRAIGHT
            within = 4 * height + suit
        elif one_suit(cards):
            shape = Shape.FLUSH
            within = len(RANKS) * suit + rank if game.suit_first else 4 * rank + suit
        else:
            return None
    return Play(cards, shape, 5, top, 100 * FIVE_CARD_HANDS.index(shape) + within)


def _straight_height(ranks: tuple[int, ...], game: Description) -> int | None:
    if len(ranks) == 5 and ranks[4] - ranks[0] == 4 and ranks[4] != TWO:
        return ranks[4]
    if ranks == _WHEEL:
        return {Wheel.LOWEST: 0, Wheel.SECOND: ACE + 1, Wheel.HIGHEST: ACE + 3}[game.wheel]
    return ACE + 2 if ranks == _TWO_TO_SIX else None
