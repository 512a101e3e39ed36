"""How good a dealt hand is: its place among random hands, as the value network rates them."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from game.ai.network import values_of
from game.ai.position import game_of
from game.engine.cards import DECK, Cards, cards_in, mask_of
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.instant import pattern_of
from game.engine.rules import Rules
from game.engine.view import view_of

SAMPLE = 500
_WON = float("inf")


def deal_luck(rules: Rules, hands: Sequence[Cards]) -> tuple[int, ...]:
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
    """The points that the hand can expect if it leads."""
    if pattern_of(hand, rules):
        return _WON
    # Only the sizes of the other hands reach the view, so any cards will do for them.
    rest, size = (
        cards_in(DECK ^ hand),
        min(hand.bit_count(), (52 - hand.bit_count()) // (players - 1)),
    )
    others = [mask_of(rest[seat :: players - 1][:size]) for seat in range(players - 1)]
    state = start(replace(rules, instant=frozenset()), [hand, *others], leader=0)
    if state.turn != 0:
        return -_WON
    game = game_of(view_of(state, 0))
    return max(value.points for value in values_of(game, game.moves(False)))
