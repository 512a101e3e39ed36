"""Dealing out the cards that a seat cannot see."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai.kernel.bits import BELOW_TWOS, TWOS, count
from game.ai.kernel.dice import Dice
from game.ai.kernel.game import Game, Seat

if TYPE_CHECKING:
    from mypy_extensions import i64


class Dealer:
    """What a viewer knows of the other hands: the `known` cards of each, and the `pool`."""

    def __init__(self, game: Game, viewer: i64, known: list[i64], pool: i64) -> None:
        self.game = game
        self.viewer: i64 = viewer
        self.known = known
        self.pool: i64 = pool
        self.hidden = [seat.number for seat in game.seats if seat.number != viewer and seat.size]

    def is_stuck(self, seat: Seat) -> bool:
        return not seat.active and not seat.frozen

    def possible(self, number: i64) -> i64:
        """Every card that a seat might hold."""
        known = self.known[number]
        if count(known) == self.game.seats[number].size:
            return known
        stuck_with: i64 = 0
        for other in self.hidden:
            if self.is_stuck(self.game.seats[other]):
                stuck_with += self.game.seats[other].size - count(self.known[other])
        return known | (
            self.pool & BELOW_TWOS if stuck_with == count(self.pool & TWOS) else self.pool
        )

    def allows(self, seat: Seat, hand: i64) -> bool:
        """Whether a seat could be holding this hand, given that it is or is not stuck."""
        return self.game.house.finish_on_two or (hand & BELOW_TWOS == 0) == self.is_stuck(seat)

    def deal(self, dice: Dice) -> Game:
        """A copy of the game with every hand filled in."""
        game = self.game.copy()
        pool = self.pool
        for number in self.hidden:
            seat = game.seats[number]
            seat.hand = self.known[number]
            if self.is_stuck(seat):
                seat.hand |= dice.cards(pool & TWOS, seat.size - count(seat.hand))
            elif not self.allows(seat, seat.hand):
                seat.hand |= dice.cards(pool & BELOW_TWOS, 1)
            pool &= ~seat.hand
        for number in self.hidden:
            seat = game.seats[number]
            seat.hand |= dice.cards(pool, seat.size - count(seat.hand))
            pool &= ~seat.hand
        return game
