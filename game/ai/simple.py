"""The players that need no weights: Easy and Normal."""

from game.ai.kernel.bits import TWOS, highest, lowest
from game.ai.kernel.deals import Rng
from game.ai.kernel.game import Game
from game.ai.kernel.plan import plan_of, turns_in
from game.ai.kernel.playout import greedy_move
from game.ai.kernel.plays import leads, may_hold_bomb
from game.ai.kernel.shapes import BIG_TWO, Ruleset, bomb_power, classify, is_prize

_OVERLOOKS_RUNS, _OVERLOOKS_ANSWERS, _GRABS_THE_TRICK = 0.35, 0.3, 0.15
# Costs, in the same unit as a card's place in the deck, from 0 to 51.
_EXTRA_TURN = 40
_BROKEN_BOMB = 60
_SPENT_BOMB = 45
_SPENT_TWO = 12
_PASS = 56
_URGENCY = 45
_SHED_CARD = 40


def easy_move(game: Game, moves: list[int], rng: Rng, careless: bool, quiet: bool = False) -> int:
    """A beginner: answers whatever it breaks up, overlooks runs, and spends high cards too soon.

    A `quiet` one never grabs at a trick, and overlooks answers instead.
    """
    plays = [cards for cards in moves if cards]
    if game.leading and (careless or rng.happens(_OVERLOOKS_RUNS)):
        plays = [cards for cards in plays if cards.bit_count() <= 2] or plays
    if not game.leading and (careless or rng.happens(_GRABS_THE_TRICK)):
        if not quiet:
            return max(plays)
        if 0 in moves and rng.happens(_OVERLOOKS_ANSWERS):
            return 0
    return greedy_move(game, plays) or plays[0]


def normal_move(game: Game, moves: list[int], rng: Rng) -> int:
    """Plans the hand into combinations, and keeps them and the high cards whole."""
    judge = _Judge(game)
    costs = [judge.cost(cards) for cards in moves]
    best = [cards for cards, cost in zip(moves, costs, strict=True) if cost == min(costs)]
    return best[rng.below(len(best))]


class _Judge:
    def __init__(self, game: Game) -> None:
        hand = game.seats[game.turn].hand
        self.game, self.hand = game, hand
        self.ruleset = game.ruleset
        self.turns = turns_in(plan_of(self.ruleset, hand))
        self.has_bomb = holds_bomb(self.ruleset, hand)
        seats = game.seats[game.turn + 1 :] + game.seats[: game.turn]
        rivals = [seat for seat in seats if seat.active]
        waiting = [seat for seat in rivals if game.leading or not seat.passed] or rivals
        self.must_block = waiting[0].size == 1
        self.pressed = min(seat.size for seat in rivals) <= 3

    def cost(self, cards: int) -> int:
        if not cards:
            return self._cost_of_passing()
        left = self.hand ^ cards
        cost = _EXTRA_TURN * (turns_in(plan_of(self.ruleset, left)) + 1 - self.turns)
        if bomb_power(self.ruleset, classify(self.ruleset, cards)):
            cost += 0 if self._is_prize() else _SPENT_BOMB
        elif self.has_bomb and not holds_bomb(self.ruleset, left):
            cost += _BROKEN_BOMB
        if self.ruleset.scoring == BIG_TWO:  # where even the losers pay each other by the card
            cost -= _SHED_CARD * cards.bit_count()
        if self.must_block and cards.bit_count() == 1:
            return cost // 4 + 51 - highest(cards)
        if self.ruleset.finish_on_two:
            cost += _SPENT_TWO * (cards & TWOS).bit_count()
        if self.game.leading:
            return cost + (lowest(cards) & ~3) - 2 * cards.bit_count()
        return cost + highest(cards) - 3 * (cards.bit_count() - 1)

    def _cost_of_passing(self) -> int:
        may_freeze = self.ruleset.freezes and not self.game.seats[self.game.turn].has_played
        return _PASS + _URGENCY * (self.pressed + may_freeze + (self.turns <= 3))

    def _is_prize(self) -> bool:
        return not self.game.leading and is_prize(self.ruleset, self.game.table)


def holds_bomb(ruleset: Ruleset, hand: int) -> bool:
    return may_hold_bomb(ruleset, hand) and any(
        bomb_power(ruleset, classify(ruleset, cards)) for cards in leads(ruleset, hand, False)
    )
