"""What is certain: plays that hold however the unseen cards lie, and endgames with none hidden.

The solver leaves out chops out of turn: between two seats they need bombs that clear the pile.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import BELOW_TWOS, TWOS, count, ranks_with
from game.ai.kernel.deals import Dealer
from game.ai.kernel.game import Game, scores_of
from game.ai.kernel.plays import answers, leads
from game.ai.kernel.shapes import FOUR_PAIRS, POKER, bomb_power, classify

if TYPE_CHECKING:
    from mypy_extensions import i64


_MOST_HANDS: Final = 2000


class Prover:
    def __init__(self, dealer: Dealer) -> None:
        self.game = dealer.game
        self.ruleset = dealer.game.ruleset
        self.hand: i64 = dealer.game.seats[dealer.viewer].hand
        self.rivals = [s for s in self.game.seats if s.active and s.number != dealer.viewer]
        self.possible = [dealer.possible(seat.number) for seat in self.rivals]
        self.holding: dict[i64, bool] = {}
        self.winning: dict[i64, bool] = {}

    def holds(self, cards: i64, answering: bool) -> bool:
        """Whether nobody can beat this play. An answer need not fear those who are locked out."""
        ruleset = self.ruleset
        code = classify(ruleset, cards)
        cleared = ruleset.bomb_clears and bomb_power(ruleset, code) != 0
        for index, rival in enumerate(self.rivals):
            silent = cleared or (answering and ruleset.pass_locks and rival.passed)
            if rival.size < count(cards) or (silent and not ruleset.interrupt):
                continue
            for reply in answers(ruleset, self.possible[index], code, cards, False):
                size = count(reply)
                if size > rival.size:
                    continue
                if size == rival.size and reply & TWOS != 0 and not ruleset.finish_on_two:
                    continue
                if not silent or bomb_power(ruleset, classify(ruleset, reply)) >= FOUR_PAIRS:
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
        ruleset = self.ruleset
        if hand & BELOW_TWOS == 0 and not ruleset.finish_on_two:
            return False
        if classify(ruleset, hand) != 0 and (ruleset.finish_on_two or hand & TWOS == 0):
            return True
        plays = leads(ruleset, hand, True) + self.odd_fives(hand)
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
        part = hand if self.ruleset.shapes == POKER and count(hand) <= 10 else 0
        while part != 0:
            if count(part) == 5 and classify(self.ruleset, part) != 0:
                found.append(part)
            part = (part - 1) & hand
        return found


_BOUND: Final = 1 << 20


class Solver:
    """Alpha-beta on one seat's points. Once `work` passes `limit` its answers mean nothing."""

    def __init__(self, seat: i64, limit: i64) -> None:
        self.seat: i64 = seat
        self.limit: i64 = limit
        self.work: i64 = 0
        self.games: list[Game] = []
        self.lowest: dict[tuple[i64, i64, i64], i64] = {}
        self.highest: dict[tuple[i64, i64, i64], i64] = {}

    def points_after(self, game: Game, cards: i64) -> i64:
        return self._after(game, cards, 0, -_BOUND, _BOUND)

    def _after(self, before: Game, cards: i64, depth: i64, floor: i64, ceiling: i64) -> i64:
        if depth == len(self.games):
            self.games.append(before.copy())
        game = self.games[depth]
        game.copy_from(before)
        game.move(cards)
        self.work += 1
        if game.over:
            return scores_of(game)[self.seat]
        if not game.leading:
            return self._best(game, depth + 1, floor, ceiling)
        game.settle_chops()
        mine = game.seats[self.seat]
        key = (mine.hand, game.unplayed, mine.chop_points * 4 + game.turn)
        least = self.lowest.get(key, -_BOUND)
        most = self.highest.get(key, _BOUND)
        if least >= ceiling or least == most:
            return least
        if most <= floor:
            return most
        points = self._best(game, depth + 1, floor, ceiling)
        if points > floor:
            self.lowest[key] = points
        if points < ceiling:
            self.highest[key] = points
        return points

    def _best(self, game: Game, depth: i64, floor: i64, ceiling: i64) -> i64:
        mine = game.turn == self.seat
        best: i64 = -_BOUND if mine else _BOUND
        moves = game.moves(True)
        if game.leading:
            moves.reverse()  # the long plays first, which settle a game soonest
        for cards in moves:
            points = self._after(game, cards, depth, floor, ceiling)
            if mine and points > best:
                best = points
                floor = points if points > floor else floor
            elif not mine and points < best:
                best = points
                ceiling = points if points < ceiling else ceiling
            if floor >= ceiling or self.work > self.limit:
                break
        return best
