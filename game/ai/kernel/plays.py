"""The plays in a hand, and the fewest of them that would empty it.

Plays that differ only in the suits below their top card are as good as equal, so only the one
with the lowest suits is made. A wide list has one play for every top card; a narrow one has only
the lowest top card of each rank that will do.

A plan is one number. Its low 52 bits are the cards left out of runs and five-card hands; the bits
above are its cost, so that the smaller of two plans is the better.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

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
from game.ai.kernel.shapes import (
    ACE_TO_FIVE,
    EXTENDED,
    FIVE,
    FIVE_RANKS,
    PAIR_RUN,
    POKER,
    QUAD,
    RUN,
    SUITED,
    TWO_TO_SIX,
    Ruleset,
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


def leads(ruleset: Ruleset, hand: i64, wide: bool) -> list[i64]:
    found: list[i64] = []
    _add_sets(found, ruleset, hand, 1, DECK, wide)
    _add_sets(found, ruleset, hand, 2, DECK, wide)
    _add_sets(found, ruleset, hand, 3, DECK, wide)
    if ruleset.shapes == POKER:
        _add_fives(found, ruleset, hand, 0, wide)
        return found
    length: i64 = 3
    while _add_runs(found, ruleset, hand, 1, length, DECK, wide):
        length += 1
    _add_bomb_shapes(found, ruleset, hand, wide)
    return found


def answers(ruleset: Ruleset, hand: i64, table: i64, table_cards: i64, wide: bool) -> list[i64]:
    """The plays that beat the table: its own shape from the lowest up, then bombs."""
    found: list[i64] = []
    shape = shape_of(table)
    if shape == FIVE:
        _add_fives(found, ruleset, hand, table, wide)
        return found
    usable = hand & following(ruleset, table_cards)
    tops = above(strength_of(table))
    if shape <= QUAD:
        _add_sets(found, ruleset, usable, shape, tops, wide)
    else:
        width: i64 = 1 if shape == RUN else 2 if shape == PAIR_RUN else 4
        _add_runs(found, ruleset, usable, width, size_of(table) // width, tops, wide)
    if may_hold_bomb(hand):
        powers = bombs_that_beat(ruleset, table)
        if powers != 0:
            bombs: list[i64] = []
            _add_bomb_shapes(bombs, ruleset, hand, wide)
            for bomb in bombs:
                if powers & bit(bomb_power(ruleset, classify(ruleset, bomb))) != 0:
                    found.append(bomb)
    return found


def may_hold_bomb(hand: i64) -> bool:
    return (ranks_with(hand, 4) | run_tops(ranks_with(hand, 2), 3)) != 0


def _add_bomb_shapes(found: list[i64], ruleset: Ruleset, hand: i64, wide: bool) -> None:
    _add_sets(found, ruleset, hand, 4, DECK, wide)
    if ruleset.shapes == SUITED:
        return
    length: i64 = 3
    while _add_runs(found, ruleset, hand, 2, length, DECK, wide):
        length += 1
    length = 2
    while ruleset.shapes == EXTENDED and _add_runs(found, ruleset, hand, 4, length, DECK, wide):
        length += 1


def _add_sets(
    found: list[i64], ruleset: Ruleset, hand: i64, size: i64, tops: i64, wide: bool
) -> None:
    """Singles, pairs, triples or quads whose top card is one of `tops`."""
    if ruleset.shapes == SUITED and size > 1:
        _add_suited_sets(found, ruleset, hand, size, tops)
        return
    under = lowest_suits(hand, size - 1)
    tops &= hand & ~under
    if not wide and ruleset.shapes != SUITED and tops != 0:
        # The very highest card stays in, to keep an opponent from going out.
        tops = lowest_suits(tops, 1) | bit(highest(tops))
    while tops != 0:
        top = tops & -tops
        tops ^= top
        found.append(top if size == 1 else top | (under & ranks_with(top, 1) * 15))


def _add_suited_sets(found: list[i64], ruleset: Ruleset, hand: i64, size: i64, tops: i64) -> None:
    ranks = ranks_with(hand, size)
    while ranks != 0:
        rank = ranks & -ranks
        ranks ^= rank
        held = hand & rank * 15
        part: i64 = 0
        while part != held:
            part = (part - held) & held
            if count(part) == size and part & tops != 0 and classify(ruleset, part) != 0:
                found.append(part)


def _add_runs(
    found: list[i64], ruleset: Ruleset, hand: i64, width: i64, length: i64, tops: i64, wide: bool
) -> bool:
    """Runs of `length` ranks, `width` cards of each. False if the hand has none at all."""
    if width == 1 or ruleset.shapes != EXTENDED:
        hand &= BELOW_TWOS
    suited = ruleset.shapes == SUITED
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


def _add_fives(found: list[i64], ruleset: Ruleset, hand: i64, table: i64, wide: bool) -> None:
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
        if classify(ruleset, five) > table and five not in found:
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


_SINGLE: Final = 1 << 52
_TURN: Final = 1 << 57


def plan_of(ruleset: Ruleset, hand: i64) -> i64:
    best = _split(ruleset, hand, DECK)
    suit: i64 = 0
    while ruleset.shapes == POKER and suit < 4:
        cards = hand & (RANKS << suit)
        if count(cards) >= 5:
            best = _better(best, _TURN + _split(ruleset, hand ^ spare_cards(hand, cards, 5), DECK))
        suit += 1
    return best


def turns_in(plan: i64) -> i64:
    return plan >> 57


def singles_in(plan: i64) -> i64:
    return (plan >> 52) & 31


def loose_in(plan: i64) -> i64:
    """The cards that the plan plays as singles, pairs, triples and quads."""
    return plan & DECK


def lone_cards(ruleset: Ruleset, loose: i64) -> i64:
    """The loose cards that can only go as singles."""
    paired = ranks_with(loose, 2)
    if ruleset.shapes == SUITED:
        reds = ruleset.red_suits * RANKS
        matched = ranks_with(loose & reds, 2) | ranks_with(loose & ~reds, 2)
        paired &= matched | ~BELOW_TWOS
    return loose & ~(paired * 15)


def _better(first: i64, second: i64) -> i64:
    # At equal cost, the plan that leaves the higher cards loose.
    return first if first ^ DECK <= second ^ DECK else second


def _without_runs(ruleset: Ruleset, hand: i64) -> i64:
    lone = lone_cards(ruleset, hand)
    singles = count(lone)
    turns = singles + count(ranks_with(hand ^ lone, 1))
    if ruleset.shapes == POKER:
        triples = count(ranks_with(hand, 3))
        pairs = turns - singles - triples
        turns -= triples if triples < pairs else pairs
    return turns * _TURN + singles * _SINGLE + hand


def _split(ruleset: Ruleset, hand: i64, starts: i64) -> i64:
    """The best plan whose runs all begin at one of `starts`."""
    best = _without_runs(ruleset, hand)
    suited = ruleset.shapes == SUITED
    shortest: i64 = 5 if ruleset.shapes == POKER else 3
    members = (hand if suited else ranks_with(hand, 1)) & BELOW_TWOS
    open_starts = starts & (run_tops(members, shortest) >> (4 * shortest - 4))
    if open_starts == 0:
        return best
    body = hand if suited else lowest_suits(hand, 1)
    pairs: i64 = 0 if suited or ruleset.shapes == POKER else ranks_with(hand & BELOW_TWOS, 2)
    while open_starts != 0:
        start = open_starts & -open_starts
        open_starts ^= start
        span: i64 = 0
        length: i64 = 0
        while members & (start << (4 * length)) != 0:
            span |= start << (4 * length)
            length += 1
            if length < shortest:
                continue
            run = span if suited else body & span * 15
            best = _better(best, _TURN + _split(ruleset, hand ^ run, -start))
            if pairs & span == span:
                run = lowest_suits(hand, 2) & span * 15
                best = _better(best, _TURN + _split(ruleset, hand ^ run, -start))
            if ruleset.shapes == POKER:
                break
    return best
