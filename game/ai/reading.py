"""Reading the other seats: how plainly each plays, and so what each is likely to hold."""

from functools import cache
from itertools import product
from math import fsum, prod
from typing import NamedTuple

from game.ai.kernel.beliefs import HALVING, Belief
from game.ai.kernel.bits import BELOW_TWOS
from game.ai.kernel.clues import CLUES, Weigher, find_clues
from game.ai.kernel.deals import Dealer
from game.ai.kernel.dice import Dice
from game.ai.kernel.game import Game
from game.ai.kernel.history import History
from game.ai.kernel.shapes import FOUR_PAIRS, bomb_power, classify
from game.ai.network import logistic
from game.ai.position import standing_moves, to_kernel
from game.ai.weights import FAMILIES, family_of, read_weights
from game.engine.moves import Kind
from game.engine.view import View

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


def beliefs_of(view: View, dealer: Dealer, dice: Dice, count: int) -> list[Belief]:
    """Walks over the deals, shared among the guesses at who is plain by how likely each is."""
    clues, history = _clues(family_of(dealer.game.house)), _history(view, dealer.deal(dice))
    guesses = _guesses(dealer, history, clues.manner)
    beliefs: list[Belief] = []
    total = fsum(weight for _, weight in guesses)
    reached, offset = 0.0, (int(dice.below(1000)) + 0.5) / 1000
    for plain_seats, weight in guesses:
        reached += weight / total * count
        while len(beliefs) + offset < reached:
            beliefs.append(Belief(dealer, history, [clues.skilled, clues.plain], plain_seats, dice))
    return beliefs


def _guesses(dealer: Dealer, history: History, manner: Weigher) -> list[tuple[int, float]]:
    """Each set of seats that might be the plain ones, with its weight."""
    rivals = [number for number in range(dealer.game.players) if number != dealer.viewer]
    evidence = []
    for number in rivals:
        manner.total = 0
        find_clues(manner, dealer.game.house, history.choices[number], 0)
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
    rules, game, history = view.rules, Game(dealt.house, view.players), History(view.players)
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
        big = cards and bomb_power(game.house, classify(game.house, cards)) >= FOUR_PAIRS
        if big and rules.interrupt and move.seat != game.turn:
            history.chop(game, move.seat, cards)
        else:
            history.play(game, move.seat, cards)
    return history
