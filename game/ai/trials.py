"""Trying candidate moves in the same sampled deals, and what the results are worth.

The other seats move as the quick network would, or plainly. The seat itself moves by the value
network, whose opinions along the way are mixed into the result: that takes out most of the luck.
"""

from functools import cache
from math import fsum, sqrt
from typing import NamedTuple

from game.ai.kernel.dice import Dice
from game.ai.kernel.features import FACTS
from game.ai.kernel.game import Game
from game.ai.kernel.playout import Player, advance
from game.ai.kernel.quick import UNITS, Units
from game.ai.kernel.scoring import scores_of, winner_of
from game.ai.network import Value, values_of
from game.ai.position import dealer_of, game_of
from game.ai.reading import beliefs_of
from game.ai.weights import FAMILIES, family_of, read_weights
from game.engine.view import View

_BELIEFS, _SETTLING_STEPS, _STEPS = 12, 60, 15
_LOOK_ON, _LOOK_ON_PLAIN = 0.5, 0.9
"""How much of the result is left to what follows each of the seat's later choices. The network
expects skilled rivals, so it has less say against plain ones."""
_NEGLIGIBLE = 0.2
_NETWORK_WORK = 50
"""Rating one move with the value network, in the units of `Player.work`."""
PLAYOUT_BIAS = 0.018
"""In stakes, the error that no number of playouts removes, since none is played perfectly."""


class Line:
    """A move, the network's opinion of it, and how it has fared in each deal so far."""

    def __init__(self, cards: int, prior: Value) -> None:
        self.cards, self.prior = cards, prior
        self.points: list[float] = []
        self.chances: list[float] = []


class Estimate(NamedTuple):
    mean: float
    error: float


class Trials:
    def __init__(self, view: View, dice: Dice, budget: int) -> None:
        game = game_of(view)
        self._seat, self.deals, self._rated = view.seat, 0, 0
        self._player = Player(_quick_rows(family_of(game.house)))
        walks = max(1, min(_BELIEFS, budget // 20_000))
        self.beliefs = beliefs_of(view, dealer_of(view, game), dice, walks)
        for belief in self.beliefs:
            belief.walk(min(_SETTLING_STEPS, budget // 200))

    @property
    def work(self) -> int:
        walked = sum(int(belief.work) for belief in self.beliefs)
        thought = int(self._player.work) + 3 * walked + _NETWORK_WORK * self._rated
        # With nothing hidden and every move forced there is no thought, yet a search must end.
        return max(thought, _NETWORK_WORK * self.deals)

    def run(self, lines: list[Line], deals: int) -> None:
        """Play each line out in so many more deals."""
        for _ in range(deals):
            dealt, plain_seats = self._next_deal()
            for line in lines:
                game = dealt.copy()
                if game.turn == self._seat:
                    advance(game, line.cards)
                elif line.cards:
                    game.chop(self._seat, line.cards)
                points, chance = self._play_out(game, plain_seats)
                line.points.append(points)
                line.chances.append(chance)

    def chance_at_next_choice(self) -> float:
        """The network's opinion when the seat next has a choice, in one more deal."""
        game = self._next_deal()[0].copy()
        moves = self._player.play_until_choice(game, self._seat, 0)
        if moves and not game.out:
            return max(values_of(game, moves)).chance
        return float(winner_of(game) == self._seat)

    def _next_deal(self) -> tuple[Game, int]:
        belief = self.beliefs[self.deals % len(self.beliefs)]
        belief.walk(_STEPS)
        self.deals += 1
        return belief.game, belief.plain_seats

    def _play_out(self, game: Game, plain_seats: int) -> tuple[float, float]:
        look_on = _LOOK_ON_PLAIN if plain_seats else _LOOK_ON
        points, chance, left = 0.0, 0.0, 1.0
        while moves := self._player.play_until_choice(game, self._seat, plain_seats):
            value, cards = max(zip(values_of(game, moves), moves, strict=True))
            self._rated += len(moves) + 1
            if left * look_on < _NEGLIGIBLE:
                return points + left * value.points, chance + left * value.chance
            points += left * (1 - look_on) * value.points
            chance += left * (1 - look_on) * value.chance
            left *= look_on
            advance(game, cards)
        won = winner_of(game) == self._seat
        return points + left * int(scores_of(game)[self._seat]), chance + left * won


def blend(prior: float, doubt: float, samples: list[float], stake: int) -> Estimate:
    """The prior, moved toward the samples' mean as far as their precision warrants.

    `doubt` is the prior's own standard error, in stakes.
    """
    mean = fsum(samples) / len(samples)
    squares = fsum((sample - mean) * (sample - mean) for sample in samples) / (stake * stake)
    # Two imagined samples of ordinary spread, so that a few equal results prove little.
    spread = (squares + 0.1) / (len(samples) + 1)
    noise = spread / len(samples) + PLAYOUT_BIAS * PLAYOUT_BIAS
    trust = doubt * doubt / (doubt * doubt + noise)
    return Estimate(prior + trust * (mean - prior), sqrt(trust * noise) * stake)


@cache
def _quick_rows(family: int) -> list[Units]:
    numbers = read_weights(f"quick-{FAMILIES[family]}", FACTS * UNITS)
    return [Units(numbers[at : at + UNITS].tolist()) for at in range(0, len(numbers), UNITS)]
