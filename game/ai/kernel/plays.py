"""The plays in a hand.

Plays that differ only in the suits below their top card are as good as equal, so only the one
with the lowest suits is made. A wide list has one play for every top card; a narrow one has only
the lowest top card of each rank that will do.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai.kernel.bits import (
    BELOW_TWOS,
    EVERY_CARD,
    JOKERS,
    RANKS,
    SUITS,
    TWOS,
    above,
    bit,
    count,
    highest,
    lowest,
    lowest_few,
    lowest_suits,
    ranks_with,
    run_tops,
)
from game.ai.kernel.shapes import (
    ACE_AND_TWO,
    ACE_TO_FIVE,
    FIVE,
    FIVE_RANKS,
    NO_BOMBS,
    QUAD,
    ROCKET,
    THE_TWO,
    TWO_TO_SIX,
    Ruleset,
    bomb_power,
    bombs_that_beat,
    classify,
    following,
    low_run,
    row_of,
    shape_of,
    size_of,
    strength_of,
    width_of,
)

if TYPE_CHECKING:
    from mypy_extensions import i64


def leads(ruleset: Ruleset, hand: i64, wide: bool) -> list[i64]:
    found: list[i64] = []
    _add_sets(found, ruleset, hand, 1, EVERY_CARD, wide)
    _add_sets(found, ruleset, hand, 2, EVERY_CARD, wide)
    if ruleset.triples:
        _add_sets(found, ruleset, hand, 3, EVERY_CARD, wide)
    length = ruleset.shortest_run
    while length != 0 and _add_runs(found, ruleset, hand, 1, length, EVERY_CARD, wide):
        length += 1
    length = 2
    while ruleset.triple_runs and _add_runs(found, ruleset, hand, 3, length, EVERY_CARD, wide):
        length += 1
    if ruleset.full_houses:
        found += fives(ruleset, hand, wide)
    _add_bomb_shapes(found, ruleset, hand, wide)
    return found


def answers(ruleset: Ruleset, hand: i64, table: i64, table_cards: i64, wide: bool) -> list[i64]:
    """The plays that beat the table: its own shape from the lowest up, then bombs."""
    found: list[i64] = []
    shape = shape_of(table)
    usable = hand & following(ruleset, table_cards)
    tops = above(strength_of(table))
    if shape <= QUAD:
        _add_sets(found, ruleset, usable, shape, tops, wide)
    elif shape == FIVE:
        for five in fives(ruleset, hand, True):
            code = classify(ruleset, five)
            if code > table and (ruleset.flushes or row_of(code) == row_of(table)):
                found.append(five)
    elif shape != ROCKET:
        width = width_of(shape)
        _add_runs(found, ruleset, usable, width, size_of(table) // width, tops, wide)
    if may_hold_bomb(ruleset, hand):
        powers = bombs_that_beat(ruleset, table)
        if powers != 0:
            bombs = fives(ruleset, hand, wide) if ruleset.straights else []
            _add_bomb_shapes(bombs, ruleset, hand, wide)
            for bomb in bombs:
                if powers & bit(bomb_power(ruleset, classify(ruleset, bomb))) != 0:
                    found.append(bomb)
    return found


def may_hold_bomb(ruleset: Ruleset, hand: i64) -> bool:
    """A quick test, which errs only toward yes."""
    if ruleset.bombs == NO_BOMBS:
        return False
    if ranks_with(hand, 4) != 0 or hand & JOKERS == JOKERS:
        return True
    if ruleset.straights:
        return run_tops(hand, 3) != 0  # even a straight flush through the 2 has 3 4 5
    return ruleset.pair_run_bombs and run_tops(ranks_with(hand, 2), 3) != 0


def _add_bomb_shapes(found: list[i64], ruleset: Ruleset, hand: i64, wide: bool) -> None:
    if ruleset.quads:
        _add_sets(found, ruleset, hand, 4, EVERY_CARD, wide)
    length = ruleset.shortest_pair_run
    while length != 0 and _add_runs(found, ruleset, hand, 2, length, EVERY_CARD, wide):
        length += 1
    length = 2
    while ruleset.quad_runs and _add_runs(found, ruleset, hand, 4, length, EVERY_CARD, wide):
        length += 1
    if hand & JOKERS == JOKERS:
        found.append(hand & JOKERS)


def _add_sets(
    found: list[i64], ruleset: Ruleset, hand: i64, size: i64, tops: i64, wide: bool
) -> None:
    """Singles, pairs, triples or quads whose top card is one of `tops`."""
    if ruleset.follows_suit and size > 1:
        _add_suited_sets(found, ruleset, hand, size, tops)
        return
    under = lowest_suits(hand, size - 1)
    tops &= hand & ~under
    if ruleset.equal_suits != 0:
        tops = lowest_suits(tops, 1)
    elif not wide and not ruleset.follows_suit and tops != 0:
        # The very highest card stays in, to keep an opponent from going out.
        tops = lowest_suits(tops, 1) | bit(highest(tops))
    while tops != 0:
        top = tops & -tops
        tops ^= top
        found.append(top if size == 1 else top | (under & ranks_with(top, 1) * SUITS))


def _add_suited_sets(found: list[i64], ruleset: Ruleset, hand: i64, size: i64, tops: i64) -> None:
    ranks = ranks_with(hand, size)
    while ranks != 0:
        rank = ranks & -ranks
        ranks ^= rank
        held = hand & rank * SUITS
        part: i64 = 0
        while part != held:
            part = (part - held) & held
            if count(part) == size and part & tops != 0 and classify(ruleset, part) != 0:
                found.append(part)


def _add_runs(
    found: list[i64], ruleset: Ruleset, hand: i64, width: i64, length: i64, tops: i64, wide: bool
) -> bool:
    """Runs of `length` ranks, `width` cards of each. False if the hand has none at all."""
    held_low = False
    if ruleset.low_runs and hand & TWOS != 0:
        for run in low_runs(hand, length):
            held_low = True
            if bit(strength_of(classify(ruleset, run))) & tops != 0:
                found.append(run)
    if width == 1 or not ruleset.quad_runs:
        hand &= BELOW_TWOS
    suited = ruleset.follows_suit
    ends = run_tops(hand if suited else ranks_with(hand, width), length)
    if ends == 0:
        return held_low
    under = lowest_suits(hand, width - 1)
    body = lowest_suits(hand, width)
    tops &= ends if suited else hand & ends * SUITS & ~under
    if not suited and (not wide or ruleset.equal_suits != 0):
        tops = lowest_suits(tops, 1)
    while tops != 0:
        top = tops & -tops
        tops ^= top
        rank = ranks_with(top, 1)
        span = rank - (rank >> (4 * length - 4))
        if suited:
            found.append(top | (span & (RANKS << (lowest(top) & 3))))
        else:
            found.append(top | (under & rank * SUITS) | (body & span))
    return True


def low_runs(hand: i64, length: i64) -> list[i64]:
    """The hand's runs of this length that start at the ace or at the 2."""
    found: list[i64] = []
    held = ranks_with(hand, 1)
    for ranks in (low_run(length, ACE_AND_TWO), low_run(length, THE_TWO)):
        if held & ranks == ranks:
            found.append(lowest_suits(hand, 1) & ranks * SUITS)
    return found


def fives(ruleset: Ruleset, hand: i64, every_top: bool) -> list[i64]:
    """The five-card hands."""
    found: list[i64] = []
    if count(hand) < 5:
        return found
    suit: i64 = 0
    if ruleset.straights:
        _add_straights(found, hand, every_top)
    while ruleset.straights and suit < 4:
        cards = hand & (RANKS << suit)
        if count(cards) >= 5:
            _add_straights(found, cards, False)
            if ruleset.flushes:
                _add_flushes(found, hand, cards)
        suit += 1
    _add_houses(found, ruleset, hand)
    return found


def _add_new(found: list[i64], cards: i64) -> None:
    if cards not in found:
        found.append(cards)


def _add_straights(found: list[i64], hand: i64, every_top: bool) -> None:
    held = ranks_with(hand, 1)
    body = lowest_suits(hand, 1)
    ranks: i64 = FIVE_RANKS
    while ranks != 0:
        if held & ranks == ranks:
            top_rank = bit(highest(ranks)) * SUITS
            tops = (hand if every_top else body) & top_rank
            while tops != 0:
                _add_new(found, (tops & -tops) | (body & ranks * SUITS & ~top_rank))
                tops &= tops - 1
        if ranks & ACE_AND_TWO == 0:
            ranks <<= 4
        else:
            ranks = (
                0 if ranks == ACE_TO_FIVE else ACE_TO_FIVE if ranks == TWO_TO_SIX else TWO_TO_SIX
            )


def spare_cards(hand: i64, cards: i64, wanted: i64) -> i64:
    """So many of `cards`: the lowest that are alone in their rank, then the lowest others."""
    alone = lowest_few(cards & ~(ranks_with(hand, 2) * SUITS) & ~TWOS, wanted)
    return alone | lowest_few(cards ^ alone, wanted - count(alone))


def _add_flushes(found: list[i64], hand: i64, cards: i64) -> None:
    tops = cards ^ lowest_few(cards, 4)
    while tops != 0:
        top = tops & -tops
        tops ^= top
        _add_new(found, top | spare_cards(hand, cards & (top - 1), 4))


def _add_houses(found: list[i64], ruleset: Ruleset, hand: i64) -> None:
    """Full houses, and quads with a card."""
    triples = ranks_with(hand, 3)
    while triples != 0:
        rank = triples & -triples
        triples ^= rank
        held = hand & rank * SUITS
        pairs = ranks_with(hand ^ held, 2)
        while pairs != 0:
            found.append(lowest_few(held, 3) | lowest_few(hand & (pairs & -pairs) * SUITS, 2))
            pairs &= pairs - 1
        if held == rank * SUITS and ruleset.straights:
            found.append(held | spare_cards(hand, hand ^ held, 1))
