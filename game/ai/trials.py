"""Trying candidate moves in the same sampled deals, and what the results are worth.

The other seats move as the quick network would, or plainly. The seat itself moves by the value
network, whose opinions along the way are mixed into the result: that takes out most of the luck.
"""

from functools import cache
from itertools import product
from math import fsum, prod, sqrt
from typing import NamedTuple

from game.ai.kernel.beliefs import CLUES, HALVING, Belief, History, Weigher, find_clues
from game.ai.kernel.bits import BELOW_TWOS
from game.ai.kernel.deals import Dealer, Rng
from game.ai.kernel.features import FACTS
from game.ai.kernel.game import Game, scores_of, winner_of
from game.ai.kernel.layers import UNITS, Units
from game.ai.kernel.playout import Player, advance
from game.ai.kernel.shapes import FOUR_PAIRS, Ruleset, bomb_power, classify
from game.ai.position import dealer_of, game_of, standing_moves, to_kernel
from game.ai.values import Value, logistic, value_network, values_of
from game.ai.weights import FAMILIES, family_of, read_weights
from game.engine.moves import Kind
from game.engine.view import View

_BELIEFS, _SETTLING_STEPS, _STEPS = 12, 60, 15
_LOOK_ON, _LOOK_ON_PLAIN = 0.5, 0.9
"""How much of the result is left to what follows each of the seat's later choices. The network
expects skilled rivals, so it has less say against plain ones."""
_NEGLIGIBLE = 0.2
_NETWORK_WORK = 50
"""Rating one move with the value network, in the units of `Player.work`."""
PLAYOUT_BIAS = 0.018
"""In swings, the error that no number of playouts removes, since none is played perfectly."""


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
    def __init__(self, view: View, rng: Rng, budget: int, forgotten: int = 0) -> None:
        game = game_of(view, forgotten)
        self._seat, self.deals, self._rated = view.seat, 0, 0
        self._player = Player(_quick_rows(family_of(game.ruleset)))
        walks = max(1, min(_BELIEFS, budget // 20_000))
        self.beliefs = beliefs_of(view, dealer_of(view, game), rng, walks)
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


def blend(prior: float, doubt: float, samples: list[float], swing: int) -> Estimate:
    """The prior, moved toward the samples' mean as far as their precision warrants.

    `doubt` is the prior's own standard error, in swings.
    """
    mean = fsum(samples) / len(samples)
    squares = fsum((sample - mean) * (sample - mean) for sample in samples) / (swing * swing)
    # Two imagined samples of ordinary spread, so that a few equal results prove little.
    spread = (squares + 0.1) / (len(samples) + 1)
    noise = spread / len(samples) + PLAYOUT_BIAS * PLAYOUT_BIAS
    trust = doubt * doubt / (doubt * doubt + noise)
    return Estimate(prior + trust * (mean - prior), sqrt(trust * noise) * swing)


def load_weights(ruleset: Ruleset) -> None:
    """Raises `WeightsError` unless every file that these rules need can be used."""
    _quick_rows(family_of(ruleset))
    _clues(family_of(ruleset))
    value_network()


@cache
def _quick_rows(family: int) -> list[Units]:
    numbers = read_weights(f"quick-{FAMILIES[family]}", FACTS * UNITS)
    return [Units(numbers[at : at + UNITS].tolist()) for at in range(0, len(numbers), UNITS)]


NAT = HALVING / 0.6931471805599453
"""The weight of a clue that multiplies the odds by e."""
_PLAIN = 0.1
"""How likely a seat is to play plainly, before it has moved."""
_ALIKE = 0.7
"""How likely it is that everyone at the table plays the same way."""


class _Clues(NamedTuple):
    skilled: Weigher
    plain: Weigher
    manner: Weigher
    """From the cards shown alone, how much likelier a plain player is to have moved so."""


@cache
def _clues(family: int) -> _Clues:
    numbers = read_weights(f"clues-{FAMILIES[family]}", 3 * CLUES).tolist()
    return _Clues(*(Weigher(numbers[at : at + CLUES]) for at in range(0, 3 * CLUES, CLUES)))


def beliefs_of(view: View, dealer: Dealer, rng: Rng, count: int) -> list[Belief]:
    """Walks over the deals, shared among the guesses at who is plain by how likely each is."""
    clues, history = _clues(family_of(dealer.game.ruleset)), _history(view, dealer.deal(rng))
    guesses = _guesses(dealer, history, clues.manner)
    beliefs: list[Belief] = []
    total = fsum(weight for _, weight in guesses)
    reached, offset = 0.0, (int(rng.below(1000)) + 0.5) / 1000
    for plain_seats, weight in guesses:
        reached += weight / total * count
        while len(beliefs) + offset < reached:
            beliefs.append(Belief(dealer, history, [clues.skilled, clues.plain], plain_seats, rng))
    return beliefs


def _guesses(dealer: Dealer, history: History, manner: Weigher) -> list[tuple[int, float]]:
    """Each set of seats that might be the plain ones, with its weight."""
    rivals = [number for number in range(dealer.game.players) if number != dealer.viewer]
    evidence = []
    for number in rivals:
        manner.total = 0
        find_clues(manner, dealer.game.ruleset, history.choices[number], 0)
        evidence.append(logistic(int(manner.total) / NAT))
    guesses = []
    for plain in product((False, True), repeat=len(rivals)):
        priors = [_PLAIN if each else 1 - _PLAIN for each in plain]
        prior = (1 - _ALIKE) * prod(priors) + _ALIKE * priors[0] * (len(set(plain)) == 1)
        fit = prod(odds if each else 1 - odds for each, odds in zip(plain, evidence, strict=True))
        seats = sum(each << number for each, number in zip(plain, rivals, strict=True))
        guesses.append((seats, prior * fit))
    return guesses


def _history(view: View, dealt: Game) -> History:
    """Replay the game, taking any deal that fits: nothing noted depends on the unseen cards."""
    rules, game, history = view.rules, Game(dealt.ruleset, view.players), History(view.players)
    for seat, now, played in zip(game.seats, dealt.seats, view.played, strict=True):
        seat.hand = now.hand | to_kernel(played, rules)
        seat.size = view.dealt[seat.number]
        seat.active = rules.finish_on_two or bool(seat.hand & BELOW_TWOS)
    game.active = sum(seat.active for seat in game.seats)
    moves = [move for move in view.moves if move.kind in (Kind.PLAY, Kind.PASS)]
    standing = standing_moves(view)
    if moves:
        game.turn = moves[0].seat
        first = to_kernel(moves[0].cards, rules)
        game.opening = first & -first if view.leader is None else 0
    for move in moves:
        if move.jump and move not in standing:
            game.seats[move.seat].passed = True
            continue
        cards = to_kernel(move.cards, rules)
        # A jump with a big bomb looks like a chop, which may leave the replay a step out.
        game.leading = game.leading and bool(cards)
        big = cards and bomb_power(game.ruleset, classify(game.ruleset, cards)) >= FOUR_PAIRS
        if big and rules.interrupt and move.seat != game.turn:
            history.chop(game, move.seat, cards)
        else:
            history.play(game, move.seat, cards)
    return history
