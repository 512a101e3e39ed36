"""The order in which a person holds their cards."""

from collections.abc import Sequence
from functools import cache

from game.engine.beating import bomb_level
from game.engine.cards import SUITS, Card, Cards, in_order, mask_of, of_suit
from game.engine.plays import plays_in
from game.engine.record import Groups
from game.engine.rules import Rules

SORT_MODES = ("rank", "suit", "combination")


class Arrangement:
    """Remembers played cards too, so that an undo puts them back where they were."""

    def __init__(self, hand: Cards, rules: Rules, mode: str) -> None:
        self._rules = rules
        self._groups: list[list[Card]] = []
        self.sort(hand, mode)

    def groups(self, hand: Cards) -> Groups:
        strays = in_order(hand & ~mask_of(c for g in self._groups for c in g), self._rules.suits)
        held = (tuple(c for c in group if hand >> c & 1) for group in (*self._groups, strays))
        return tuple(filter(None, held))

    def sort(self, hand: Cards, mode: str) -> None:
        rules = self._rules
        if mode == "suit":
            sets = [hand & of_suit(SUITS.index(suit)) for suit in rules.suits]
        else:
            sets = combinations_of(hand, rules) if mode == "combination" else [hand]
        self._groups = [in_order(cards, rules.suits) for cards in sets]

    def move(self, hand: Cards, cards: Sequence[Card], index: int) -> None:
        """Put the cards at that place among the others in the hand."""
        others = [card for group in self.groups(hand) for card in group if card not in cards]
        if not others:
            return
        strays = [card for card in (*others, *cards) if all(card not in g for g in self._groups)]
        self._groups = [[c for c in g if c not in cards] for g in (*self._groups, strays)]
        neighbour = others[max(0, min(index, len(others)) - 1)]
        group = next(group for group in self._groups if neighbour in group)
        at = group.index(neighbour) + (index > 0)
        group[at:at] = cards


def combinations_of(hand: Cards, rules: Rules) -> list[Cards]:
    """The hand in as few plays as it can be, with bombs kept whole: the strays, then each play."""
    by_lowest: dict[Cards, list[tuple[float, Cards]]] = {}
    for play in plays_in(hand, rules):
        cost = -1.5 if bomb_level(play, rules) else 1.1 if play.size == 1 else 1.0
        by_lowest.setdefault(play.cards & -play.cards, []).append((cost, play.cards))

    @cache
    def cheapest(cards: Cards) -> tuple[float, tuple[Cards, ...]]:
        if not cards:
            return 0.0, ()
        fitting = ((cost, play) for cost, play in by_lowest[cards & -cards] if not play & ~cards)
        return min(
            (cost + (rest := cheapest(cards ^ play))[0], (play, *rest[1])) for cost, play in fitting
        )

    plays = cheapest(hand)[1]
    strays = sum(play for play in plays if play.bit_count() == 1)
    return [strays, *(play for play in plays if play.bit_count() > 1)]
