"""The rules in force, as the plain numbers and flags that compiled code reads fastest."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

STANDARD: Final = 0
EXTENDED: Final = 1
SUITED: Final = 2
POKER: Final = 3

ANYTHING: Final = 0
LADDER: Final = 1
STEPPED: Final = 2
QUAD_ONLY: Final = 3
SLAMS: Final = 4
NO_BOMBS: Final = 5

FLAT: Final = 0
PLACES: Final = 1
COUNT: Final = 2
BIG_TWO: Final = 3


class House:
    """Filled in by `game.ai.position.house_of`, and never changed afterwards."""

    def __init__(self) -> None:
        self.shapes: i64 = STANDARD
        self.bombs: i64 = ANYTHING
        self.scoring: i64 = FLAT
        self.red_suits: i64 = 0b1100
        self.suit_first = False
        self.bomb_clears = False
        self.interrupt = False
        self.pass_locks = True
        self.finish_on_two = True
        self.extras = False
        self.cover = False
