"""Dealing out the cards that a seat cannot see, by random numbers that are the same everywhere."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import BELOW_TWOS, TWOS, count
from game.ai.kernel.game import Game, Seat

if TYPE_CHECKING:
    from mypy_extensions import i64


_MULTIPLIER: Final = 2083801278
_LOW: Final = 0xFFFFFFFF
_FINEST: Final = 1 << 30


class Rng:
    """A multiply-with-carry generator. The seed must be from 0 to 2**60."""

    def __init__(self, seed: i64) -> None:
        self.state: i64 = seed + 1
        for _ in range(8):
            self.below(1)

    def below(self, limit: i64) -> i64:
        """A number from 0 up to, but not including, a limit of at most 2**30."""
        self.state = _MULTIPLIER * (self.state & _LOW) + (self.state >> 32)
        return ((self.state & _LOW) * limit) >> 32

    def fraction(self) -> float:
        return float(self.below(_FINEST)) / _FINEST

    def happens(self, chance: float) -> bool:
        return chance > 0 and self.fraction() < chance

    def cards(self, cards: i64, wanted: i64) -> i64:
        """So many of a set's cards."""
        left = count(cards)
        drawn: i64 = 0
        while wanted > 0 and left > 0:
            if self.below(left) < wanted:
                drawn |= cards & -cards
                wanted -= 1
            cards &= cards - 1
            left -= 1
        return drawn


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
        return known | (self.pool & ~TWOS if stuck_with == count(self.pool & TWOS) else self.pool)

    def is_known(self) -> bool:
        """Whether only one deal is possible."""
        for number in self.hidden:
            if count(self.possible(number)) != self.game.seats[number].size:
                return False
        return True

    def allows(self, seat: Seat, hand: i64) -> bool:
        """Whether a seat could be holding this hand, given that it is or is not stuck."""
        return self.game.ruleset.finish_on_two or (hand & BELOW_TWOS == 0) == self.is_stuck(seat)

    def deal(self, rng: Rng) -> Game:
        """A copy of the game with every hand filled in."""
        game = self.game.copy()
        pool = self.pool
        for number in self.hidden:
            seat = game.seats[number]
            seat.hand = self.known[number]
            if self.is_stuck(seat):
                seat.hand |= rng.cards(pool & TWOS, seat.size - count(seat.hand))
            elif not self.allows(seat, seat.hand):
                seat.hand |= rng.cards(pool & BELOW_TWOS, 1)
            pool &= ~seat.hand
        for number in self.hidden:
            seat = game.seats[number]
            seat.hand |= rng.cards(pool, seat.size - count(seat.hand))
            pool &= ~seat.hand
        return game
