"""The rules in force: what a set of cards is, and what beats what.

A play is summed up in one number, its code: shape, then size, then strength within the two.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import (
    BELOW_TWOS,
    DECK,
    FIRST_TWO,
    RANKS,
    TWOS,
    above,
    bit,
    count,
    highest,
    ranks_with,
    run_tops,
    suits_of,
)

if TYPE_CHECKING:
    from mypy_extensions import i64


STANDARD: Final = 0
EXTENDED: Final = 1
SUITED: Final = 2
POKER: Final = 3

ANYTHING: Final = 0
LADDER: Final = 1
STEPPED: Final = 2
QUAD_ONLY: Final = 3
SLAMS: Final = 4
NO_BOMBS: Final = 5

FLAT: Final = 0
PLACES: Final = 1
COUNT: Final = 2
BIG_TWO: Final = 3


class Ruleset:
    """Filled in by `game.ai.position.ruleset_of`, and never changed afterwards."""

    def __init__(self) -> None:
        self.shapes: i64 = STANDARD
        self.bombs: i64 = ANYTHING
        self.scoring: i64 = FLAT
        self.red_suits: i64 = 0b1100
        self.suit_first = False
        self.bomb_clears = False
        self.interrupt = False
        self.pass_locks = True
        self.finish_on_two = True
        self.extras = False
        self.cover = False


SINGLE: Final = 1
PAIR: Final = 2
TRIPLE: Final = 3
QUAD: Final = 4
RUN: Final = 5
PAIR_RUN: Final = 6
QUAD_RUN: Final = 7
FIVE: Final = 8

# The rows of five-card hands, weakest first.
STRAIGHT: Final = 0
FLUSH: Final = 1
FULL_HOUSE: Final = 2
QUAD_AND_CARD: Final = 3
STRAIGHT_FLUSH: Final = 4

FIVE_RANKS: Final = 0x11111
TWO_TO_SIX: Final = 0x1000000001111
ACE_TO_FIVE: Final = 0x1100000000111

# Bombs in order of power, which depends on their size alone.
THREE_PAIRS: Final = 1
FOUR_OF_A_KIND: Final = 2
FOUR_PAIRS: Final = 3
TWO_QUADS: Final = 4
FIVE_PAIRS: Final = 5
THREE_QUADS: Final = 7
SEVEN_PAIRS: Final = 8
_PAIR_RUN_POWERS: Final = b"\x00\x00\x00\x01\x03\x05\x06\x08\x09\x0b\x0c\x0d\x0e\x0f"


def make_code(shape: i64, size: i64, strength: i64) -> i64:
    return (shape << 16) | (size << 10) | strength


def shape_of(code: i64) -> i64:
    return code >> 16


def size_of(code: i64) -> i64:
    return (code >> 10) & 63


def strength_of(code: i64) -> i64:
    """The top card; for a five-card hand, 64 times its row plus its place in the row."""
    return code & 1023


def classify(ruleset: Ruleset, cards: i64) -> i64:
    """The code of these cards, or 0 if they make no play."""
    size = count(cards)
    top = highest(cards)
    if size == 1:
        return make_code(SINGLE, 1, top)
    ranks = ranks_with(cards, 1)
    if ranks & (ranks - 1) == 0:
        if size == 4 and ruleset.shapes == POKER:
            return 0
        if size == 2 and ruleset.shapes == SUITED and top < FIRST_TWO:
            suits = suits_of(cards)
            if suits != ruleset.red_suits and suits != ruleset.red_suits ^ 15:
                return 0
        return make_code(size, size, top) if size > 0 else 0
    if ruleset.shapes == POKER:
        return _five_card_code(ruleset, cards, ranks, top) if size == 5 else 0
    length = count(ranks)
    if run_tops(ranks, length) == 0 or ranks_with(cards, size // length) != ranks:
        return 0
    if size == length:
        mixed = ruleset.shapes == SUITED and count(suits_of(cards)) > 1
        return 0 if length < 3 or top >= FIRST_TWO or mixed else make_code(RUN, size, top)
    if ruleset.shapes == SUITED or (top >= FIRST_TWO and ruleset.shapes != EXTENDED):
        return 0
    if size == 2 * length and length >= 3:
        return make_code(PAIR_RUN, size, top)
    if size == 4 * length and ruleset.shapes == EXTENDED:
        return make_code(QUAD_RUN, size, top)
    return 0


def _five_card_code(ruleset: Ruleset, cards: i64, ranks: i64, top: i64) -> i64:
    flush = count(suits_of(cards)) == 1
    straight: i64 = 0
    if ranks == ACE_TO_FIVE:
        straight = top + 4
    elif ranks == TWO_TO_SIX or run_tops(ranks & BELOW_TWOS, 5) != 0:
        straight = top
    if straight != 0:
        row: i64 = STRAIGHT_FLUSH if flush else STRAIGHT
        return make_code(FIVE, 5, row * 64 + straight)
    if flush:
        place = (top & 3) * 16 + (top >> 2) if ruleset.suit_first else top
        return make_code(FIVE, 5, FLUSH * 64 + place)
    if count(ranks) != 2:
        return 0
    row = QUAD_AND_CARD if ranks_with(cards, 4) != 0 else FULL_HOUSE
    return make_code(FIVE, 5, row * 64 + highest(ranks_with(cards, 3)))


def bomb_power(ruleset: Ruleset, code: i64) -> i64:
    """A bomb's place among bombs, from 1; 0 for anything else."""
    shape = shape_of(code)
    if shape < QUAD or shape == RUN or ruleset.bombs == NO_BOMBS:
        return 0
    if shape == QUAD:
        return FOUR_OF_A_KIND
    if ruleset.bombs == QUAD_ONLY:
        return 0
    if shape == PAIR_RUN:
        return _PAIR_RUN_POWERS[size_of(code) >> 1]
    return 3 * (size_of(code) >> 2) - 2


def twos_in(code: i64) -> i64:
    """1, 2 or 3 for a play of that many 2s; 0 for anything else."""
    shape = shape_of(code)
    return shape if shape <= TRIPLE and strength_of(code) >= FIRST_TWO else 0


def bombs_that_beat(ruleset: Ruleset, table: i64) -> i64:
    """A bit for the power of each bomb that beats the table whatever its ranks."""
    every: i64 = 0xFFFE
    power = bomb_power(ruleset, table)
    if power != 0:
        climbs = ruleset.bombs == ANYTHING or ruleset.bombs == LADDER
        return every & -bit(power + 1) if climbs else 0
    if ruleset.bombs == ANYTHING:
        return every
    twos = twos_in(table)
    if twos == 0 or ruleset.bombs == NO_BOMBS:
        return 0
    if ruleset.bombs == LADDER:
        return every & -bit(twos) if twos < 3 else 0
    if twos == 1:
        return bit(THREE_PAIRS) | bit(FOUR_OF_A_KIND)
    if ruleset.bombs == STEPPED:
        return bit(FOUR_PAIRS) if twos == 2 else bit(FIVE_PAIRS)
    if ruleset.bombs == SLAMS:
        return (
            bit(FIVE_PAIRS) | bit(TWO_QUADS) if twos == 2 else bit(SEVEN_PAIRS) | bit(THREE_QUADS)
        )
    return 0


def following(ruleset: Ruleset, table_cards: i64) -> i64:
    """The cards that an answer of the table's own shape may use."""
    if ruleset.shapes != SUITED or table_cards == 0:
        return DECK
    return (suits_of(table_cards) * RANKS) | TWOS


def higher_singles(ruleset: Ruleset, card: i64, table_cards: i64) -> i64:
    """The higher cards that would have been legal where this single was."""
    return above(card) & following(ruleset, table_cards)
