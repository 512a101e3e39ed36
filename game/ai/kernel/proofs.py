"""What is certain: wins that hold however the cards lie, and endgames solved deal by deal."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.ai.kernel.bits import TWOS, count
from game.ai.kernel.deals import Dealer, Rng
from game.ai.kernel.game import NOBODY, Game, Seat
from game.ai.kernel.playout import advance, going_out
from game.ai.kernel.plays import answers, leads
from game.ai.kernel.scoring import scores_of
from game.ai.kernel.shapes import FOUR_PAIRS, bomb_power, classify, is_prize

if TYPE_CHECKING:
    from mypy_extensions import i64

NO_WIN: Final = 1 << 10
_DOUBLED: Final = 32
"""Taken off the length of a win that ends on the 3♠ where that pays double, to put it first."""
_MOST_HANDS: Final = 2000
_BOUND: Final = 1 << 20
_FEWEST_DEALS: Final = 40
_MOST_DEALS: Final = 300


class Prover:
    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer
        self.game = dealer.game
        self.ruleset = dealer.game.ruleset
        self.hand: i64 = dealer.game.seats[dealer.viewer].hand
        self.rivals = [s for s in self.game.seats if s.active and s.number != dealer.viewer]
        self.possible = [dealer.possible(seat.number) for seat in self.game.seats]
        self.holding: dict[i64, bool] = {}
        self.lengths: dict[i64, i64] = {}

    def holds(self, cards: i64, answering: bool) -> bool:
        """Whether nobody can beat this play. An answer need not fear those who are locked out."""
        for rival in self.rivals:
            if self.may_beat(rival, cards, answering):
                return False
        return True

    def may_beat(self, rival: Seat, cards: i64, answering: bool) -> bool:
        ruleset = self.ruleset
        code = classify(ruleset, cards)
        locked = answering and ruleset.pass_locks and rival.passed
        weakest: i64 = 0
        if locked and ruleset.chop_after_pass and is_prize(ruleset, code):
            weakest = 1
        elif locked or (ruleset.bomb_clears and bomb_power(ruleset, code) != 0):
            if not ruleset.interrupt:
                return False
            weakest = FOUR_PAIRS
        for reply in answers(ruleset, self.possible[rival.number], code, cards, False):
            spare = rival.size - count(reply)
            fits = spare > 0 or (spare == 0 and (ruleset.finish_on_two or reply & TWOS == 0))
            if fits and bomb_power(ruleset, classify(ruleset, reply)) >= weakest:
                return True
        return False

    def length_of_win(self, cards: i64) -> i64:
        """The fewest plays, from this one, that empty the hand with no answer possible."""
        if self.game.caller != NOBODY and self.game.caller != self.dealer.viewer:
            return 1  # any answer beats a call of Sâm
        if cards == self.hand:
            return self._last_play(cards)
        if not self.holds(cards, not self.game.leading):
            return NO_WIN
        return _then(1, self._length(self.hand ^ cards, True))

    def plays_to_win(self, cards: i64) -> i64:
        """The same as a plain count, and 0 where there is no certain win."""
        length = self.length_of_win(cards)
        return 0 if length == NO_WIN else length % _DOUBLED

    def _last_play(self, cards: i64) -> i64:
        ruleset = self.ruleset
        if cards & TWOS != 0 and not ruleset.finish_on_two:
            return NO_WIN
        doubled = ruleset.three_spades_out and cards == ruleset.three_of_spades
        return 1 - _DOUBLED if doubled and self.game.out == 0 else 1

    def _length(self, hand: i64, with_last: bool) -> i64:
        """Of plays that hold, in any order, and if `with_last` one more that need not."""
        if hand == 0:
            return NO_WIN if with_last else 0
        key = 2 * hand + (1 if with_last else 0)
        if key in self.lengths:
            return self.lengths[key]
        best: i64 = NO_WIN
        for cards in reversed(leads(self.ruleset, hand, True) + self._odd_fives(hand)):
            if cards & hand & -hand == 0 or len(self.lengths) >= _MOST_HANDS:
                continue
            if with_last:
                best = min(best, _then(self._last_play(cards), self._length(hand ^ cards, False)))
            if cards not in self.holding:
                self.holding[cards] = self.holds(cards, False)
            if self.holding[cards]:
                best = min(best, _then(1, self._length(hand ^ cards, with_last)))
        self.lengths[key] = best
        return best

    def _odd_fives(self, hand: i64) -> list[i64]:
        """Five-card hands in every choice of cards, where two or three plays might finish."""
        found: list[i64] = []
        part = hand if self.ruleset.straights and count(hand) <= 10 else 0
        while part != 0:
            if count(part) == 5 and classify(self.ruleset, part) != 0:
                found.append(part)
            part = (part - 1) & hand
        return found


def _then(first: i64, second: i64) -> i64:
    return NO_WIN if first == NO_WIN or second == NO_WIN else first + second


class Solver:
    """The points that one seat can be sure of in a known deal, with all the others against it.

    Whoever can go out, or chop out of turn, does. Once `work` passes `limit` answers mean nothing.
    """

    def __init__(self, seat: i64, limit: i64) -> None:
        self.seat: i64 = seat
        self.limit: i64 = limit
        self.work: i64 = 0
        self.games: list[Game] = []
        self.lowest: dict[tuple[i64, i64], i64] = {}
        self.highest: dict[tuple[i64, i64], i64] = {}

    def solve(self, game: Game, moves: list[i64]) -> list[i64]:
        self.lowest = {}
        self.highest = {}
        return [self._after(game, cards, 0, -_BOUND, _BOUND) for cards in moves]

    def _after(self, before: Game, cards: i64, depth: i64, floor: i64, ceiling: i64) -> i64:
        if depth == len(self.games):
            self.games.append(before.copy())
        game = self.games[depth]
        game.copy_from(before)
        advance(game, cards)
        self.work += 1
        if game.over:
            return scores_of(game)[self.seat]
        if not game.leading:
            return self._best(game, depth + 1, floor, ceiling)
        standing = game.banked(self.seat) * 8 + game.coverer
        for seat in game.seats:
            standing = standing * 8 + seat.place
        key = (game.unplayed, standing * 8 + game.turn)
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
        moves = going_out(game, game.moves(True))
        if game.leading:
            moves.reverse()  # the long plays first, which settle a game soonest
        for cards in moves:
            points = self._after(game, cards, depth, floor, ceiling)
            if mine:
                best = max(best, points)
                floor = max(floor, points)
            else:
                best = min(best, points)
                ceiling = min(ceiling, points)
            if floor >= ceiling or self.work > self.limit:
                break
        return best


def unsurpassed(dealer: Dealer, moves: list[i64], rng: Rng, limit: i64) -> list[i64]:
    """Without each move that another beats in some deals and equals in all the rest.

    The deals are as many as can be solved within the limit. If that is too few, no move is dropped.
    """
    solver = Solver(dealer.viewer, limit)
    fewest: i64 = 1 if dealer.is_known() else _FEWEST_DEALS
    size: i64 = len(moves)
    has_beaten = [False] * (size * size)
    solved: i64 = 0
    while solved < (1 if fewest == 1 else _MOST_DEALS):
        # Give up early where the pace shows that it is hopeless.
        solver.limit = min(limit, limit * (solved + 4) // fewest)
        points = solver.solve(dealer.deal(rng), moves)
        if solver.work > solver.limit:
            break
        solved += 1
        for one in range(size):
            for other in range(size):
                if points[one] > points[other]:
                    has_beaten[one * size + other] = True
    kept: list[i64] = []
    for one in range(size):
        surpassed = False
        for other in range(size):
            surpassed |= has_beaten[other * size + one] and not has_beaten[one * size + other]
        if solved < fewest or not surpassed:
            kept.append(moves[one])
    return kept
