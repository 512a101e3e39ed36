"""The value network: what a move is worth, at a glance. It is all there is to `hard`.

Each row of the first layer is packed into one large integer, so that the layer is a few additions.
The arithmetic is exact or correctly rounded, which keeps it the same on every machine.
"""

import struct
from functools import cache
from math import fsum
from typing import NamedTuple

from game.ai.guards import sound_moves
from game.ai.kernel.dense import Dense
from game.ai.kernel.dice import Dice
from game.ai.kernel.features import FACTS, describe
from game.ai.kernel.game import Game
from game.ai.kernel.house import FLAT
from game.ai.position import Decision, dice_for, move_of
from game.ai.weights import HIDDEN, SECOND, UNIT_SCALE, WEIGHT_SCALE, read_weights, stake_of
from game.engine.moves import Move
from game.engine.view import View

_SIGNS = int.from_bytes(b"\x00\x80" * HIDDEN, "little")
_EQUAL = 0.004
"""Moves this close, in stakes, are picked between at random."""
_WAITING_DEALS, _WAITING_WORK = 12, 4000
"""For a seat that is not on turn: how many ways its next choice might come about are rated."""


class Value(NamedTuple):
    points: float
    chance: float


class Rating(NamedTuple):
    move: Move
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
        """The log-odds of winning, and the points to come, in stakes."""
        odds, points = self._dense.outputs((summed_rows + _SIGNS).to_bytes(2 * HIDDEN, "little"))
        odds_bias, points_bias = self._head_biases
        scale = UNIT_SCALE * WEIGHT_SCALE
        return (
            (int(odds) / scale + odds_bias) / WEIGHT_SCALE,
            (int(points) / scale + points_bias) / WEIGHT_SCALE,
        )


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
    position, *described = describe(game, moves, network.rows)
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
    from game.ai.trials import Trials  # built on this module

    trials = Trials(view, dice_for(view, 0), _WAITING_WORK)
    return fsum(trials.chance_at_next_choice() for _ in range(_WAITING_DEALS)) / _WAITING_DEALS
