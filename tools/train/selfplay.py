"""The network plays every seat, and each move becomes a case to learn from, by Q(λ)."""

import numpy as np

from game.ai.kernel.deals import Rng
from game.ai.kernel.game import Game
from game.ai.kernel.playout import Player, advance
from game.ai.kernel.scoring import scores_of
from tools.train.learner import BATCH, Learner

_LAMBDA = 0.5
_HEAT = 0.006
"""The noise added to each move's value, in swings, so that close choices are all tried."""
_WILD = 0.004
"""The share of moves that are tried, or shunned, whatever their value."""
_THOROUGH_ONE_IN = 10
"""Most games skip forced moves, which only the review rates, and needlessly high suits."""
_POINTS_WEIGHT = 12.0
"""Against the log loss of the chance, where points are what count."""
_FARTHEST = 4.0


class SelfPlay:
    def __init__(self, learner: Learner, seed: int) -> None:
        self._learner, self._rng = learner, Rng(seed)
        random = np.random.default_rng(seed)
        noise = random.gumbel(0, _HEAT, 1024)
        noise[: int(_WILD * len(noise))] = np.linspace(0, 0.6, int(_WILD * len(noise)))
        self._noise: list[float] = noise.tolist()
        self._cases: list[bytearray] = []
        self._targets: list[float] = []

    def play(self, game: Game, player: Player) -> None:
        rng, noise, explore, steps = self._rng, self._noise, player.explore, []
        thorough = not rng.below(_THOROUGH_ONE_IN)
        while not game.over:
            moves = game.moves(thorough)
            cards = moves[0]
            if thorough or len(moves) > 1:
                step = explore(game, moves, rng, noise)
                steps.append((game.turn, game.out, player.banked, step))
                cards = step[0]
            advance(game, cards)

        swing, weight = player.swing, 1.0 if player.only_winning else _POINTS_WEIGHT
        points = [float(score) for score in scores_of(game)]
        chances = [float(seat == game.winner) for seat in range(game.players)]
        for seat, out, banked, (_, facts, own, chance, best, best_chance) in reversed(steps):
            self._cases.append(facts)
            self._targets += chances[seat], (points[seat] - banked) / swing, not out, weight
            points[seat] = best + _LAMBDA * (points[seat] - own)
            if not out:
                chances[seat] = best_chance + _LAMBDA * (chances[seat] - chance)

    @property
    def has_batch(self) -> bool:
        return len(self._cases) >= BATCH

    def learn(self, rate: float) -> float:
        """Take a step, and return the mean squared error in swings."""
        targets = np.array(self._targets[: 4 * BATCH], np.float32).reshape(BATCH, 4)
        targets[:, 1].clip(-_FARTHEST, _FARTHEST, out=targets[:, 1])
        misses = self._learner.learn(self._cases[:BATCH], targets, rate)
        del self._cases[:BATCH], self._targets[: 4 * BATCH]
        return float(np.mean(misses[:, 1] ** 2))
