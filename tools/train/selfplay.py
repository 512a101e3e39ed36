"""The network plays every seat, and each move becomes a case to learn from, by Q(λ).

Where a seat may chop, it also tries the other way in the same deal. Some deals are played by
people-like bots, only for the chances to chop that they give.
"""

import numpy as np

from game.ai.kernel.deals import Rng
from game.ai.kernel.game import Game
from game.ai.kernel.playout import Player, advance
from game.ai.kernel.plays import may_hold_bomb
from game.ai.kernel.scoring import scores_of
from tools.train.learner import BATCH, Learner
from tools.train.people import People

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
_AMONG_PEOPLE = 0.4
"""The share of deals with a bomb that are also played by people-like bots."""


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
        armed = any(may_hold_bomb(game.ruleset, seat.hand) for seat in game.seats)
        if armed and game.ruleset.pays_chops and rng.happens(_AMONG_PEOPLE):
            self._meet_people(game.copy(), player)
        thorough = not rng.below(_THOROUGH_ONE_IN)
        while not game.over:
            moves = game.moves(thorough)
            cards = moves[0]
            if thorough or len(moves) > 1:
                step = explore(game, moves, rng, noise)
                steps.append((game.turn, game.out, player.banked, step))
                cards = step[0]
                if chops := game.chops_among(moves):
                    self._try(game, player, 0 if cards in chops else chops[0])
            advance(game, cards)

        swing, weight = player.swing, _weight_of_points(player)
        points = [float(score) for score in scores_of(game)]
        chances = [float(seat == game.winner) for seat in range(game.players)]
        for seat, out, banked, (_, facts, own, chance, best, best_chance) in reversed(steps):
            self._cases.append(facts)
            self._targets += chances[seat], (points[seat] - banked) / swing, not out, weight
            points[seat] = best + _LAMBDA * (points[seat] - own)
            if not out:
                chances[seat] = best_chance + _LAMBDA * (chances[seat] - chance)

    def _meet_people(self, game: Game, player: Player) -> None:
        people = People(game, player, self._rng)
        while moves := people.play_until_a_chop():
            chop = player.choose(game, game.chops_among(moves))
            for cards in (chop, player.choose(game, [m for m in moves if m != chop])):
                self._try(game, player, cards)
            advance(game, player.choose(game, moves))

    def _try(self, game: Game, player: Player, cards: int) -> None:
        """Learn from a move that the game itself does not go on with."""
        facts, banked = player.explore(game, [cards], self._rng, self._noise)[1], player.banked
        branch = game.copy()
        advance(branch, cards)
        player.play_out(branch, game.turn, 0, _LAMBDA)
        self._cases.append(facts)
        swings = (player.points - banked) / player.swing
        self._targets += player.chance, swings, not game.out, _weight_of_points(player)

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


def _weight_of_points(player: Player) -> float:
    return 1.0 if player.only_winning else _POINTS_WEIGHT
