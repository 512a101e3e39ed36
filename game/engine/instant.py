"""Hands that win as they are dealt (tới trắng)."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import (
    ACE,
    BLACK,
    RED,
    TWO,
    TWOS,
    Cards,
    highest,
    of_rank,
    of_suit,
    rank_counts,
    strength,
)
from game.engine.rules import PATTERNS, Rules


class InstantWin(NamedTuple):
    seat: int
    pattern: str


def pattern_of(hand: Cards, rules: Rules) -> str | None:
    """The strongest enabled pattern that a dealt hand holds."""
    if hand.bit_count() != rules.description.instant_size or not rules.instant:
        return None
    counts = rank_counts(hand)
    for pattern in PATTERNS:
        if pattern in rules.instant and _deciders(pattern, hand, counts):
            return pattern
    return None


def instant_winner(hands: Sequence[Cards], rules: Rules) -> InstantWin | None:
    """The strongest pattern at the table; between equal ones, the higher deciding card."""

    def merit(win: InstantWin) -> tuple[int, int]:
        hand = hands[win.seat]
        decider = highest(_deciders(win.pattern, hand, rank_counts(hand)), rules.suits)
        return -PATTERNS.index(win.pattern), strength(decider, rules.suits)

    patterns = (pattern_of(hand, rules) for hand in hands)
    wins = [InstantWin(seat, pattern) for seat, pattern in enumerate(patterns) if pattern]
    return max(wins, key=merit, default=None)


def _deciders(pattern: str, hand: Cards, counts: list[int]) -> Cards:
    """The cards whose highest settles a tie, or none if the hand lacks the pattern."""
    ranks: list[int] = []
    match pattern:
        case "suited-dragon":
            dragons = (of_suit(suit) & ~TWOS for suit in range(4))
            return next((dragon for dragon in dragons if hand & dragon == dragon), 0)
        case "one-colour":
            return 0 if hand & RED and hand & BLACK else hand
        case "thirteen-ranks" if all(counts):
            ranks = [TWO]
        case "dragon" if all(counts[:TWO]):
            ranks = [ACE]
        case "four-twos" if counts[TWO] == 4:
            ranks = [TWO]
        case "five-pair-run":
            ranks = [top for top in range(4, TWO) if min(counts[top - 4 : top + 1]) >= 2]
        case "three-triples" if counts.count(3) + counts.count(4) >= 3:
            ranks = [rank for rank, count in enumerate(counts) if count >= 3]
        case "six-pairs" if sum(count // 2 for count in counts) >= 6:
            ranks = [rank for rank, count in enumerate(counts) if count >= 2]
    return hand & of_rank(ranks[-1]) if ranks else 0
