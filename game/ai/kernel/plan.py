"""Splitting a hand into the fewest plays that would empty it.

A plan is one number. Its low 52 bits are the cards left out of runs and five-card hands; the bits
above are its cost, so that the smaller of two plans is the better.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import BELOW_TWOS, DECK, RANKS, count, lowest_suits, ranks_with, run_tops
from game.ai.kernel.house import POKER, SUITED, House
from game.ai.kernel.plays import spare_cards

if TYPE_CHECKING:
    from mypy_extensions import i64

_SINGLE: Final = 1 << 52
_TURN: Final = 1 << 57


def plan_of(house: House, hand: i64) -> i64:
    best = _split(house, hand, DECK)
    suit: i64 = 0
    while house.shapes == POKER and suit < 4:
        cards = hand & (RANKS << suit)
        if count(cards) >= 5:
            best = _better(best, _TURN + _split(house, hand ^ spare_cards(hand, cards, 5), DECK))
        suit += 1
    return best


def turns_in(plan: i64) -> i64:
    return plan >> 57


def singles_in(plan: i64) -> i64:
    return (plan >> 52) & 31


def loose_in(plan: i64) -> i64:
    """The cards that the plan plays as singles, pairs, triples and quads."""
    return plan & DECK


def lone_cards(house: House, loose: i64) -> i64:
    """The loose cards that can only go as singles."""
    paired = ranks_with(loose, 2)
    if house.shapes == SUITED:
        reds = house.red_suits * RANKS
        matched = ranks_with(loose & reds, 2) | ranks_with(loose & ~reds, 2)
        paired &= matched | ~BELOW_TWOS
    return loose & ~(paired * 15)


def _better(first: i64, second: i64) -> i64:
    # At equal cost, the plan that leaves the higher cards loose.
    return first if first ^ DECK <= second ^ DECK else second


def _without_runs(house: House, hand: i64) -> i64:
    lone = lone_cards(house, hand)
    singles = count(lone)
    turns = singles + count(ranks_with(hand ^ lone, 1))
    if house.shapes == POKER:
        triples = count(ranks_with(hand, 3))
        pairs = turns - singles - triples
        turns -= triples if triples < pairs else pairs
    return turns * _TURN + singles * _SINGLE + hand


def _split(house: House, hand: i64, starts: i64) -> i64:
    """The best plan whose runs all begin at one of `starts`."""
    best = _without_runs(house, hand)
    suited = house.shapes == SUITED
    shortest: i64 = 5 if house.shapes == POKER else 3
    members = (hand if suited else ranks_with(hand, 1)) & BELOW_TWOS
    open_starts = starts & (run_tops(members, shortest) >> (4 * shortest - 4))
    if open_starts == 0:
        return best
    body = hand if suited else lowest_suits(hand, 1)
    pairs: i64 = 0 if suited or house.shapes == POKER else ranks_with(hand & BELOW_TWOS, 2)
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
            best = _better(best, _TURN + _split(house, hand ^ run, -start))
            if pairs & span == span:
                run = lowest_suits(hand, 2) & span * 15
                best = _better(best, _TURN + _split(house, hand ^ run, -start))
            if house.shapes == POKER:
                break
    return best
