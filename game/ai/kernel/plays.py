"""Move generation.

Plays that differ only in the suits below their top card are as good as equal, so only the one
with the lowest suits is made. A wide list has one play for every top card; a narrow one has only
the lowest top card of each rank that will do.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai.kernel.bits import (
    BELOW_TWOS,
    DECK,
    RANKS,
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
from game.ai.kernel.house import EXTENDED, POKER, SUITED, House
from game.ai.kernel.shapes import (
    ACE_TO_FIVE,
    FIVE,
    FIVE_RANKS,
    PAIR_RUN,
    QUAD,
    RUN,
    TWO_TO_SIX,
    bomb_power,
    bombs_that_beat,
    classify,
    following,
    shape_of,
    size_of,
    strength_of,
)

if TYPE_CHECKING:
    from mypy_extensions import i64


def leads(house: House, hand: i64, wide: bool) -> list[i64]:
    found: list[i64] = []
    _add_sets(found, house, hand, 1, DECK, wide)
    _add_sets(found, house, hand, 2, DECK, wide)
    _add_sets(found, house, hand, 3, DECK, wide)
    if house.shapes == POKER:
        _add_fives(found, house, hand, 0, wide)
        return found
    length: i64 = 3
    while _add_runs(found, house, hand, 1, length, DECK, wide):
        length += 1
    _add_bomb_shapes(found, house, hand, wide)
    return found


def answers(house: House, hand: i64, table: i64, table_cards: i64, wide: bool) -> list[i64]:
    """The plays that beat the table: its own shape from the lowest up, then bombs."""
    found: list[i64] = []
    shape = shape_of(table)
    if shape == FIVE:
        _add_fives(found, house, hand, table, wide)
        return found
    usable = hand & following(house, table_cards)
    tops = above(strength_of(table))
    if shape <= QUAD:
        _add_sets(found, house, usable, shape, tops, wide)
    else:
        width: i64 = 1 if shape == RUN else 2 if shape == PAIR_RUN else 4
        _add_runs(found, house, usable, width, size_of(table) // width, tops, wide)
    if may_hold_bomb(hand):
        powers = bombs_that_beat(house, table)
        if powers != 0:
            bombs: list[i64] = []
            _add_bomb_shapes(bombs, house, hand, wide)
            for bomb in bombs:
                if powers & bit(bomb_power(house, classify(house, bomb))) != 0:
                    found.append(bomb)
    return found


def may_hold_bomb(hand: i64) -> bool:
    return (ranks_with(hand, 4) | run_tops(ranks_with(hand, 2), 3)) != 0


def _add_bomb_shapes(found: list[i64], house: House, hand: i64, wide: bool) -> None:
    _add_sets(found, house, hand, 4, DECK, wide)
    if house.shapes == SUITED:
        return
    length: i64 = 3
    while _add_runs(found, house, hand, 2, length, DECK, wide):
        length += 1
    length = 2
    while house.shapes == EXTENDED and _add_runs(found, house, hand, 4, length, DECK, wide):
        length += 1


def _add_sets(found: list[i64], house: House, hand: i64, size: i64, tops: i64, wide: bool) -> None:
    """Singles, pairs, triples or quads whose top card is one of `tops`."""
    if house.shapes == SUITED and size > 1:
        _add_suited_sets(found, house, hand, size, tops)
        return
    under = lowest_suits(hand, size - 1)
    tops &= hand & ~under
    if not wide and house.shapes != SUITED and tops != 0:
        # The very highest card stays in, to keep an opponent from going out.
        tops = lowest_suits(tops, 1) | bit(highest(tops))
    while tops != 0:
        top = tops & -tops
        tops ^= top
        found.append(top if size == 1 else top | (under & ranks_with(top, 1) * 15))


def _add_suited_sets(found: list[i64], house: House, hand: i64, size: i64, tops: i64) -> None:
    ranks = ranks_with(hand, size)
    while ranks != 0:
        rank = ranks & -ranks
        ranks ^= rank
        held = hand & rank * 15
        part: i64 = 0
        while part != held:
            part = (part - held) & held
            if count(part) == size and part & tops != 0 and classify(house, part) != 0:
                found.append(part)


def _add_runs(
    found: list[i64], house: House, hand: i64, width: i64, length: i64, tops: i64, wide: bool
) -> bool:
    """Runs of `length` ranks, `width` cards of each. False if the hand has none at all."""
    if width == 1 or house.shapes != EXTENDED:
        hand &= BELOW_TWOS
    suited = house.shapes == SUITED
    ends = run_tops(hand if suited else ranks_with(hand, width), length)
    if ends == 0:
        return False
    under = lowest_suits(hand, width - 1)
    body = lowest_suits(hand, width)
    tops &= ends if suited else hand & ends * 15 & ~under
    if not wide and not suited:
        tops = lowest_suits(tops, 1)
    while tops != 0:
        top = tops & -tops
        tops ^= top
        rank = ranks_with(top, 1)
        span = rank - (rank >> (4 * length - 4))
        if suited:
            found.append(top | (span & (RANKS << (lowest(top) & 3))))
        else:
            found.append(top | (under & rank * 15) | (body & span))
    return True


def _add_fives(found: list[i64], house: House, hand: i64, table: i64, wide: bool) -> None:
    if count(hand) < 5:
        return
    fives: list[i64] = []
    _add_straights(fives, hand, wide or table != 0)
    suit: i64 = 0
    while suit < 4:
        cards = hand & (RANKS << suit)
        if count(cards) >= 5:
            _add_straights(fives, cards, False)
            _add_flushes(fives, hand, cards)
        suit += 1
    _add_houses(fives, hand)
    for five in fives:
        if classify(house, five) > table and five not in found:
            found.append(five)


def _add_straights(found: list[i64], hand: i64, every_top: bool) -> None:
    held = ranks_with(hand, 1)
    body = lowest_suits(hand, 1)
    start: i64 = 0
    while start < 10:
        ranks: i64 = TWO_TO_SIX if start == 8 else ACE_TO_FIVE
        if start < 8:
            ranks = FIVE_RANKS * bit(4 * start)
        start += 1
        if held & ranks != ranks:
            continue
        top_rank = bit(highest(ranks)) * 15
        tops = (hand if every_top else body) & top_rank
        while tops != 0:
            found.append((tops & -tops) | (body & ranks * 15 & ~top_rank))
            tops &= tops - 1


def spare_cards(hand: i64, cards: i64, wanted: i64) -> i64:
    """So many of `cards`: the lowest that are alone in their rank, then the lowest others."""
    alone = lowest_few(cards & ~(ranks_with(hand, 2) * 15) & ~TWOS, wanted)
    return alone | lowest_few(cards ^ alone, wanted - count(alone))


def _add_flushes(found: list[i64], hand: i64, cards: i64) -> None:
    tops = cards ^ lowest_few(cards, 4)
    while tops != 0:
        top = tops & -tops
        tops ^= top
        found.append(top | spare_cards(hand, cards & (top - 1), 4))


def _add_houses(found: list[i64], hand: i64) -> None:
    """Full houses, and quads with a card."""
    triples = ranks_with(hand, 3)
    while triples != 0:
        rank = triples & -triples
        triples ^= rank
        held = hand & rank * 15
        pairs = ranks_with(hand ^ held, 2)
        while pairs != 0:
            found.append(lowest_few(held, 3) | lowest_few(hand & (pairs & -pairs) * 15, 2))
            pairs &= pairs - 1
        if held == rank * 15:
            found.append(held | spare_cards(hand, hand ^ held, 1))
