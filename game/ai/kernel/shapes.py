"""The rules in force: what a set of cards is, and what beats what.

A play is summed up in one number, its code: shape, then size, then strength within the two.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import (
    BELOW_TWOS,
    EVERY_CARD,
    JOKERS,
    RANKS,
    SUITS,
    TWO,
    TWOS,
    above,
    bit,
    count,
    highest,
    rank_of,
    ranks_with,
    run_tops,
    suits_of,
)

if TYPE_CHECKING:
    from mypy_extensions import i64

# What bombs may beat.
ANYTHING: Final = 0
LADDER: Final = 1
STEPPED: Final = 2
QUAD_ONLY: Final = 3
SLAMS: Final = 4
NO_BOMBS: Final = 5

# Ways of scoring.
FLAT: Final = 0
PLACES: Final = 1
COUNT: Final = 2
BIG_TWO: Final = 3
SAM: Final = 4

# Shapes. A set's is its size.
SINGLE: Final = 1
PAIR: Final = 2
TRIPLE: Final = 3
QUAD: Final = 4
RUN: Final = 5
PAIR_RUN: Final = 6
QUAD_RUN: Final = 7
FIVE: Final = 8
ROCKET: Final = 9
TRIPLE_RUN: Final = 10

# The rows of five-card hands, weakest first.
STRAIGHT: Final = 0
FLUSH: Final = 1
FULL_HOUSE: Final = 2
QUAD_AND_CARD: Final = 3
STRAIGHT_FLUSH: Final = 4
_ROW: Final = 64

FIVE_RANKS: Final = 0x11111
TWO_TO_SIX: Final = 0x1000000001111
ACE_TO_FIVE: Final = 0x1100000000111
THE_TWO: Final = 0x1000000000000
ACE_AND_TWO: Final = 0x1100000000000

# Bombs in order of power, which depends on their size alone.
THREE_PAIRS: Final = 1
FOUR_OF_A_KIND: Final = 2
FOUR_PAIRS: Final = 3
TWO_QUADS: Final = 4
FIVE_PAIRS: Final = 5
THREE_QUADS: Final = 7
SEVEN_PAIRS: Final = 8
STRONGEST: Final = 15
_EVERY_POWER: Final = 0xFFFE
_PAIR_RUN_POWERS: Final = b"\x00\x00\x00\x01\x03\x05\x06\x08\x09\x0b\x0c\x0d\x0e\x0f"


class Ruleset:
    """The rules as plain numbers and flags, filled in once by `game.ai.position.ruleset_of`."""

    def __init__(self) -> None:
        self.deck: i64 = 0
        self.red_suits: i64 = 0
        self.three_of_spades: i64 = 0
        self.equal_suits: i64 = 0
        """Joined to a card, this gives the highest card that is its equal."""

        self.follows_suit = False
        self.triples = False
        self.quads = False
        self.shortest_run: i64 = 0  # none if 0
        self.low_runs = False  # A 2 3 and 2 3 4
        self.shortest_pair_run: i64 = 0  # in pairs; none if 0
        self.triple_runs = False
        self.quad_runs = False  # and then both these and pair runs may end in 2s
        self.full_houses = False
        self.straights = False  # with straight flushes, and quads with a card
        self.flushes = False  # and then any five-card hand beats those of a lower row
        self.suit_first = False
        self.wheel_high = False  # A 2 3 4 5 is the second straight from the top

        self.bombs: i64 = NO_BOMBS
        self.pair_run_bombs = False
        self.bomb_clears = False
        self.interrupt = False
        self.chop_after_pass = False
        self.pass_locks = False
        self.finish_on_two = False

        self.scoring: i64 = FLAT
        self.pays_chops = False
        self.pays_rot = False
        self.freezes = False
        self.cover = False
        self.frozen_cover = False
        self.three_spades_out = False
        self.three_spades_held = False
        self.failed_call_pays_winner = False
        self.double_per_two = False
        self.double_at_ten = False
        self.chops_double = False
        self.points_first: i64 = 0
        self.points_second: i64 = 0
        self.points_black_two: i64 = 0
        self.points_red_two: i64 = 0
        self.points_three_pairs: i64 = 0
        self.points_quad: i64 = 0
        self.points_big_bomb: i64 = 0
        self.points_frozen: i64 = 0  # for each card, under COUNT
        self.points_held_two: i64 = 0  # under SAM, like the next
        self.points_call: i64 = 0


def make_code(shape: i64, size: i64, strength: i64) -> i64:
    return (shape << 16) | (size << 10) | strength


def shape_of(code: i64) -> i64:
    return code >> 16


def size_of(code: i64) -> i64:
    return (code >> 10) & 63


def strength_of(code: i64) -> i64:
    """The card that decides. For a five-card hand, its place in its row."""
    return code & (_ROW - 1)


def width_of(shape: i64) -> i64:
    """How many cards of each rank a run of this shape holds."""
    return 1 if shape == RUN else 2 if shape == PAIR_RUN else 3 if shape == TRIPLE_RUN else 4


def row_of(code: i64) -> i64:
    return (code >> 6) & 15


def classify(ruleset: Ruleset, cards: i64) -> i64:
    """The code of these cards, or 0 if they make no play."""
    size = count(cards)
    top = highest(cards) | ruleset.equal_suits
    if size <= 1:
        return make_code(SINGLE, 1, top) if size == 1 else 0
    if cards & JOKERS != 0:
        return make_code(ROCKET, 2, top) if cards == JOKERS else 0
    ranks = ranks_with(cards, 1)
    if ranks & (ranks - 1) == 0:
        if (size == 3 and not ruleset.triples) or (size == 4 and not ruleset.quads):
            return 0
        if size == 2 and ruleset.follows_suit and cards & TWOS == 0:
            suits = suits_of(cards)
            if suits != ruleset.red_suits and suits != ruleset.red_suits ^ SUITS:
                return 0
        return make_code(size, size, top)
    length = count(ranks)
    if size == 5 and (ruleset.straights or (length == 2 and ruleset.full_houses)):
        return _five_card_code(ruleset, cards, ranks, top)
    if size == length:
        return _run_code(ruleset, cards, ranks, top)
    if run_tops(ranks, length) == 0 or ranks_with(cards, size // length) != ranks:
        return 0
    if cards & TWOS != 0 and not ruleset.quad_runs:
        return 0
    if size == 2 * length and 0 < ruleset.shortest_pair_run <= length:
        return make_code(PAIR_RUN, size, top)
    if size == 3 * length and ruleset.triple_runs:
        return make_code(TRIPLE_RUN, size, top)
    return make_code(QUAD_RUN, size, top) if size == 4 * length and ruleset.quad_runs else 0


def low_run(length: i64, start: i64) -> i64:
    """The ranks of the run that goes on from THE_TWO or ACE_AND_TWO to the 3."""
    return start | (RANKS & (bit(4 * (length - count(start))) - 1))


def _run_code(ruleset: Ruleset, cards: i64, ranks: i64, top: i64) -> i64:
    length = count(ranks)
    if ruleset.shortest_run == 0 or length < ruleset.shortest_run:
        return 0
    if cards & TWOS != 0:
        if not ruleset.low_runs or ranks != low_run(length, ranks & ACE_AND_TWO):
            return 0
        top = highest(ranks & ~ACE_AND_TWO) | ruleset.equal_suits
    elif run_tops(ranks, length) == 0 or (ruleset.follows_suit and count(suits_of(cards)) > 1):
        return 0
    return make_code(RUN, length, top)


def _five_card_code(ruleset: Ruleset, cards: i64, ranks: i64, top: i64) -> i64:
    if count(ranks) == 2:
        row: i64 = QUAD_AND_CARD if ranks_with(cards, 4) != 0 else FULL_HOUSE
        if row == QUAD_AND_CARD and not ruleset.straights:
            return 0
        return make_code(FIVE, 5, row * _ROW + highest(ranks_with(cards, 3)))
    suit = top & 3
    flush = count(suits_of(cards)) == 1
    if ruleset.wheel_high and (ranks == ACE_TO_FIVE or ranks == TWO_TO_SIX):
        top += 4 if ranks == TWO_TO_SIX else 0
    elif ranks == ACE_TO_FIVE:
        top = top + 4 if ruleset.flushes else suit  # the highest straight, or else the lowest
    elif ranks != TWO_TO_SIX and run_tops(ranks & BELOW_TWOS, 5) == 0:
        place = suit * 16 + rank_of(top) if ruleset.suit_first else top
        return make_code(FIVE, 5, FLUSH * _ROW + place) if flush and ruleset.flushes else 0
    return make_code(FIVE, 5, STRAIGHT_FLUSH * _ROW + top if flush else top)


def bomb_power(ruleset: Ruleset, code: i64) -> i64:
    """A bomb's place among bombs, from 1; 0 for anything else."""
    shape = shape_of(code)
    if shape < QUAD or shape == RUN or ruleset.bombs == NO_BOMBS:
        return 0
    if shape == QUAD or (shape == FIVE and row_of(code) == QUAD_AND_CARD):
        return FOUR_OF_A_KIND
    if shape == FIVE or shape == ROCKET:
        return STRONGEST if shape == ROCKET or row_of(code) == STRAIGHT_FLUSH else 0
    if not ruleset.pair_run_bombs:
        return 0
    if shape == PAIR_RUN:
        return _PAIR_RUN_POWERS[size_of(code) >> 1]
    return TWO_QUADS + 3 * (size_of(code) // 4 - 2)


def twos_in(code: i64) -> i64:
    """1, 2 or 3 for a play of that many 2s; 0 for anything else."""
    shape = shape_of(code)
    return shape if shape <= TRIPLE and rank_of(strength_of(code)) == TWO else 0


def is_prize(ruleset: Ruleset, code: i64) -> bool:
    """Whether a bomb on this play is a chop."""
    return twos_in(code) != 0 or bomb_power(ruleset, code) != 0


def bombs_that_beat(ruleset: Ruleset, table: i64) -> i64:
    """A bit for the power of each bomb that beats the table whatever its ranks."""
    power = bomb_power(ruleset, table)
    if power != 0:
        climbs = ruleset.bombs == ANYTHING or ruleset.bombs == LADDER
        return _EVERY_POWER & -bit(power + 1) if climbs else 0
    if ruleset.bombs == ANYTHING:
        return _EVERY_POWER
    twos = twos_in(table)
    if twos == 0 or ruleset.bombs == NO_BOMBS:
        return 0
    if ruleset.bombs == LADDER:
        return _EVERY_POWER & -bit(twos) if twos < 3 else 0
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
    if not ruleset.follows_suit or table_cards == 0:
        return EVERY_CARD
    return (suits_of(table_cards) * RANKS) | TWOS


def higher_singles(ruleset: Ruleset, card: i64, table_cards: i64) -> i64:
    """The higher cards that would have been legal where this single was."""
    return above(card | ruleset.equal_suits) & following(ruleset, table_cards)
