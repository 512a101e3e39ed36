"""The value network: what a move is worth, at a glance. It is all there is to `hard`.

Each row of weights is packed into one large integer, so that a layer is a few additions. The
arithmetic is exact or correctly rounded, which keeps it the same on every machine.
"""

import struct
from collections.abc import Sequence
from functools import cache
from operator import mul
from typing import NamedTuple

from game.ai.guards import sound_moves
from game.ai.kernel.dice import Dice
from game.ai.kernel.features import FACTS, describe
from game.ai.kernel.game import Game
from game.ai.kernel.house import FLAT
from game.ai.position import Decision, move_of
from game.ai.weights import HIDDEN, SECOND, UNIT_SCALE, WEIGHT_SCALE, read_weights, stake_of
from game.engine.moves import Move
from game.engine.view import View

_EQUAL = 0.004
"""Moves this close, in stakes, are picked between at random."""


class Value(NamedTuple):
    points: float
    chance: float


class Rating(NamedTuple):
    move: Move
    points: float
    chance: float


class _Lanes:
    """Signed numbers side by side in one integer, where they can all be added at once."""

    def __init__(self, count: int, code: str) -> None:
        self._format = struct.Struct(f"<{count}{code}")
        self._signs = self._raw([-1 << 8 * struct.calcsize(code) - 1] * count)

    def _raw(self, numbers: Sequence[int]) -> int:
        return int.from_bytes(self._format.pack(*numbers), "little")

    def pack(self, numbers: Sequence[int]) -> int:
        return (self._raw(numbers) ^ self._signs) - self._signs

    def unpack(self, packed: int) -> tuple[int, ...]:
        raw = (packed + self._signs) ^ self._signs
        return self._format.unpack(raw.to_bytes(self._format.size, "little"))


class _Network:
    def __init__(self) -> None:
        first, second = FACTS * HIDDEN, HIDDEN * SECOND
        numbers = read_weights("value", first + second + 3 * SECOND + 2)
        self._wide, self._narrow = wide, narrow = _Lanes(HIDDEN, "h"), _Lanes(SECOND, "q")
        self.first = [wide.pack(numbers[at : at + HIDDEN]) for at in range(0, first, HIDDEN)]
        rows = [numbers[at : at + SECOND] for at in range(first, len(numbers), SECOND)]
        self._second = [narrow.pack(row) for row in rows[:HIDDEN]]
        self._bias = narrow.pack(rows[HIDDEN]) * UNIT_SCALE
        self._heads = list(zip(rows[-3:-1], rows[-1], strict=True))

    def outputs(self, summed_rows: int) -> list[float]:
        """The log-odds of winning, and the points to come, in stakes."""
        units = zip(self._wide.unpack(summed_rows), self._second, strict=True)
        second = sum([unit * row for unit, row in units if unit > 0], self._bias)
        live = [max(unit, 0) for unit in self._narrow.unpack(second)]
        scale = UNIT_SCALE * WEIGHT_SCALE
        return [
            (sum(map(mul, live, row)) + bias * scale) / (scale * WEIGHT_SCALE)
            for row, bias in self._heads
        ]


_network = cache(_Network)


def logistic(log_odds: float) -> float:
    """By repeated squaring, since `math.exp` is not the same to the last bit everywhere."""
    odds_against = 1 - max(-30.0, min(30.0, log_odds)) / 65536
    for _ in range(16):
        odds_against *= odds_against
    return 1 / (1 + odds_against)


def values_of(game: Game, moves: list[int]) -> list[Value]:
    """What each move should bring the seat on turn by the end of the game, fines aside."""
    network, house, seat = _network(), game.house, game.seats[game.turn]
    if game.leading:
        game = game.copy()
        game.settle_chops()
    stake, banked = stake_of(house, game.players), int(game.seats[seat.number].chop_points)
    position, *described = describe(game, moves, network.first)
    shared, values = sum(position), []
    for cards, rows in zip(moves, described, strict=True):
        log_odds, points = network.outputs(sum(rows, shared))
        chance = 0.0 if game.out else 1.0 if cards == seat.hand else logistic(log_odds)
        # Where only winning counts, the chance is the finer measure of the two.
        plain = house.scoring == FLAT and not house.cover
        values.append(Value(chance * stake - 1 if plain else banked + points * stake, chance))
    return values


def ranked(game: Game, moves: list[int], dice: Dice | None = None) -> list[tuple[int, Value]]:
    """Best first. With dice, moves that are as good as equal come in any order."""
    blur = _EQUAL * stake_of(game.house, game.players) / 1000
    rated = zip(moves, values_of(game, moves), strict=True)
    return sorted(
        rated, key=lambda pair: -pair[1].points - (int(dice.below(1000)) * blur if dice else 0)
    )


def hard_move(decision: Decision, dice: Dice) -> int:
    moves = sound_moves(decision)
    return moves[0] if len(moves) == 1 else ranked(decision.game, moves, dice)[0][0]


def rate_moves(view: View) -> list[Rating]:
    """The sound moves of a seat that is due to move or offered a chop, best first."""
    decision = Decision(view)
    rated = ranked(decision.game, sound_moves(decision))
    return [Rating(move_of(view, cards), *value) for cards, value in rated]


def winning_chance(view: View) -> float:
    """The chance that this seat is first out, whether or not it is on turn."""
    if view.result or view.out:
        return float(view.seat == (view.result.winner if view.result else view.out[0]))
    if view.seat not in view.active:
        return 0.0
    if view.seat == view.turn:
        return rate_moves(view)[0].chance
    from game.ai.search import waiting_chance  # the search is built on this module

    return waiting_chance(view)
