"""Every play that a hand can make."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product

from game.engine.beating import beats, bomb_level
from game.engine.cards import ACE, JOKERS, RANKS, Cards, cards_in, of_rank, of_suit
from game.engine.rules import Rules
from game.engine.shapes import RUN_WIDTHS, Play, Shape, classify


@lru_cache(maxsize=32)
def plays_in(hand: Cards, rules: Rules) -> tuple[Play, ...]:
    """All plays within the hand, in every choice of suits: smallest, then weakest, first."""
    plays = filter(None, (classify(cards, rules) for cards in _candidates(hand, rules)))
    return tuple(sorted(plays, key=lambda play: (play.size, play.power, play.cards)))


def answers(hand: Cards, table: Play, rules: Rules) -> list[Play]:
    """The plays within the hand that beat the table, cheapest first and bombs last."""
    beating = [play for play in plays_in(hand, rules) if beats(play, table, rules)]
    return sorted(beating, key=lambda play: bomb_level(play, rules))


def _candidates(hand: Cards, rules: Rules) -> Iterator[Cards]:
    game = rules.description
    ranks = [_bits(hand & of_rank(rank)) for rank in range(len(RANKS))]
    for width in range(1, 5):
        sets = [[sum(chosen) for chosen in combinations(held, width)] for held in ranks]
        for choices in sets:
            yield from choices
        if any(RUN_WIDTHS.get(shape) == width for shape in game.shapes):
            yield from _runs(sets, range(len(sets)))
    if game.low_runs:
        yield from _runs(ranks[ACE:] + ranks[:ACE], range(2))
    if Shape.STRAIGHT in game.shapes:
        yield from set(_straights_and_flushes(hand, ranks))
    if Shape.FULL_HOUSE in game.shapes:
        yield from _full_houses_and_fours(ranks)
    if jokers := hand & JOKERS:
        yield from {*_bits(jokers), jokers}


def _straights_and_flushes(hand: Cards, ranks: list[list[Cards]]) -> Iterator[Cards]:
    """Built by kind, since 18 cards hold 8,568 sets of five. A straight flush comes twice."""
    for suit in range(4):
        yield from map(sum, combinations(_bits(hand & of_suit(suit)), 5))
    for low in range(-2, ACE - 3):  # negative ranks wrap round, for A2345 and 23456
        yield from map(sum, product(*(ranks[low + step] for step in range(5))))


def _full_houses_and_fours(ranks: list[list[Cards]]) -> Iterator[Cards]:
    for held in ranks:
        others = [other for other in ranks if other is not held]
        for size in (3, 4):
            for main in map(sum, combinations(held, size)):
                for other in others:
                    yield from (main + sum(rest) for rest in combinations(other, 5 - size))


def _runs(sets: list[list[Cards]], starts: range) -> Iterator[Cards]:
    """One set from each of two or more consecutive ranks."""
    for low in starts:
        high = low + 1
        while sets[low] and high < len(sets) and sets[high]:
            high += 1
            yield from map(sum, product(*sets[low:high]))


def _bits(cards: Cards) -> list[Cards]:
    return [1 << card for card in cards_in(cards)]
