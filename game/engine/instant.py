"""Hands that win as they are dealt (tới trắng)."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import (
    BLACK,
    RED,
    THREE_OF_SPADES,
    TWO,
    TWOS,
    Cards,
    highest,
    in_order,
    mask_of,
    of_rank,
    of_suit,
    rank_counts,
    strength,
)
from game.engine.rules import Rules


class InstantWin(NamedTuple):
    seat: int
    pattern: str


FIRST_GAME_PATTERNS = ("four-threes", "three-spades-pairs")
"""These count only in a game that the lowest card opens."""
# So many cards each of so many ranks: in a row, or anywhere.
_ROWS = {"dragon": (1, 12), "ten-run": (1, 10), "five-pair-run": (2, 5)}
_SETS = {"thirteen-ranks": (1, 13), "three-triples": (3, 3), "four-triples": (3, 4)}
_PAIRS = {"five-pairs": 5, "six-pairs": 6}
# Every hand of one of these patterns also has those listed with it.
_WIDER = {
    "suited-dragon": ("dragon", "twelve-colour"),
    "thirteen-ranks": ("dragon",),
    "one-colour": ("twelve-colour",),
    "four-triples": ("three-triples",),
}


def wider_pattern(pattern: str, rules: Rules) -> str | None:
    """An enabled pattern by which every hand of this one wins anyway."""
    winning = rules.instant.intersection(rules.description.patterns)
    return next((wider for wider in _WIDER.get(pattern, ()) if wider in winning), None)


def pattern_of(hand: Cards, rules: Rules, leader: int | None = None) -> str | None:
    """The strongest enabled pattern that a dealt hand holds."""
    game = rules.description
    if hand.bit_count() != game.instant_size or not rules.instant:
        return None
    counts = rank_counts(hand)
    for pattern in game.patterns:
        counted = pattern in rules.instant and (
            leader is None or pattern not in FIRST_GAME_PATTERNS
        )
        if counted and _cards_of(pattern, hand, counts, game.suits):
            return pattern
    return None


def pattern_cards(hand: Cards, pattern: str, rules: Rules) -> Cards:
    """The highest cards that make the pattern, or none if the hand lacks it."""
    return _cards_of(pattern, hand, rank_counts(hand), rules.suits)


def instant_winner(
    hands: Sequence[Cards], rules: Rules, leader: int | None = None
) -> InstantWin | None:
    """The strongest pattern at the table; between equal ones, the higher card in the pattern."""

    def merit(win: InstantWin) -> tuple[int, int]:
        decider = highest(pattern_cards(hands[win.seat], win.pattern, rules), rules.suits)
        return -rules.description.patterns.index(win.pattern), strength(decider, rules.suits)

    patterns = (pattern_of(hand, rules, leader) for hand in hands)
    wins = [InstantWin(seat, pattern) for seat, pattern in enumerate(patterns) if pattern]
    return max(wins, key=merit, default=None)


def _cards_of(pattern: str, hand: Cards, counts: list[int], suits: str) -> Cards:
    match pattern:
        case "suited-dragon":
            dragons = (of_suit(suit) & ~TWOS for suit in range(4))
            return next((dragon for dragon in dragons if hand & dragon == dragon), 0)
        case "one-colour" | "twelve-colour":
            most = max(hand & RED, hand & BLACK, key=int.bit_count)
            return most if (hand ^ most).bit_count() <= (pattern == "twelve-colour") else 0
        case "four-twos" | "four-threes":
            four = TWOS if pattern == "four-twos" else of_rank(0)
            return four if hand & four == four else 0
        case "three-spades-pairs":
            if not hand & THREE_OF_SPADES or min(counts[:3]) < 2:
                return 0
            return THREE_OF_SPADES | _top_cards(hand ^ THREE_OF_SPADES, {0: 1, 1: 2, 2: 2}, suits)
    wanted = _wanted(pattern, counts)
    return _top_cards(hand, wanted, suits) if wanted else 0


def _wanted(pattern: str, counts: list[int]) -> dict[int, int]:
    """How many cards of each rank make a pattern of pairs, sets or ranks in a row."""
    if pattern in _PAIRS:
        pairs = {rank: count & ~1 for rank, count in enumerate(counts) if count > 1}
        return pairs if sum(pairs.values()) >= 2 * _PAIRS[pattern] else {}
    width, length = _SETS.get(pattern) or _ROWS[pattern]
    ranks = [rank for rank, count in enumerate(counts) if count >= width]
    for start in reversed(range(len(ranks) - length + 1)):
        chosen = ranks[start : start + length]
        if pattern in _SETS or (chosen[-1] - chosen[0] < length and chosen[-1] != TWO):
            return dict.fromkeys(chosen, width)
    return {}


def _top_cards(hand: Cards, wanted: dict[int, int], suits: str) -> Cards:
    return sum(mask_of(in_order(hand & of_rank(rank), suits)[-n:]) for rank, n in wanted.items())
