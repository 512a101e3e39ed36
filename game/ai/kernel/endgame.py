"""Solving a fully dealt game that two seats are left to play.

Out-of-turn chops are left out: between two seats they arise only where bombs clear the pile.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.game import Game
from game.ai.kernel.scoring import scores_of

if TYPE_CHECKING:
    from mypy_extensions import i64

_BOUND: Final = 1 << 20


class Solver:
    """Alpha-beta on one seat's points. Once `work` passes `limit` its answers mean nothing."""

    def __init__(self, seat: i64, limit: i64) -> None:
        self.seat: i64 = seat
        self.limit: i64 = limit
        self.work: i64 = 0
        self.games: list[Game] = []
        self.lowest: dict[tuple[i64, i64, i64], i64] = {}
        self.highest: dict[tuple[i64, i64, i64], i64] = {}

    def points_after(self, game: Game, cards: i64) -> i64:
        return self._after(game, cards, 0, -_BOUND, _BOUND)

    def _after(self, before: Game, cards: i64, depth: i64, floor: i64, ceiling: i64) -> i64:
        if depth == len(self.games):
            self.games.append(before.copy())
        game = self.games[depth]
        game.copy_from(before)
        game.move(cards)
        self.work += 1
        if game.over:
            return scores_of(game)[self.seat]
        if not game.leading:
            return self._best(game, depth + 1, floor, ceiling)
        game.settle_chops()
        mine = game.seats[self.seat]
        key = (mine.hand, game.unplayed, mine.chop_points * 4 + game.turn)
        least = self.lowest.get(key, -_BOUND)
        most = self.highest.get(key, _BOUND)
        if least >= ceiling or least == most:
            return least
        if most <= floor:
            return most
        points = self._best(game, depth + 1, floor, ceiling)
        if points > floor:
            self.lowest[key] = points
        if points < ceiling:
            self.highest[key] = points
        return points

    def _best(self, game: Game, depth: i64, floor: i64, ceiling: i64) -> i64:
        mine = game.turn == self.seat
        best: i64 = -_BOUND if mine else _BOUND
        moves = game.moves(True)
        if game.leading:
            moves.reverse()  # the long plays first, which settle a game soonest
        for cards in moves:
            points = self._after(game, cards, depth, floor, ceiling)
            if mine and points > best:
                best = points
                floor = points if points > floor else floor
            elif not mine and points < best:
                best = points
                ceiling = points if points < ceiling else ceiling
            if floor >= ceiling or self.work > self.limit:
                break
        return best
