"""How good a dealt hand is: its place among random hands, as the value network rates them."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from game.ai.openings import hand_value
from game.ai.position import kernel_knows, ruleset_of, to_kernel
from game.engine.cards import Cards
from game.engine.dealing import deal
from game.engine.instant import pattern_of
from game.engine.legality import is_stuck
from game.engine.rules import Rules

SAMPLE = 1000
_WON = float("inf")


def deal_luck(rules: Rules, hands: Sequence[Cards]) -> tuple[int, ...]:
    """Each hand's percentile, or nothing under rules that cannot be rated."""
    if not kernel_knows(rules):
        return ()
    return tuple(hand_percentile(rules, hand, len(hands)) for hand in hands)


def hand_percentile(rules: Rules, hand: Cards, players: int) -> int:
    """The per cent of hands, 0 to 99, that this one is better than. No other hand matters."""
    return min(
        99, 100 * bisect_left(_yardstick(rules, players), _worth(rules, hand, players)) // SAMPLE
    )


@lru_cache(maxsize=4)
def _yardstick(rules: Rules, players: int) -> list[float]:
    rng = Random(0)
    return sorted(_worth(rules, deal(rules, players, rng)[0], players) for _ in range(SAMPLE))


def _worth(rules: Rules, hand: Cards, players: int) -> float:
    if pattern_of(hand, rules):
        return _WON
    if is_stuck(hand, rules):
        return -_WON
    size = min(hand.bit_count(), (rules.description.deck ^ hand).bit_count() // (players - 1))
    return hand_value(ruleset_of(rules), to_kernel(hand, rules), [size] * (players - 1)).points
