"""What holds however the unseen cards lie."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import BELOW_TWOS, TWOS, count, ranks_with
from game.ai.kernel.deals import Dealer
from game.ai.kernel.house import POKER
from game.ai.kernel.plays import answers, leads
from game.ai.kernel.shapes import FOUR_PAIRS, bomb_power, classify

if TYPE_CHECKING:
    from mypy_extensions import i64

_MOST_HANDS: Final = 2000


class Prover:
    def __init__(self, dealer: Dealer) -> None:
        self.game = dealer.game
        self.house = dealer.game.house
        self.hand: i64 = dealer.game.seats[dealer.viewer].hand
        self.rivals = [s for s in self.game.seats if s.active and s.number != dealer.viewer]
        self.possible = [dealer.possible(seat.number) for seat in self.rivals]
        self.holding: dict[i64, bool] = {}
        self.winning: dict[i64, bool] = {}

    def holds(self, cards: i64, answering: bool) -> bool:
        """Whether nobody can beat this play. An answer need not fear those who are locked out."""
        house = self.house
        code = classify(house, cards)
        cleared = house.bomb_clears and bomb_power(house, code) != 0
        for index, rival in enumerate(self.rivals):
            silent = cleared or (answering and house.pass_locks and rival.passed)
            if rival.size < count(cards) or (silent and not house.interrupt):
                continue
            for reply in answers(house, self.possible[index], code, cards, False):
                size = count(reply)
                if size > rival.size:
                    continue
                if size == rival.size and reply & TWOS != 0 and not house.finish_on_two:
                    continue
                if not silent or bomb_power(house, classify(house, reply)) >= FOUR_PAIRS:
                    return False
        return True

    def wins(self, cards: i64) -> bool:
        """Whether this play starts a series that empties the hand with no answer possible."""
        if cards == self.hand:
            return True
        return self.holds(cards, not self.game.leading) and self._runs_out(self.hand ^ cards)

    def _runs_out(self, hand: i64) -> bool:
        if hand not in self.winning:
            self.winning[hand] = len(self.winning) < _MOST_HANDS and self._search(hand)
        return self.winning[hand]

    def _search(self, hand: i64) -> bool:
        house = self.house
        if hand & BELOW_TWOS == 0 and not house.finish_on_two:
            return False
        if classify(house, hand) != 0 and (house.finish_on_two or hand & TWOS == 0):
            return True
        plays = leads(house, hand, True) + self.odd_fives(hand)
        safe: list[i64] = []
        exposed = ranks_with(hand, 1)
        for cards in plays:
            if cards not in self.holding:
                self.holding[cards] = self.holds(cards, False)
            if cards != hand and self.holding[cards]:
                safe.append(cards)
                exposed &= ~ranks_with(cards, 1)
        # Ranks that are in no safe play must all go in the last one.
        if not any(ranks_with(cards, 1) & exposed == exposed for cards in plays):
            return False
        return any(self._runs_out(hand ^ cards) for cards in reversed(safe))

    def odd_fives(self, hand: i64) -> list[i64]:
        """Five-card hands in every choice of cards, where two or three plays might finish."""
        found: list[i64] = []
        part = hand if self.house.shapes == POKER and count(hand) <= 10 else 0
        while part != 0:
            if count(part) == 5 and classify(self.house, part) != 0:
                found.append(part)
            part = (part - 1) & hand
        return found
