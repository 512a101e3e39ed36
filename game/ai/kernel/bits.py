"""Sets of cards as masks, four bits a rank. A set of ranks uses the lowest bit of each.

Each joker is the only card of a rank of its own, above the 2s.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

EVERY_CARD: Final = 0x11FFFFFFFFFFFFF
JOKERS: Final = 0x110000000000000
TWOS: Final = 0x00F000000000000
BELOW_TWOS: Final = 0x000FFFFFFFFFFFF
RANKS: Final = 0x111111111111111
ACE: Final = 11
TWO: Final = 12
RANK_COUNT: Final = 15
SUITS: Final = 0b1111
"""The cards of the lowest rank. A set of ranks times this is the cards of those ranks."""


def rank_counts(cards: i64) -> i64:
    """How many cards there are of each rank, in that rank's four bits."""
    halves = cards - ((cards >> 1) & 0x555555555555555)
    return (halves & 0x333333333333333) + ((halves >> 2) & 0x333333333333333)


def count(cards: i64) -> i64:
    total = rank_counts(cards)
    total = (total + (total >> 4)) & 0x0F0F0F0F0F0F0F0F
    total += total >> 32
    total += total >> 16
    return (total + (total >> 8)) & 63


def lowest(cards: i64) -> i64:
    return count((cards & -cards) - 1)


def highest(cards: i64) -> i64:
    cards |= cards >> 1
    cards |= cards >> 2
    cards |= cards >> 4
    cards |= cards >> 8
    cards |= cards >> 16
    return count(cards | (cards >> 32)) - 1


def rank_of(card: i64) -> i64:
    return card >> 2


def of_rank(cards: i64, rank: i64) -> i64:
    """One rank's four bits, of a set of cards or of their `rank_counts`."""
    return (cards >> (4 * rank)) & SUITS


def bit(card: i64) -> i64:
    one: i64 = 1
    return one << card


def above(card: i64) -> i64:
    """Every card higher than this one."""
    return EVERY_CARD & -bit(card + 1)


def ranks_with(cards: i64, copies: i64) -> i64:
    """The ranks of which there are at least so many cards."""
    return ((rank_counts(cards) + (8 - copies) * RANKS) >> 3) & RANKS


def lowest_suits(cards: i64, copies: i64) -> i64:
    """The lowest few cards of every rank."""
    kept: i64 = 0
    while copies > 0:
        shadow = (cards << 1) & 0xEEEEEEEEEEEEEEE
        shadow |= (shadow << 1) & 0xEEEEEEEEEEEEEEE
        shadow |= (shadow << 1) & 0xEEEEEEEEEEEEEEE
        kept |= cards & ~shadow
        cards &= shadow
        copies -= 1
    return kept


def lowest_few(cards: i64, wanted: i64) -> i64:
    rest = cards
    while wanted > 0:
        rest &= rest - 1
        wanted -= 1
    return cards ^ rest


def suits_of(cards: i64) -> i64:
    """The suits present, as four bits."""
    cards |= cards >> 32
    cards |= cards >> 16
    cards |= cards >> 8
    return (cards | (cards >> 4)) & SUITS


def run_tops(members: i64, length: i64) -> i64:
    """Where a run of this length ends, in a set of ranks or, suit by suit, in a set of cards."""
    tops = members
    while length > 1:
        tops = (tops << 4) & members
        length -= 1
    return tops
