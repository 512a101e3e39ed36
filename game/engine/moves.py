"""What a seat can do, and in which order the seats do it."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.engine.cards import Cards


class Kind(StrEnum):
    PLAY = "play"
    PASS = "pass"
    PEEK = "peek"
    CALL = "call"
    SAM = "sam"  # Báo Sâm: a promise to play out the whole hand unbeaten


class Move(NamedTuple):
    seat: int
    kind: Kind
    cards: Cards = 0
    """The cards played, or seen by a peek."""
    last: bool = False
    """The player announced that this play leaves one card."""
    jump: bool = False
    target: int | None = None
    """Whose hand a peek looks at."""
    noticed: bool = False


def play_move(seat: int, cards: Cards, *, last: bool = False, jump: bool = False) -> Move:
    return Move(seat, Kind.PLAY, cards, last, jump)


def pass_move(seat: int) -> Move:
    return Move(seat, Kind.PASS)


def sam_move(seat: int) -> Move:
    return Move(seat, Kind.SAM)


def caller_in(moves: Sequence[Move]) -> int | None:
    """Who called Sâm, which can only be the first move."""
    return moves[0].seat if moves and moves[0].kind is Kind.SAM else None


@cache
def in_turn_after(seats: tuple[int, ...], after: int) -> tuple[int, ...]:
    """`seats`, which are in rising order, from the first whose turn follows `after`."""
    return tuple(sorted(seats, key=lambda seat: seat <= after))


def seats_after(seat: int, players: int) -> tuple[int, ...]:
    """The other seats, in turn order."""
    return in_turn_after(tuple(range(players)), seat)[:-1]
