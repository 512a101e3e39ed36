"""A hand as the plays that would empty it."""

from collections.abc import Callable, Iterable
from functools import cache

from game.ai.kernel.plays import leads
from game.ai.position import from_kernel, ruleset_of, to_kernel
from game.engine.cards import Cards, cards_in, rank_of
from game.engine.rules import Rules
from game.engine.shapes import Play, classify
from game.engine.view import View

_LOW_SHARE = 0.22
"""A single or a pair can seldom follow anyone if less than this share of the unseen is lower."""


def split_hand(
    hand: Cards,
    rules: Rules,
    cost: Callable[[Cards], float] = lambda _cards: 1.0,
    also: Iterable[Cards] = (),
) -> list[Play]:
    """The cheapest way, by default the fewest plays. `also` adds plays in higher suits."""
    ruleset, extra = ruleset_of(rules), [to_kernel(cards, rules) for cards in also]
    price = cache(lambda cards: cost(from_kernel(cards, rules)))

    @cache
    def split(held: int) -> tuple[float, tuple[int, ...]]:
        plays = [*leads(ruleset, held, False), *(cards for cards in extra if not cards & ~held)]
        rests = ((cards, split(held ^ cards)) for cards in plays[::-1] if cards & held & -held)
        ways = ((price(cards) + total, (cards, *rest)) for cards, (total, rest) in rests)
        return min(ways, key=lambda way: way[0], default=(0.0, ()))

    _total, groups = split(to_kernel(hand, rules))
    return list(filter(None, (classify(from_kernel(cards, rules), rules) for cards in groups)))


def needs_lead(view: View, play: Play) -> bool:
    """Whether another seat is unlikely to lay a lower play of its shape."""
    lower = sum(rank_of(card) < rank_of(play.top) for card in cards_in(view.unseen))
    return play.size > 2 or lower < _LOW_SHARE * view.unseen.bit_count()
