"""Trying each candidate move in the same sampled deals."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai.kernel.beliefs import Belief
from game.ai.kernel.game import Game
from game.ai.kernel.playout import Player, advance
from game.ai.kernel.scoring import scores_of, winner_of

if TYPE_CHECKING:
    from mypy_extensions import i64


class Outcomes:
    """How one move fared in each deal so far."""

    def __init__(self, cards: i64) -> None:
        self.cards: i64 = cards
        self.points: list[i64] = []
        self.wins: list[i64] = []


def moments(values: list[i64], baseline: list[i64]) -> tuple[i64, i64, i64]:
    """The count, sum and sum of squares of the values, less their partners if any are given."""
    size: i64 = len(values)
    if len(baseline) != 0 and len(baseline) < size:
        size = len(baseline)
    total: i64 = 0
    squares: i64 = 0
    for index in range(size):
        value = values[index] - baseline[index] if len(baseline) != 0 else values[index]
        total += value
        squares += value * value
    return size, total, squares


class Trials:
    def __init__(self, game: Game, seat: i64, player: Player, beliefs: list[Belief]) -> None:
        self.game = game.copy()
        self.seat: i64 = seat
        self.player = player
        self.beliefs = beliefs
        self.deals: i64 = 0

    def work(self) -> i64:
        work = self.player.work
        for belief in self.beliefs:
            work += belief.work
        return work

    def run(self, moves: list[Outcomes], deals: i64, steps: i64) -> None:
        """Play each move out in so many more deals, each `steps` away from its belief's last."""
        game = self.game
        for _ in range(deals):
            belief = self.beliefs[self.deals % len(self.beliefs)]
            belief.walk(steps)
            self.deals += 1
            for move in moves:
                game.copy_from(belief.game)
                if game.turn == self.seat:
                    advance(game, move.cards)
                elif move.cards != 0:
                    game.chop(self.seat, move.cards)
                self.player.finish(game, belief.plain_seats)
                move.points.append(scores_of(game)[self.seat])
                move.wins.append(1 if winner_of(game) == self.seat else 0)
