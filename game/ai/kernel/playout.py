"""Playing a dealt game to its end, by the greedy rule or by the quick network."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai.kernel.bits import TWOS, count, highest
from game.ai.kernel.deals import Dealer, Rng
from game.ai.kernel.features import Outlook
from game.ai.kernel.game import NOBODY, Game, winner_of
from game.ai.kernel.layers import Tally, Units
from game.ai.kernel.shapes import bomb_power

if TYPE_CHECKING:
    from mypy_extensions import i64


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
    while game.ruleset.interrupt and not game.over:
        if game.table_cards & TWOS == 0 and bomb_power(game.ruleset, game.table) == 0:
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


class Player:
    """Moves as the quick network would, and counts the work that takes."""

    def __init__(self, rows: list[Units]) -> None:
        self.position = Tally(rows)
        self.tally = Tally(rows)
        self.work: i64 = 0

    def choose(self, game: Game, plain: bool) -> i64:
        """A move for the seat on turn; a plain player follows the greedy rule."""
        moves = game.moves(False)
        self.work += 1
        if len(moves) == 1:
            return moves[0]
        if plain:
            return greedy_move(game, moves)
        hand = game.seats[game.turn].hand
        for cards in moves:
            if cards == hand:
                return cards
        outlook = Outlook(game)
        self.position.clear()
        outlook.describe_position(self.position)
        best: i64 = 0
        best_score: i64 = -(1 << 40)
        for cards in moves:
            self.tally.copy_from(self.position)
            outlook.describe_move(self.tally, cards)
            score = self.tally.score()
            if score > best_score:
                best = cards
                best_score = score
        self.work += 2 + 2 * len(moves)
        return best

    def play_until_choice(self, game: Game, seat: i64, plain_seats: i64) -> list[i64]:
        """Play on until the seat has moves to choose between, and return them; none at the end.

        `plain_seats` has a bit for each plain player.
        """
        while not game.over:
            if game.turn != seat:
                advance(game, self.choose(game, (plain_seats >> game.turn) & 1 != 0))
                continue
            moves = game.moves(False)
            hand = game.seats[seat].hand
            if len(moves) > 1 and hand not in moves:
                return moves
            advance(game, hand if hand in moves else moves[0])
        return []


def flat_move(dealer: Dealer, moves: list[i64], rng: Rng, deals: i64) -> i64:
    """The move that wins most often in random deals, played on greedily with a little noise."""
    wins: list[i64] = [0] * len(moves)
    game = dealer.game.copy()
    for _ in range(deals):
        dealt = dealer.deal(rng)
        for index, cards in enumerate(moves):
            game.copy_from(dealt)
            advance(game, cards)
            greedy_playout(game, rng, 10)
            if winner_of(game) == dealer.viewer:
                wins[index] += 1
    return moves[wins.index(max(wins))]
