"""Splitting a hand into the fewest plays that would empty it.

A plan is one number. Its low bits are the cards left out of runs and five-card hands, jokers aside;
the bits above are its cost, so that the smaller of two plans is the better.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import (
    BELOW_TWOS,
    JOKERS,
    RANKS,
    SUITS,
    TWOS,
    count,
    lowest_suits,
    ranks_with,
    run_tops,
)
from game.ai.kernel.plays import low_runs, spare_cards
from game.ai.kernel.shapes import Ruleset

if TYPE_CHECKING:
    from mypy_extensions import i64

_SINGLE: Final = 1 << 52
_TURN: Final = 1 << 57
_CARDS: Final = _SINGLE - 1


def plan_of(ruleset: Ruleset, hand: i64) -> i64:
    if hand & JOKERS != 0:
        return _TURN + plan_of(ruleset, hand & _CARDS)
    best = _split(ruleset, hand, _CARDS)
    length: i64 = 5 if ruleset.straights else 3
    while (ruleset.low_runs or ruleset.straights) and hand & TWOS != 0:
        runs = low_runs(hand, length)
        for run in runs:
            best = _better(best, _TURN + plan_of(ruleset, hand ^ run))
        if ruleset.straights or len(runs) == 0:
            break
        length += 1
    suit: i64 = 0
    while ruleset.flushes and suit < 4:
        cards = hand & (RANKS << suit)
        if count(cards) >= 5:
            rest = hand ^ spare_cards(hand, cards, 5)
            best = _better(best, _TURN + _split(ruleset, rest, _CARDS))
        suit += 1
    return best


def turns_in(plan: i64) -> i64:
    return plan >> 57


def singles_in(plan: i64) -> i64:
    return (plan & (_TURN - 1)) >> 52


def loose_in(plan: i64) -> i64:
    """The cards that the plan plays as singles, pairs, triples and quads."""
    return plan & _CARDS


def lone_cards(ruleset: Ruleset, loose: i64) -> i64:
    """The loose cards that can only go as singles."""
    paired = ranks_with(loose, 2)
    if ruleset.follows_suit:
        reds = ruleset.red_suits * RANKS
        matched = ranks_with(loose & reds, 2) | ranks_with(loose & ~reds, 2)
        paired &= matched | TWOS
    return loose & ~(paired * SUITS)


def _better(first: i64, second: i64) -> i64:
    # At equal cost, the plan that leaves the higher cards loose.
    return first if first ^ _CARDS <= second ^ _CARDS else second


def _without_runs(ruleset: Ruleset, hand: i64) -> i64:
    lone = lone_cards(ruleset, hand)
    singles = count(lone)
    sets = count(ranks_with(hand ^ lone, 1))
    if ruleset.full_houses:
        quads = count(ranks_with(hand, 4))
        triples = count(ranks_with(hand, 3)) - quads
        houses = min(triples, sets - triples - quads)
        sets -= houses
        if not ruleset.triples:
            singles += triples - houses
        if not ruleset.quads:
            carried = min(quads, singles)
            singles -= carried
            sets += quads - carried
    return (singles + sets) * _TURN + singles * _SINGLE + hand


def _split(ruleset: Ruleset, hand: i64, starts: i64) -> i64:
    """The best plan whose runs all begin at one of `starts`."""
    best = _without_runs(ruleset, hand)
    suited = ruleset.follows_suit
    two_ranks = ruleset.shortest_pair_run == 2 or ruleset.triple_runs
    shortest: i64 = 5 if ruleset.straights else 2 if two_ranks else 3
    members = (hand if suited else ranks_with(hand, 1)) & BELOW_TWOS
    open_starts = starts & (run_tops(members, shortest) >> (4 * shortest - 4))
    if open_starts == 0:
        return best
    body = hand if suited else lowest_suits(hand, 1)
    pairs = ranks_with(hand & BELOW_TWOS, 2) if ruleset.shortest_pair_run != 0 else 0
    triples = ranks_with(hand & BELOW_TWOS, 3) if ruleset.triple_runs else 0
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
            if length >= ruleset.shortest_run:
                run = span if suited else body & span * SUITS
                best = _better(best, _TURN + _split(ruleset, hand ^ run, -start))
            if pairs & span == span and length >= ruleset.shortest_pair_run:
                run = lowest_suits(hand, 2) & span * SUITS
                best = _better(best, _TURN + _split(ruleset, hand ^ run, -start))
            if triples & span == span:
                run = lowest_suits(hand, 3) & span * SUITS
                best = _better(best, _TURN + _split(ruleset, hand ^ run, -start))
            if ruleset.straights:
                break
    return best
