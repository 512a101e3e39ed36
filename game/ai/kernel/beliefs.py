"""Deals drawn in proportion to how well they explain the other seats' plays and passes.

A seat that passed on a 9 seldom holds a spare jack. How seldom is learned, as one weight a clue.
Changing a clue means retraining the weights.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import FIRST_TWO, TWOS, at_most, bit, count, highest, lowest, rank_counts
from game.ai.kernel.deals import Dealer, Rng
from game.ai.kernel.features import Facts
from game.ai.kernel.game import Game
from game.ai.kernel.plays import answers, leads, lone_cards, loose_in, plan_of, singles_in, turns_in
from game.ai.kernel.shapes import Ruleset, size_of

if TYPE_CHECKING:
    from mypy_extensions import i64


class Choice:
    """One move made in turn, with what its player was facing."""

    def __init__(self, game: Game, cards: i64) -> None:
        self.cards: i64 = cards
        self.table: i64 = 0 if game.leading else game.table
        self.table_cards: i64 = 0 if game.leading else game.table_cards
        self.opening: i64 = game.opening
        self.size: i64 = game.seats[game.turn].size
        self.since: i64 = 0  # every card that the seat has played from this move on
        self.smallest_rival: i64 = 18
        for seat in game.seats:
            if seat.active and seat.number != game.turn:
                self.smallest_rival = at_most(self.smallest_rival, seat.size)


class History:
    def __init__(self, players: i64) -> None:
        self.choices: list[list[Choice]] = [[] for _ in range(players)]

    def play(self, game: Game, number: i64, cards: i64) -> None:
        """Make a seat's move, in turn or not, and note it."""
        if number == game.turn:
            self.choices[number].append(Choice(game, cards))
        for choice in self.choices[number]:
            choice.since |= cards
        game.turn = number
        game.move(cards)

    def chop(self, game: Game, number: i64, cards: i64) -> None:
        for choice in self.choices[number]:
            choice.since |= cards
        game.chop(number, cards)


# Clues about one choice are told apart by its setting: 3 sizes of play, in 4 stages of the game.
_SETTINGS: Final = 12
_SHOWN: Final = 0
_STRAYED: Final = _SHOWN + _SETTINGS * 3 * 7
_PASSED: Final = _STRAYED + 4 * 3
_PASSED_WITH: Final = _PASSED + _SETTINGS * 3 * 9
_BROKE: Final = _PASSED_WITH + _SETTINGS * 5 * 4
_SKIPPED: Final = _BROKE + _SETTINGS * 2 * 3 * 3
_KEPT_HIGHER: Final = _SKIPPED + _SETTINGS * 3 * 7
_KEPT_LOWER: Final = _KEPT_HIGHER + _SETTINGS * 4 * 4
_TURNS: Final = _KEPT_LOWER + _SETTINGS * 4 * 3
_SINGLES: Final = _TURNS + 14 * 8
_HELD: Final = _SINGLES + 14 * 8
CLUES: Final = _HELD + 4 * 13 * 3


class Weigher(Facts):
    """Adds up the weights of clues."""

    def __init__(self, weights: list[i64]) -> None:
        self.weights = weights
        self.total: i64 = 0

    def add(self, fact: i64) -> None:
        self.total += self.weights[fact]


class ClueList(Facts):
    def __init__(self) -> None:
        self.clues: list[i64] = []

    def add(self, fact: i64) -> None:
        self.clues.append(fact)


def find_clues(clues: Facts, ruleset: Ruleset, choices: list[Choice], hand: i64) -> None:
    """With an empty hand, this goes by the cards that the seat has shown."""
    known_hand: i64 = -1
    plan: i64 = 0
    for choice in choices:
        held = hand | choice.since
        if held != known_hand:
            known_hand = held
            plan = plan_of(ruleset, held)
        stage: i64 = 0 if choice.size > 9 else 1 if choice.size > 4 else 2
        if choice.smallest_rival <= 2:
            stage = 3
        top = choice.cards if choice.cards != 0 else choice.table_cards
        setting = (at_most(count(top), 3) - 1) * 4 + stage
        act: i64 = 0 if choice.cards == 0 else 1 if choice.table != 0 else 2
        clues.add(_SHOWN + (setting * 3 + act) * 7 + (highest(top) >> 3))
        if act == 0:
            strayed = _passed(clues, ruleset, choice, held, plan, setting)
        elif act == 1:
            strayed = _answered(clues, ruleset, choice, held, plan, setting)
        else:
            strayed = _led(clues, ruleset, choice, held, plan, setting)
        if strayed:
            clues.add(_STRAYED + stage * 3 + act)
    if hand != 0 and len(choices) != 0:
        _describe_rest(clues, ruleset, hand)


def _height(cards: i64) -> i64:
    """Low, middling or high."""
    top = highest(cards)
    return 0 if top < 24 else 1 if top < 40 else 2


def _damage(ruleset: Ruleset, held: i64, plan: i64, cards: i64) -> i64:
    """The extra turns that playing these cards costs, up to 2."""
    extra = turns_in(plan_of(ruleset, held ^ cards)) + 1 - turns_in(plan)
    return 0 if extra < 0 else at_most(extra, 2)


# Each of the next three returns whether the choice strayed from the greedy rule.


def _passed(
    clues: Facts, ruleset: Ruleset, choice: Choice, held: i64, plan: i64, setting: i64
) -> bool:
    ease: i64 = 8
    spare: i64 = 0
    options = answers(ruleset, held, choice.table, choice.table_cards, False)
    for cards in options:
        if count(cards) != size_of(choice.table):
            ease = at_most(ease, 7)
            continue
        damage = _damage(ruleset, held, plan, cards)
        dear = cards & TWOS != 0
        best = highest(cards) == highest(held)
        ease = at_most(ease, 6 if damage == 2 else damage * 3 + (2 if dear else 1 if best else 0))
        if damage == 0:
            spare += 1
            if spare == 3:
                break
    clues.add(_PASSED + (setting * 3 + _height(choice.table_cards)) * 9 + ease)
    if ease < 8:
        clues.add(_PASSED_WITH + (setting * 5 + at_most(turns_in(plan) - 1, 4)) * 4 + spare)
    return ease < 8


def _answered(
    clues: Facts, ruleset: Ruleset, choice: Choice, held: i64, plan: i64, setting: i64
) -> bool:
    top = highest(choice.cards)
    height = _height(choice.cards)
    damage = _damage(ruleset, held, plan, choice.cards)
    clues.add(_BROKE + (setting * 6 + height) * 3 + damage)
    cheaper: i64 = 6
    for cards in answers(ruleset, held, choice.table, choice.table_cards, False):
        if highest(cards) >> 2 < top >> 2:
            cheaper = at_most(cheaper, _damage(ruleset, held, plan, cards) - damage + 2)
        elif highest(cards) < top:
            cheaper = at_most(cheaper, 5)
    clues.add(_SKIPPED + (setting * 3 + height) * 7 + cheaper)
    dearness: i64 = 3 if top >= FIRST_TWO else height
    clues.add(_KEPT_HIGHER + (setting * 4 + dearness) * 4 + at_most(count(held >> (top + 1)), 3))
    return cheaper < 6


def _led(
    clues: Facts, ruleset: Ruleset, choice: Choice, held: i64, plan: i64, setting: i64
) -> bool:
    cards = choice.cards
    clues.add(_BROKE + (setting * 6 + 3 + _height(cards)) * 3 + _damage(ruleset, held, plan, cards))
    lower = held & (bit(lowest(cards)) - 1)
    lone = count(lone_cards(ruleset, loose_in(plan)) & lower)
    others = at_most(count(lower) - lone, 2)
    if choice.opening == 0:
        clues.add(_KEPT_LOWER + (setting * 4 + at_most(lone, 3)) * 3 + others)
    if lower != 0:
        return True
    for other in leads(ruleset, held, False):
        if other & held & -held != 0 and count(other) > count(cards):
            return True
    return False


def _describe_rest(clues: Facts, ruleset: Ruleset, hand: i64) -> None:
    size = at_most(count(hand), 13)
    plan = plan_of(ruleset, hand)
    clues.add(_TURNS + size * 8 + at_most(turns_in(plan), 7))
    clues.add(_SINGLES + size * 8 + at_most(singles_in(plan), 7))
    stage: i64 = 0 if size > 9 else 1 if size > 5 else 2 if size > 2 else 3
    counts = rank_counts(hand)
    rank: i64 = 0
    while counts != 0:
        if counts & 7 != 0:
            clues.add(_HELD + (stage * 13 + rank) * 3 + at_most(counts & 7, 3) - 1)
        counts >>= 4
        rank += 1


HALVING: Final = 256
"""A deal whose clues weigh this much less is half as likely."""


def swap_cards(dealer: Dealer, game: Game, rng: Rng) -> list[i64]:
    """Trade a few cards between two hidden hands, or with the undealt. Returns who traded."""
    spare = dealer.pool
    for number in dealer.hidden:
        spare &= ~game.seats[number].hand
    holders: i64 = len(dealer.hidden)
    places = holders + 1 if spare != 0 else holders
    if places < 2:
        return []
    index = rng.below(holders)
    other = (index + 1 + rng.below(places - 1)) % places
    first = game.seats[dealer.hidden[index]]
    theirs = spare if other == holders else game.seats[dealer.hidden[other]].hand & dealer.pool
    mine = first.hand & dealer.pool
    traded = at_most(1 + rng.below(3), at_most(count(mine), count(theirs)))
    change = rng.cards(mine, traded) | rng.cards(theirs, traded)
    if not dealer.allows(first, first.hand ^ change):
        return []
    if other == holders:
        first.hand ^= change
        return [first.number]
    second = game.seats[dealer.hidden[other]]
    if not dealer.allows(second, second.hand ^ change):
        return []
    first.hand ^= change
    second.hand ^= change
    return [first.number, second.number]


class Belief:
    """A Metropolis walk over deals, for one guess at which seats play plainly."""

    def __init__(
        self,
        dealer: Dealer,
        history: History,
        weighers: list[Weigher],
        plain_seats: i64,
        rng: Rng,
    ) -> None:
        """`weighers` are for a skilled seat and for a plain one."""
        self.dealer = dealer
        self.history = history
        self.weighers = weighers
        self.plain_seats: i64 = plain_seats
        self.rng = rng
        self.work: i64 = 0
        self.game = dealer.deal(rng)
        self.trial = self.game.copy()
        self.fits: list[i64] = [0] * self.game.players
        for number in dealer.hidden:
            self.fits[number] = self._fit(number)

    def walk(self, steps: i64) -> None:
        for _ in range(steps):
            traders = swap_cards(self.dealer, self.trial, self.rng)
            fits = [self._fit(number) for number in traders]
            gain: i64 = 0
            for index, number in enumerate(traders):
                gain += fits[index] - self.fits[number]
            accepted = gain >= 0 or self.rng.below(1 << 30) < _odds(-gain)
            for index, number in enumerate(traders):
                if accepted:
                    self.game.seats[number].hand = self.trial.seats[number].hand
                    self.fits[number] = fits[index]
                else:
                    self.trial.seats[number].hand = self.game.seats[number].hand

    def _fit(self, number: i64) -> i64:
        weigher = self.weighers[(self.plain_seats >> number) & 1]
        choices = self.history.choices[number]
        weigher.total = 0
        find_clues(weigher, self.trial.ruleset, choices, self.trial.seats[number].hand)
        self.work += 1 + len(choices)
        return weigher.total


def _odds(loss: i64) -> i64:
    """About 2 ** (30 - loss / HALVING), in a straight line between whole powers."""
    halvings = at_most(loss // HALVING, 40)
    return ((2 * HALVING - loss % HALVING) << 21) >> halvings
