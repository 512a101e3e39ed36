"""The order in which a person holds their cards, and the groups that they keep them in."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal

from game.engine.beating import bomb_level
from game.engine.cards import SUITS, Card, Cards, in_order, mask_of, of_suit, rank_counts
from game.engine.plays import plays_in
from game.engine.record import Groups
from game.engine.rules import Rules
from game.engine.shapes import SETS, Play

SORT_MODES = ("rank", "suit", "combination", "descending")
Side = Literal["left", "right", "apart"]
"""Which neighbour's group some cards join, if either."""
_SPLIT_COSTS: tuple[Callable[[Play], float], ...] = (
    lambda play: 1.1 if play.size == 1 else 1,  # the fewest plays
    lambda play: 3 if play.size == 1 else 1,  # the fewest singles
    lambda play: 1 if play.shape in SETS else 1 - play.size**2,  # the longest runs
    lambda play: 1 if play.shape in SETS else 99,  # pairs and triples
)


class Arrangement:
    """Remembers played cards too, so that an undo puts them back where they were."""

    def __init__(self, hand: Cards, rules: Rules, mode: str, kept: Groups = ()) -> None:
        self._rules = rules
        self._groups = [list(group) for group in kept]
        self._way = 0
        if not kept:
            self.sort(hand, mode)

    @property
    def kept(self) -> Groups:
        return tuple(tuple(group) for group in self._groups if group)

    def groups(self, hand: Cards) -> Groups:
        self._take_in(hand)
        return tuple(filter(None, (tuple(c for c in g if hand >> c & 1) for g in self._groups)))

    def sort(self, hand: Cards, mode: str, way: int = 0) -> None:
        """`way` picks one of `ways_to_split`."""
        rules = self._rules
        sets = [hand]
        if mode == "suit":
            order = rules.suits if set(rules.suits) == set(SUITS) else SUITS
            sets = [hand & of_suit(SUITS.index(suit)) for suit in order]
            sets.append(hand ^ sum(sets))  # jokers
        elif mode == "combination":
            sets = ways_to_split(hand, rules)[way]
        step = -1 if mode == "descending" else 1
        self._groups = [in_order(cards, rules.suits)[::step] for cards in sets if cards]

    def sort_next(self, hand: Cards, mode: str) -> tuple[str, int, int]:
        """Tidy a hand that was moved about; otherwise go on to the next order that looks different.

        Returns the order and, for combinations, which way of how many this is.
        """
        before, ways = self.groups(hand), len(ways_to_split(hand, self._rules))
        orders = [(m, way) for m in SORT_MODES for way in range(ways if m == "combination" else 1)]
        start = next((n for n, order in enumerate(orders) if order == (mode, self._way)), 0)
        for order, way in orders[start:] + orders[:start]:
            self.sort(hand, order, way)
            if self.groups(hand) != before:
                break
        self._way = way
        return order, way, ways

    def move(self, hand: Cards, cards: Sequence[Card], index: int, side: Side = "left") -> None:
        """Put the cards at that place among the others in the hand."""
        others = [card for group in self.groups(hand) for card in group if card not in cards]
        if not others:
            return
        self._groups = [[card for card in group if card not in cards] for group in self._groups]
        after = index >= len(others) or (index > 0 and side != "right")
        neighbour = others[min(index, len(others)) - after]
        number = next(n for n, group in enumerate(self._groups) if neighbour in group)
        if side == "apart":
            self._groups.insert(number + after, list(cards))
        else:
            at = self._groups[number].index(neighbour) + after
            self._groups[number][at:at] = cards

    def group(self, hand: Cards, cards: Cards) -> None:
        """Set the cards apart or, if they are a group already, let them join its neighbour."""
        groups = self.groups(hand)
        order = [card for group in groups for card in group]
        chosen = [card for card in order if cards >> card & 1]
        if cards in map(mask_of, groups):
            self.move(hand, chosen, order.index(chosen[0]))
        else:
            self.move(hand, in_order(cards, self._rules.suits), len(order), "apart")

    def _take_in(self, hand: Cards) -> None:
        """Find a place for a card that was given, or that came back after a sort."""
        suits, known = self._rules.suits, [card for group in self._groups for card in group]
        if strays := hand & ~mask_of(known):
            ordered = in_order(mask_of(known), suits)
            if len(self.kept) == 1 and known in (ordered, ordered[::-1]):
                self._groups = [
                    in_order(strays | mask_of(known), suits)[:: 1 if known == ordered else -1]
                ]
            else:
                self._groups.append(in_order(strays, suits))


def ways_to_split(hand: Cards, rules: Rules) -> list[list[Cards]]:
    """The different sensible ways to break a hand into plays, each with its singles first."""
    ways: dict[object, list[Cards]] = {}
    for cost in _SPLIT_COSTS:
        plays = _cheapest_split(hand, rules, cost)
        singles = sum(play for play in plays if play.bit_count() == 1)
        way = [singles, *(play for play in plays if play.bit_count() > 1)]
        ways.setdefault(tuple(sorted(tuple(rank_counts(play)) for play in plays)), way)
    return list(ways.values())


def _cheapest_split(hand: Cards, rules: Rules, cost: Callable[[Play], float]) -> tuple[Cards, ...]:
    by_lowest: dict[Cards, list[tuple[float, Cards]]] = {}
    for play in plays_in(hand, rules):
        price = -1.5 if bomb_level(play, rules) else cost(play)  # Bombs are kept whole.
        by_lowest.setdefault(play.cards & -play.cards, []).append((price, play.cards))

    @cache
    def cheapest(cards: Cards) -> tuple[float, tuple[Cards, ...]]:
        if not cards:
            return 0.0, ()
        fitting = ((price, play) for price, play in by_lowest[cards & -cards] if not play & ~cards)
        return min(
            (price + (rest := cheapest(cards ^ play))[0], (play, *rest[1]))
            for price, play in fitting
        )

    return cheapest(hand)[1]
