"""Deals drawn in proportion to how well they explain the other seats' plays and passes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import at_most, count
from game.ai.kernel.clues import Weigher, find_clues
from game.ai.kernel.deals import Dealer
from game.ai.kernel.dice import Dice
from game.ai.kernel.game import Game
from game.ai.kernel.history import History

if TYPE_CHECKING:
    from mypy_extensions import i64

HALVING: Final = 256
"""A deal whose clues weigh this much less is half as likely."""


def swap_cards(dealer: Dealer, game: Game, dice: Dice) -> list[i64]:
    """Trade a few cards between two hidden hands, or with the undealt. Returns who traded."""
    spare = dealer.pool
    for number in dealer.hidden:
        spare &= ~game.seats[number].hand
    holders: i64 = len(dealer.hidden)
    places = holders + 1 if spare != 0 else holders
    if places < 2:
        return []
    index = dice.below(holders)
    other = (index + 1 + dice.below(places - 1)) % places
    first = game.seats[dealer.hidden[index]]
    theirs = spare if other == holders else game.seats[dealer.hidden[other]].hand & dealer.pool
    mine = first.hand & dealer.pool
    traded = at_most(1 + dice.below(3), at_most(count(mine), count(theirs)))
    change = dice.cards(mine, traded) | dice.cards(theirs, traded)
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
        dice: Dice,
    ) -> None:
        """`weighers` are for a skilled seat and for a plain one."""
        self.dealer = dealer
        self.history = history
        self.weighers = weighers
        self.plain_seats: i64 = plain_seats
        self.dice = dice
        self.work: i64 = 0
        self.game = dealer.deal(dice)
        self.trial = self.game.copy()
        self.fits: list[i64] = [0] * self.game.players
        for number in dealer.hidden:
            self.fits[number] = self._fit(number)

    def walk(self, steps: i64) -> None:
        for _ in range(steps):
            traders = swap_cards(self.dealer, self.trial, self.dice)
            fits = [self._fit(number) for number in traders]
            gain: i64 = 0
            for index, number in enumerate(traders):
                gain += fits[index] - self.fits[number]
            accepted = gain >= 0 or self.dice.below(1 << 30) < _odds(-gain)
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
        find_clues(weigher, self.trial.house, choices, self.trial.seats[number].hand)
        self.work += 1 + len(choices)
        return weigher.total


def _odds(loss: i64) -> i64:
    """About 2 ** (30 - loss / HALVING), in a straight line between whole powers."""
    halvings = at_most(loss // HALVING, 40)
    return ((2 * HALVING - loss % HALVING) << 21) >> halvings
