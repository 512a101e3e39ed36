"""Playing a dealt game on, by the greedy rule or by the value network."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import count, highest
from game.ai.kernel.deals import Dealer, Rng
from game.ai.kernel.features import Outlook
from game.ai.kernel.game import NOBODY, Game
from game.ai.kernel.layers import Layers
from game.ai.kernel.scoring import only_winning_counts, scores_of, swing_of
from game.ai.kernel.shapes import Ruleset, is_prize

if TYPE_CHECKING:
    from mypy_extensions import i64

_FAR_BELOW: Final = -1e9
_NEGLIGIBLE: Final = 0.2
"""A playout stops once so little of its result is left to what follows."""
_FLAT_NOISE: Final = 10
# What each takes, in units of work.
_MOVE_WORK: Final = 1
_POSITION_WORK: Final = 4
_RATING_WORK: Final = 3


def exp(power: float) -> float:
    """By repeated squaring, since `math.exp` is not the same to the last bit everywhere."""
    small = max(-30.0, min(30.0, power)) / 256
    result = 1 + small * (1 + small * (0.5 + small / 6))
    for _ in range(8):
        result *= result
    return result


def greedy_move(game: Game, moves: list[i64]) -> i64:
    """The answer with the lowest top card, or the longest lead that holds the lowest card."""
    hand = game.seats[game.turn].hand
    best: i64 = 0
    best_key: i64 = 1 << 20
    for cards in moves:
        if cards == 0 or (game.leading and cards & hand & -hand == 0):
            continue
        key = highest(cards) - 64 * count(cards) if game.leading else highest(cards)
        if key < best_key:
            best = cards
            best_key = key
    return best


def offer_chops(game: Game) -> None:
    """After a play: whoever can chop a 2 or a bomb out of turn does so."""
    ruleset = game.ruleset
    while (ruleset.interrupt or ruleset.chop_after_pass) and not game.over:
        if not is_prize(ruleset, game.table):
            return
        chopper: i64 = NOBODY
        number = game.after(game.owner)
        while number != game.owner and chopper == NOBODY:
            if number != game.turn and game.chops(number):
                chopper = number
            number = game.after(number)
        if chopper == NOBODY:
            return
        game.chop(chopper, game.chops(chopper)[0])


def advance(game: Game, cards: i64) -> None:
    """Make a move, with any chops that follow from it."""
    game.move(cards)
    if cards != 0:
        offer_chops(game)


def greedy_playout(game: Game, rng: Rng, random_one_in: i64) -> None:
    """Finish the game greedily, with one move in so many at random (0 for none)."""
    while not game.over:
        moves = game.moves(False)
        if random_one_in != 0 and rng.below(random_one_in) == 0:
            advance(game, moves[rng.below(len(moves))])
        else:
            advance(game, greedy_move(game, moves))


def flat_move(dealer: Dealer, moves: list[i64], rng: Rng, deals: i64) -> i64:
    """The move that wins most often in random deals, played on greedily with a little noise."""
    wins: list[i64] = [0] * len(moves)
    game = dealer.game.copy()
    for _ in range(deals):
        dealt = dealer.deal(rng)
        for index, cards in enumerate(moves):
            game.copy_from(dealt)
            advance(game, cards)
            greedy_playout(game, rng, _FLAT_NOISE)
            if game.winner == dealer.viewer:
                wins[index] += 1
    return moves[wins.index(max(wins))]


class Player:
    """Rates and makes moves by the value network, and counts the work that takes.

    Each method leaves its estimate in `points`, for the whole game, and `chance`, of winning it.
    """

    def __init__(self, layers: Layers, ruleset: Ruleset, players: i64) -> None:
        self.layers = layers
        self.outlook = Outlook(ruleset, players)
        self.swing = swing_of(ruleset, players)
        self.only_winning = only_winning_counts(ruleset)
        self.work: i64 = 0
        self.banked = 0.0
        self.points = 0.0
        self.chance = 0.0

    def look(self, game: Game) -> None:
        """Take in the position of the seat on turn, before rating its moves."""
        self.outlook.describe_position(game)
        self.layers.start(self.outlook.facts, self.outlook.shared)
        self.banked = float(game.banked(game.turn))
        self.work += _POSITION_WORK

    def rate(self, game: Game, cards: i64) -> float:
        outlook = self.outlook
        outlook.describe_move(game, cards)
        log_odds, swings = self.layers.rate(outlook.facts, outlook.shared, outlook.end)
        self.work += _RATING_WORK
        if game.out != 0 or cards == outlook.hand:
            self.chance = 0.0 if game.out != 0 else 1.0
        else:
            self.chance = 1 / (1 + exp(-log_odds))
        # Where only winning counts, the chance is the finer measure of the two.
        if self.only_winning:
            self.points = self.chance * self.swing - 1
        else:
            self.points = self.banked + swings * self.swing
        return self.points

    def choose(self, game: Game, moves: list[i64]) -> i64:
        """The best of the moves, which is to go out if that is one of them."""
        self.look(game)
        best: i64 = 0
        points = _FAR_BELOW
        chance = 0.0
        for cards in going_out(game, moves):
            if self.rate(game, cards) > points:
                best = cards
                points = self.points
                chance = self.chance
        self.points = points
        self.chance = chance
        return best

    def explore(
        self, game: Game, moves: list[i64], rng: Rng, noise: list[float]
    ) -> tuple[i64, bytearray, float, float, float, float]:
        """For training: the best move once some `noise`, in swings, is added to each.

        Also its facts, its points and chance, and those of the move that is best without noise.
        """
        self.look(game)
        picked: i64 = 0
        top = points = chance = best_points = best_chance = _FAR_BELOW
        for cards in going_out(game, moves):
            noisy = self.rate(game, cards) + noise[rng.below(len(noise))] * self.swing
            if noisy > top:
                top, picked, points, chance = noisy, cards, self.points, self.chance
            if self.points > best_points:
                best_points, best_chance = self.points, self.chance
        outlook = self.outlook
        outlook.describe_move(game, picked)
        return picked, outlook.facts[: outlook.end], points, chance, best_points, best_chance

    def play_until_choice(self, game: Game, seat: i64, plain_seats: i64) -> list[i64]:
        """Play on until the seat has moves to choose between, and return them; none at the end.

        `plain_seats` has a bit for each seat that follows the greedy rule.
        """
        while not game.over:
            moves = going_out(game, game.moves(False))
            self.work += _MOVE_WORK
            if len(moves) == 1:
                advance(game, moves[0])
            elif game.turn == seat:
                return moves
            elif (plain_seats >> game.turn) & 1 != 0:
                advance(game, greedy_move(game, moves))
            else:
                advance(game, self.choose(game, moves))
        return []

    def play_out(self, game: Game, seat: i64, plain_seats: i64, look_on: float) -> None:
        """Mixes the network's opinions of the seat's next choices into the result.

        That takes out most of the luck. `look_on` is the share left to what follows each choice.
        """
        points = chance = 0.0
        left = 1.0
        while left > 0:
            moves = self.play_until_choice(game, seat, plain_seats)
            share = left
            if len(moves) == 0:
                self.points = float(scores_of(game)[seat])
                self.chance = 1.0 if game.winner == seat else 0.0
            else:
                advance(game, self.choose(game, moves))
                share = left if left * look_on < _NEGLIGIBLE else left * (1 - look_on)
            points += share * self.points
            chance += share * self.chance
            left -= share
        self.points = points
        self.chance = chance


def going_out(game: Game, moves: list[i64]) -> list[i64]:
    hand = game.seats[game.turn].hand
    for cards in moves:
        if cards == hand:
            return [cards]
    return moves
