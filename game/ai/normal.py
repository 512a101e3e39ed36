"""A sensible player: plans the hand into combinations, and keeps them and the high cards whole."""

from game.ai.guards import sound_moves
from game.ai.kernel.bits import TWOS, highest, lowest
from game.ai.kernel.dice import Dice
from game.ai.kernel.plan import plan_of, turns_in
from game.ai.kernel.plays import leads, may_hold_bomb
from game.ai.kernel.shapes import bomb_power, classify
from game.ai.position import Decision

# Costs, in the same unit as a card's place in the deck, from 0 to 51.
_EXTRA_TURN = 40
_BROKEN_BOMB = 60
_SPENT_BOMB = 45
_SPENT_TWO = 12
_PASS = 56
_URGENCY = 45


def normal_move(decision: Decision, dice: Dice) -> int:
    moves = sound_moves(decision)
    if len(moves) == 1:
        return moves[0]
    judge = _Judge(decision)
    costs = [judge.cost(cards) for cards in moves]
    best = [cards for cards, cost in zip(moves, costs, strict=True) if cost == min(costs)]
    return best[dice.below(len(best))]


class _Judge:
    def __init__(self, decision: Decision) -> None:
        self.game, self.hand = game, hand = decision.game, decision.hand
        self.house = game.house
        self.turns = turns_in(plan_of(self.house, hand))
        self.has_bomb = self._holds_bomb(hand)
        seats = game.seats[game.turn + 1 :] + game.seats[: game.turn]
        rivals = [seat for seat in seats if seat.active]
        waiting = [seat for seat in rivals if game.leading or not seat.passed] or rivals
        self.must_block = waiting[0].size == 1
        self.pressed = min(seat.size for seat in rivals) <= 3

    def cost(self, cards: int) -> int:
        if not cards:
            return self._cost_of_passing()
        left = self.hand ^ cards
        cost = _EXTRA_TURN * (turns_in(plan_of(self.house, left)) + 1 - self.turns)
        if bomb_power(self.house, classify(self.house, cards)):
            cost += 0 if self._is_prize() else _SPENT_BOMB
        elif self.has_bomb and not self._holds_bomb(left):
            cost += _BROKEN_BOMB
        if self.must_block and cards.bit_count() == 1:
            return cost // 4 + 51 - highest(cards)
        if self.house.finish_on_two:
            cost += _SPENT_TWO * (cards & TWOS).bit_count()
        if self.game.leading:
            return cost + (lowest(cards) & ~3) - 2 * cards.bit_count()
        return cost + highest(cards) - 3 * (cards.bit_count() - 1)

    def _cost_of_passing(self) -> int:
        may_freeze = self.house.extras and not self.game.seats[self.game.turn].has_played
        return _PASS + _URGENCY * (self.pressed + may_freeze + (self.turns <= 3))

    def _is_prize(self) -> bool:
        game = self.game
        return not game.leading and bool(
            game.table_cards & TWOS or bomb_power(self.house, game.table)
        )

    def _holds_bomb(self, hand: int) -> bool:
        house = self.house
        return may_hold_bomb(hand) and any(
            bomb_power(house, classify(house, cards)) for cards in leads(house, hand, False)
        )
