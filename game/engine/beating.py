"""What beats what: higher plays, following suit, and the bomb ladders."""

from functools import lru_cache

from game.engine.cards import (
    ACE,
    JOKERS,
    TWO,
    TWOS,
    Cards,
    cards_in,
    in_order,
    mask_of,
    of_rank,
    of_suit,
    rank_counts,
    suit_of,
)
from game.engine.description import DESCRIPTIONS
from game.engine.refusals import Reason, Refusal
from game.engine.rules import Rules
from game.engine.shapes import Play, Shape, classify, play_of

P3, Q, P4, QR2, P5, P6, QR3, P7, P8, QR4, P9 = range(1, 12)
"""Bombs from weak to strong: runs of pairs (P), four of a kind (Q) and runs of fours (QR)."""
_TOP = P9 + 1
"""The rocket and the straight flush top the bombs of their games, but are not big bombs."""

_LEVELS = {
    Shape.QUAD: {4: Q},
    Shape.PAIR_RUN: {6: P3, 8: P4, 10: P5, 12: P6, 14: P7, 16: P8, 18: P9},
    Shape.QUAD_RUN: {8: QR2, 12: QR3, 16: QR4},
    Shape.QUAD_PLUS: {5: Q},
    Shape.STRAIGHT_FLUSH: {5: _TOP},
    Shape.ROCKET: {2: _TOP},
}
_ANY = range(P3, _TOP + 1)
_CHOPS_TWOS = {
    # For each `bombs` value: the bombs that beat one, two and three 2s.
    "anything": (_ANY, _ANY, _ANY),
    "ladder": (_ANY, range(Q, P9 + 1), ()),
    "stepped": ((P3, Q), (P4,), (P5,)),
    "quad": ((Q,), (), ()),
    "slams": ((P3, Q), (P5, QR2), (P7, QR3)),
}


def bomb_level(play: Play, rules: Rules) -> int:
    """The play's place among bombs, or 0 if these rules do not make it one."""
    if play.shape not in rules.description.bombs:
        return 0
    # `judge` may be shown more cards than any hand holds; those rank with the strongest.
    return _LEVELS[play.shape].get(play.size, P9)


def is_big_bomb(play: Play, rules: Rules) -> bool:
    return P4 <= bomb_level(play, rules) <= P9


def is_chop(play: Play, table: Play, rules: Rules) -> bool:
    """Whether `play`, which beats `table`, is a bomb on 2s or on another bomb."""
    return bool(bomb_level(play, rules)) and can_be_chopped(table, rules)


def can_be_chopped(table: Play, rules: Rules) -> bool:
    """Whether the play is 2s or a bomb."""
    return bool(bomb_level(table, rules)) or not table.cards & ~TWOS


def chops_in(play: Play, table: Play, rules: Rules, *, passed: bool) -> bool:
    """Whether `play`, which beats `table`, may do so out of turn, from a seat that has `passed`."""
    if rules.interrupt and is_big_bomb(play, rules):
        return True
    return passed and rules.chops_after_pass and is_chop(play, table, rules)


@lru_cache(maxsize=16)
def strongest_bombs(rules: Rules) -> tuple[Play, ...]:
    """The highest bomb of each kind and size that a hand could hold, weakest kind first."""
    game = rules.description
    top = TWO if game.twos_end_runs else ACE
    best = in_order(of_rank(0), game.suits)
    runs = [
        sum(mask_of(best[-width:]) << 4 * (top - step) for step in range(length))
        for width in (2, 4)
        for length in range(2, game.largest_hand // width + 1)
    ]
    straight_flush = of_suit(best[-1]) & (TWOS | sum(map(of_rank, range(4))))
    plays = (classify(cards, rules) for cards in (*runs, TWOS, TWOS | 1, straight_flush, JOKERS))
    bombs = (play for play in plays if play and bomb_level(play, rules))
    return tuple(sorted(bombs, key=lambda play: bomb_level(play, rules)))


def beats(play: Play, table: Play, rules: Rules) -> bool:
    return _shortfall(play, table, rules) is None


def judge(cards: Cards, table: Play | None, rules: Rules) -> Play | Refusal:
    """May these cards be led (no table), or played on that table, in turn?"""
    play = classify(cards, rules)
    if play is None:
        return Refusal(_why_no_shape(cards, rules), cards, table=table)
    reason = _shortfall(play, table, rules) if table else None
    return Refusal(reason, cards, play, table) if reason else play


def _shortfall(play: Play, table: Play, rules: Rules) -> Reason | None:
    alike = play.shape is table.shape or (
        rules.description.mixed_hands and play.size == table.size == 5
    )
    if alike and play.size == table.size:
        if play.power <= table.power:
            return Reason.TOO_LOW
        if rules.description.follow_suit and play.cards & ~TWOS and _suits(play) != _suits(table):
            return Reason.MUST_FOLLOW_SUIT
        return None
    level = bomb_level(play, rules)
    if not level:
        return Reason.WRONG_LENGTH if alike else Reason.WRONG_SHAPE
    if table_level := bomb_level(table, rules):
        if rules.bombs not in ("anything", "ladder"):
            return Reason.BOMB_CANNOT_CHOP
        return None if level > table_level else Reason.BOMB_TOO_WEAK
    if table.cards & ~TWOS:
        return None if rules.bombs == "anything" else Reason.BOMB_CANNOT_CHOP
    return None if level in _CHOPS_TWOS[rules.bombs][table.size - 1] else Reason.BOMB_CANNOT_CHOP


def _suits(play: Play) -> set[int]:
    return {suit_of(card) for card in cards_in(play.cards)}


def _why_no_shape(cards: Cards, rules: Rules) -> Reason:
    if not cards:
        return Reason.NO_CARDS
    game, elsewhere = rules.description, play_of(cards, DESCRIPTIONS["extended"])
    if cards & JOKERS:
        return Reason.JOKER_NOT_WILD if game.deck & JOKERS else Reason.NO_SHAPE
    if elsewhere and elsewhere.shape not in game.shapes:
        return Reason.SHAPE_NOT_PLAYED
    if Shape.RUN not in game.shapes:
        return Reason.NO_SHAPE
    if elsewhere and elsewhere.shape is Shape.PAIR:
        return Reason.PAIR_NEEDS_ONE_COLOUR
    if elsewhere and elsewhere.shape is Shape.RUN:
        if game.follow_suit:
            return Reason.RUN_NEEDS_ONE_SUIT
        short = elsewhere.size < game.run_lengths.start
        return Reason.RUN_TOO_SHORT if short else Reason.SHAPE_NOT_PLAYED
    counts = rank_counts(cards)
    ranks = [rank for rank, count in enumerate(counts) if count]
    gaps = sum(1 for rank in ranks if not counts[(rank + 1) % len(counts)])
    if gaps > 1 or set(counts) - {0} not in ({1}, {2}):
        return Reason.NO_SHAPE
    if len(ranks) == 2:
        return Reason.NO_SHAPE if cards & TWOS else Reason.RUN_TOO_SHORT
    if 2 in counts and Shape.PAIR_RUN not in game.shapes:
        return Reason.SHAPE_NOT_PLAYED
    return Reason.TWO_IN_RUN
