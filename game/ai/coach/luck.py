"""How good a dealt hand is: its place among random hands, as the value network rates them."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from game.ai.position import game_of, kernel_knows
from game.ai.values import values_of
from game.engine.cards import DECK, Cards, in_order, mask_of
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.instant import pattern_of
from game.engine.legality import is_stuck
from game.engine.moves import play_move
from game.engine.replay import advance
from game.engine.rules import Rules
from game.engine.view import view_of

SAMPLE = 1000
_PASS = 0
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
    """The points that the whole hand can expect, with a low card led and no answer made to it."""
    if pattern_of(hand, rules):
        return _WON
    if is_stuck(hand, rules):
        return -_WON
    # Only the sizes of the other hands reach the view, so any cards will do for them.
    rest, rivals = in_order(DECK ^ hand, rules.suits), players - 1
    size = max(2, min(hand.bit_count(), len(rest) // rivals))
    others = [mask_of(rest[seat::rivals][:size]) for seat in range(rivals)]
    state = start(_without_instant_wins(rules), [others[0], hand, *others[1:]], leader=0)
    state, _ = advance(state, play_move(0, 1 << rest[0]))
    return values_of(game_of(view_of(state, 1)), [_PASS])[0].points


@lru_cache(maxsize=4)
def _without_instant_wins(rules: Rules) -> Rules:
    return replace(rules, instant=frozenset())
