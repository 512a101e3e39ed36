"""The value network: what a move is worth, at a glance.

Each row of the first layer is packed into one large integer, so that the layer is a few additions.
The arithmetic is exact or correctly rounded, which keeps it the same on every machine.
"""

import struct
from functools import cache
from typing import NamedTuple

from game.ai.kernel.deals import Rng
from game.ai.kernel.features import FACTS, describe
from game.ai.kernel.game import Game
from game.ai.kernel.layers import Dense
from game.ai.kernel.shapes import FLAT
from game.ai.weights import HIDDEN, SECOND, UNIT_SCALE, WEIGHT_SCALE, read_weights, swing_of

_SIGNS = int.from_bytes(b"\x00\x80" * HIDDEN, "little")
_EQUAL = 0.004
"""Moves this close, in swings, are picked between at random."""


class Value(NamedTuple):
    points: float
    chance: float


class _Network:
    def __init__(self) -> None:
        first, second = FACTS * HIDDEN, HIDDEN * SECOND
        numbers = read_weights("value", first + second + 3 * SECOND + 2)
        row = struct.Struct(f"<{HIDDEN}h")
        # Flipping the sign bits and taking them off again turns two's complement into a true sum.
        self.rows = [
            (int.from_bytes(row.pack(*numbers[at : at + HIDDEN]), "little") ^ _SIGNS) - _SIGNS
            for at in range(0, first, HIDDEN)
        ]
        rest = range(first + second, len(numbers), SECOND)
        biases, *heads, self._head_biases = (numbers[at : at + SECOND].tolist() for at in rest)
        weights = numbers[first : first + second].tolist()
        self._dense = Dense(weights, [bias * UNIT_SCALE for bias in biases], heads)

    def outputs(self, summed_rows: int) -> tuple[float, float]:
        """The log-odds of winning, and the points to come, in swings."""
        odds, points = self._dense.outputs((summed_rows + _SIGNS).to_bytes(2 * HIDDEN, "little"))
        odds_bias, points_bias = self._head_biases
        scale = UNIT_SCALE * WEIGHT_SCALE
        return (
            (int(odds) / scale + odds_bias) / WEIGHT_SCALE,
            (int(points) / scale + points_bias) / WEIGHT_SCALE,
        )


value_network = cache(_Network)


def logistic(log_odds: float) -> float:
    """By repeated squaring, since `math.exp` is not the same to the last bit everywhere."""
    odds_against = 1 - max(-30.0, min(30.0, log_odds)) / 65536
    for _ in range(16):
        odds_against *= odds_against
    return 1 / (1 + odds_against)


def values_of(game: Game, moves: list[int]) -> list[Value]:
    """What each move should bring the seat on turn by the end of the game, fines aside."""
    network, ruleset, seat = value_network(), game.ruleset, game.seats[game.turn]
    if game.leading:
        game = game.copy()
        game.settle_chops()
    swing, banked = swing_of(ruleset, game.players), int(game.seats[seat.number].chop_points)
    position, *described = describe(game, moves, network.rows)
    shared, values = sum(position), []
    for cards, rows in zip(moves, described, strict=True):
        log_odds, points = network.outputs(sum(rows, shared))
        chance = 0.0 if game.out else 1.0 if cards == seat.hand else logistic(log_odds)
        # Where only winning counts, the chance is the finer measure of the two.
        plain = ruleset.scoring == FLAT and not ruleset.cover
        values.append(Value(chance * swing - 1 if plain else banked + points * swing, chance))
    return values


def ranked(game: Game, moves: list[int], rng: Rng | None = None) -> list[tuple[int, Value]]:
    """Best first. Given `rng`, moves that are as good as equal come in any order."""
    blur = _EQUAL * swing_of(game.ruleset, game.players) / 1000
    rated = zip(moves, values_of(game, moves), strict=True)
    return sorted(
        rated, key=lambda pair: -pair[1].points - (int(rng.below(1000)) * blur if rng else 0)
    )
