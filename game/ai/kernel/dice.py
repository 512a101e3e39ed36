"""Random numbers that are the same on every machine."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import count

if TYPE_CHECKING:
    from mypy_extensions import i64

_MULTIPLIER: Final = 2083801278
_LOW: Final = 0xFFFFFFFF


class Dice:
    """A multiply-with-carry generator. The seed must be from 0 to 2**60."""

    def __init__(self, seed: i64) -> None:
        self.state: i64 = seed + 1
        for _ in range(8):
            self.below(1)

    def below(self, limit: i64) -> i64:
        """A number from 0 up to, but not including, a limit of at most 2**30."""
        self.state = _MULTIPLIER * (self.state & _LOW) + (self.state >> 32)
        return ((self.state & _LOW) * limit) >> 32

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
