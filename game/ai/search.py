"""Expert's search: the network's best moves, raced through deals that fit the game so far.

The network's opinion is the prior and the playouts are the evidence, so a move overtakes the
network's favourite only as far as the samples support. Thinking is counted in work, not time.
"""

from collections.abc import Container, Iterable
from math import sqrt
from operator import sub
from typing import NamedTuple

from game.ai.guards import sound_moves, winning_moves
from game.ai.kernel import is_compiled
from game.ai.kernel.bits import rank_counts
from game.ai.kernel.deals import Rng
from game.ai.kernel.proofs import unsurpassed
from game.ai.kernel.scoring import only_winning_counts, swing_of
from game.ai.position import Decision, move_of, rng_for, to_kernel
from game.ai.trials import PLAYOUT_BIAS, Estimate, Line, Trials, blend
from game.ai.values import ranked
from game.engine.moves import Move
from game.engine.view import View

_FULL_WORK = 700_000
_UNCOMPILED_EFFORT = 0.01
_SOLVER_SHARE = 0.1
_SURVEY_SHARE = 0.3
"""The part of its work that `analyse` spreads over all the moves, promising or not."""
_FEWEST_DEALS = 6
_WIDTH = 5
"""The most moves that are searched."""
# The rest are in swings: see `swing_of`.
_REACH = 0.13
"""Expert does not search a move that the network puts this far behind."""
_TWINS = 0.004
"""Nor one this close to a better move of the same ranks."""
_GAP_DOUBT, _LEVEL_DOUBT = 0.035, 0.02
"""How far out the network is apt to be, between two moves and on a position as a whole."""
_CHOP_DOUBT = 0.15
"""The same between chopping and waiting. That hangs on whether the 2 was played as bait."""
_WORTH_KNOWING = 0.0002
"""A move is dropped once knowing its true worth would be expected to gain less than this."""


class Candidate(NamedTuple):
    """A move's expected result for its seat, with standard errors."""

    move: Move
    points: float
    chance: float
    chance_error: float
    gap_error: float
    """Of the difference in points from the best move, which was tried in the same deals."""


def affordable_effort(wanted: float = 1.0) -> float:
    """As much of it as the kernel here has time for. An effort of 1 takes up to half a second."""
    return wanted if is_compiled() else min(wanted, 1.0) * _UNCOMPILED_EFFORT


def expert_move(
    decision: Decision,
    moves: list[int],
    rng: Rng,
    effort: float,
    liked: Container[int] = (),
    indulgence: float = 0.0,
) -> int:
    """The best of the moves, or one of those `liked` if that costs under `indulgence` swings."""
    search = _Search(decision, rng, effort)
    moves = search.best_by_solving(moves)
    if len(moves) == 1:
        return moves[0]
    lines = search.shortlist(moves, _REACH)
    if liked:
        favourites = search.shortlist([cards for cards in moves if cards in liked], _REACH)
        for line in favourites:
            line.liking = indulgence * search.swing
        lines = favourites + [line for line in lines if line.cards not in liked]
    return (search.race(lines) if len(lines) > 1 else lines[0]).cards


def analyse(
    view: View, seed: int, effort: float = 1.0, include: Iterable[Move] = ()
) -> list[Candidate]:
    """The seat's most promising moves and any legal ones in `include`, with Expert's choice first.

    Points are for the whole game, fines aside; the chance is that of being first out.
    """
    decision = Decision(view)
    search = _Search(decision, rng_for(view, seed), effort)
    sound = search.best_by_solving(sound_moves(decision))
    lines = search.shortlist(sound, 1.0)
    # Moves that a guard ruled out are worth showing, but may never come first.
    unsound = [cards for cards in decision.moves if cards not in sound]
    extra = search.shortlist(unsound, 1.0)[: max(0, 3 - len(lines))]
    asked = {to_kernel(move.cards, view.rules) for move in include}
    asked -= {line.cards for line in lines + extra}
    extra += [Line(*rated) for rated in ranked(decision.game, sorted(asked))]
    best = search.race(lines, surveyed=lines + extra)
    first, *rest = search.report(best, [line for line in lines + extra if line is not best])
    return [first, *sorted(rest, key=lambda candidate: -candidate.points)]


class _Search:
    def __init__(self, decision: Decision, rng: Rng, effort: float) -> None:
        self.decision, self.rng = decision, rng
        self.swing = swing_of(decision.game.ruleset, decision.game.players)
        self.budget = int(_FULL_WORK * effort)
        self.chops, self.alike = decision.paid_chops, 1.0
        # The network is further out as the hands shrink, where exact cards decide.
        self.lateness = 1 + max(0, 9 - sum(decision.view.counts) / decision.view.players) / 4

    def best_by_solving(self, moves: list[int]) -> list[int]:
        """With one rival left whose cards are all known, the moves that perfect play rates best."""
        decision = self.decision
        if len(moves) == 1 or decision.game.active > 2 or not decision.on_turn:
            return moves
        if not decision.dealer.is_known():
            return moves
        return unsurpassed(decision.dealer, moves, self.rng, int(self.budget * _SOLVER_SHARE))

    def shortlist(self, moves: list[int], reach: float) -> list[Line]:
        """The network's favourites, with a way to chop and a way to wait if there are both."""
        lines: list[Line] = []
        rated = ranked(self.decision.game, moves, self.rng)
        for cards, value in rated:
            if lines and lines[0].prior.points - value.points > reach * self.lateness * self.swing:
                break
            if not any(
                rank_counts(line.cards) == rank_counts(cards)
                and line.prior.points - value.points < _TWINS * self.swing
                for line in lines
            ):
                lines.append(Line(cards, value))
        lines = lines[:_WIDTH]
        sides = {line.cards in self.chops for line in lines}
        return lines + [Line(*each) for each in rated if (each[0] in self.chops) not in sides][:1]

    def race(self, lines: list[Line], surveyed: list[Line] | None = None) -> Line:
        """The best of the lines. Those that fall clearly behind are dropped on the way."""
        view, best = self.decision.view, lines[0]
        trials = Trials(view, self.rng, self.budget, self.decision.forgotten, bool(self.chops))
        # Discounting a short survey too would hide plain blunders from a review.
        self.alike = 1.0 if surveyed else trials.alike
        surveyed_by = trials.work + self.budget * _SURVEY_SHARE
        while surveyed and (trials.deals < _FEWEST_DEALS or trials.work < surveyed_by):
            trials.run(surveyed, 1, self.budget)
            if trials.work >= self.budget:  # as it may be without the compiled kernel
                break
        while len(lines) > 1 and trials.work < self.budget:
            # Rounds grow, since each sums every sample again.
            trials.run(lines, max(_FEWEST_DEALS - trials.deals, 2 + trials.deals // 6), self.budget)
            gaps = [self._gap(line, best).mean for line in lines]
            best = lines[gaps.index(max(gaps))]
            lines = [line for line in lines if line is best or self._may_overtake(line, best)]
        return best

    def report(self, best: Line, others: list[Line]) -> list[Candidate]:
        view, swing = self.decision.view, self.swing
        certain = {} if view.out else winning_moves(self.decision)
        only_winning = only_winning_counts(self.decision.game.ruleset)
        # The fewer cards are left, the more the playouts know that the network does not.
        doubt = _LEVEL_DOUBT * (1 + max(0, 30 - sum(view.counts)) / 5)
        points = blend(best.prior.points, doubt, best.points, swing)
        chance = blend(best.prior.chance, doubt, best.chances, 1)
        if view.out or certain:
            chance = Estimate(float(bool(certain)), 0.0)
        if certain and only_winning:
            points = Estimate(swing - 1, 0.0)
        candidates = [Candidate(move_of(view, best.cards), points.mean, *chance, 0.0)]
        for line in others:
            gap = self._gap(line, best)
            lost = _difference(line.prior.chance - best.prior.chance, line.chances, best.chances, 1)
            if view.out or line.cards in certain:
                lost = Estimate(0.0, 0.0)
            if line.cards in certain and only_winning:
                gap = lost
            its_points, its_chance = _plus(points, gap), _plus(chance, lost)
            candidates.append(
                Candidate(
                    move_of(view, line.cards),
                    min(its_points.mean, points.mean),
                    max(0.0, min(1.0, its_chance.mean)),
                    its_chance.error,
                    gap.error,
                )
            )
        return candidates

    def _gap(self, line: Line, best: Line) -> Estimate:
        prior = line.prior.points - best.prior.points
        same_side = (line.cards in self.chops) == (best.cards in self.chops)
        doubt = _GAP_DOUBT * self.lateness if same_side else _CHOP_DOUBT
        gap = _difference(prior, line.points, best.points, self.swing, doubt, self.alike)
        return Estimate(gap.mean + line.liking - best.liking, gap.error)

    def _may_overtake(self, line: Line, best: Line) -> bool:
        gap = self._gap(line, best)
        # Part of the error is beyond the reach of any more samples.
        error, lasting = gap.error / self.swing, 0.8 * PLAYOUT_BIAS
        open_error = sqrt(max(error * error - lasting * lasting, 1e-12))
        # A cubic stands in for the normal curve's expected excess over the gap.
        near = max(0.0, 1 + gap.mean / self.swing / (3 * open_error))
        return 0.4 * open_error * near * near * near > _WORTH_KNOWING


def _difference(
    prior: float,
    ours: list[float],
    theirs: list[float],
    swing: float,
    doubt: float = _GAP_DOUBT,
    alike: float = 1.0,
) -> Estimate:
    # The network is less sure of how bad a bad move is.
    doubt += abs(prior) / swing / 4
    return blend(prior, doubt, list(map(sub, ours, theirs)), swing, alike)


def _plus(first: Estimate, second: Estimate) -> Estimate:
    spread = first.error * first.error + second.error * second.error
    return Estimate(first.mean + second.mean, sqrt(spread))
