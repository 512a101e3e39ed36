"""Expert's search: the network's best moves, played out in deals that fit the game so far.

The network's opinion is the prior and the playouts are the evidence, so a move overtakes the
network's favourite only by as much as the samples support. Thinking is counted in work, not time.
"""

from collections.abc import Iterable
from functools import cache
from math import fsum, sqrt
from typing import NamedTuple

from game.ai.guards import sound_moves, winning_moves
from game.ai.kernel.bits import count, rank_counts
from game.ai.kernel.dice import Dice
from game.ai.kernel.endgame import Solver
from game.ai.kernel.features import FACTS
from game.ai.kernel.house import FLAT
from game.ai.kernel.playout import Player, advance
from game.ai.kernel.quick import UNITS, Units
from game.ai.kernel.scoring import winner_of
from game.ai.kernel.trials import Outcomes, Trials, moments
from game.ai.kernel_info import is_compiled
from game.ai.network import Value, ranked
from game.ai.position import Decision, dealer_of, dice_for, game_of, move_of, to_kernel
from game.ai.reading import beliefs_of
from game.ai.weights import FAMILIES, family_of, read_weights, stake_of
from game.engine.moves import Move
from game.engine.view import View

FULL_WORK = 1_200_000
_UNCOMPILED_EFFORT = 0.012
_BELIEFS, _SETTLING_STEPS, _STEPS = 16, 60, 5
_WIDTH = 6
"""The most moves that are searched."""
# These are in stakes: see `stake_of`.
_REACH = 0.09
"""Expert does not search a move that the network puts this far behind."""
_TWINS = 0.004
_GAP_DOUBT, _LEVEL_DOUBT = 0.025, 0.08
"""How far out the network is apt to be, between two moves and on a position as a whole."""
_PLAYOUT_BIAS = 0.008
"""The error that no number of playouts removes, since they are not played perfectly."""
_WORTH_KNOWING = 0.0003
"""A move is dropped once knowing its true worth would be expected to gain less than this."""


class Candidate(NamedTuple):
    """A move's expected result for its seat, with standard errors."""

    move: Move
    points: float
    points_error: float
    chance: float
    chance_error: float
    gap_error: float
    """Of the difference in points from the best move, which was tried in the same deals."""


class _Estimate(NamedTuple):
    mean: float
    error: float


class _Line(NamedTuple):
    prior: Value
    outcomes: Outcomes


def affordable_effort() -> float:
    """The effort that takes at most about half a second with the kernel as it is here."""
    return 1.0 if is_compiled() else _UNCOMPILED_EFFORT


def expert_move(decision: Decision, dice: Dice, effort: float) -> int:
    moves = sound_moves(decision)
    if len(moves) > 1:
        moves = _best_by_solving(decision, moves, dice, effort)
    if len(moves) == 1:
        return moves[0]
    search = _Search(decision, dice, effort)
    lines = search.shortlist(moves, _REACH)
    return (search.race(lines, 0) if len(lines) > 1 else lines[0]).outcomes.cards


def analyse(
    view: View, seed: int, effort: float = 1.0, include: Iterable[Move] = ()
) -> list[Candidate]:
    """The seat's most promising moves and any legal ones in `include`, with Expert's choice first.

    Points are for the whole game, fines aside; the chance is that of being first out.
    """
    decision, dice = Decision(view), dice_for(view, seed)
    sound = _best_by_solving(decision, sound_moves(decision), dice, effort)
    search = _Search(decision, dice, effort)
    lines = search.shortlist(sound, 1.0)
    # The runners-up that a guard ruled out are worth showing, but may never come first.
    others = [cards for cards in decision.moves if cards not in sound]
    extra = search.shortlist(others, 1.0)[: max(0, 3 - len(lines))]
    listed = {line.outcomes.cards for line in lines + extra}
    asked = {to_kernel(move.cards, view.rules) for move in include} - listed
    extra += [
        _Line(value, Outcomes(cards)) for cards, value in ranked(decision.game, sorted(asked))
    ]
    best = search.race(lines, 0.15, extra)
    certain = winning_moves(decision) if not view.out else []
    first, *rest = search.report(
        best, [line for line in lines + extra if line is not best], certain
    )
    return [first, *sorted(rest, key=lambda candidate: -candidate.points)]


def waiting_chance(view: View) -> float:
    """The network's chance for a seat that is not on turn, over a few ways its turn might come."""
    dice, dealer, chances = dice_for(view, 0), dealer_of(view, game_of(view)), []
    player = Player(quick_rows(family_of(dealer.game.house)))
    for belief in beliefs_of(view, dealer, dice, 16):
        belief.walk(_SETTLING_STEPS if is_compiled() else 0)
        game = belief.game
        while not (game.over or game.out or game.turn == view.seat):
            advance(game, player.choose(game, False))
        if game.over or game.out:
            chances.append(float(winner_of(game) == view.seat))
        else:
            chances.append(ranked(game, game.moves(False))[0][1].chance)
    return fsum(chances) / len(chances)


@cache
def quick_rows(family: int) -> list[Units]:
    numbers = read_weights(f"quick-{FAMILIES[family]}", FACTS * UNITS)
    return [Units(numbers[at : at + UNITS].tolist()) for at in range(0, len(numbers), UNITS)]


def _best_by_solving(decision: Decision, moves: list[int], dice: Dice, effort: float) -> list[int]:
    """With one rival left whose cards are all known, the moves that perfect play rates best."""
    view, dealer = decision.view, decision.dealer
    rivals = [seat for seat in view.active if seat != view.seat]
    if len(rivals) > 1 or not decision.on_turn:
        return moves
    if count(dealer.possible(rivals[0])) != view.counts[rivals[0]]:
        return moves
    game, solver = dealer.deal(dice), Solver(view.seat, int(FULL_WORK * min(effort, 0.3) / 2))
    points = [solver.points_after(game, cards) for cards in moves]
    if solver.work > solver.limit:
        return moves
    return [cards for cards, each in zip(moves, points, strict=True) if each == max(points)]


class _Search:
    def __init__(self, decision: Decision, dice: Dice, effort: float) -> None:
        self.decision, self.dice = decision, dice
        self.stake = stake_of(decision.game.house, decision.game.players)
        self.budget = int(FULL_WORK * effort)

    def shortlist(self, moves: list[int], reach: float) -> list[_Line]:
        """The network's best moves, without those that differ from a better one only in suits."""
        lines: list[_Line] = []
        for cards, value in ranked(self.decision.game, moves, self.dice):
            if lines and lines[0].prior.points - value.points > reach * self.stake:
                break
            if not any(
                rank_counts(line.outcomes.cards) == rank_counts(cards)
                and line.prior.points - value.points < _TWINS * self.stake
                for line in lines
            ):
                lines.append(_Line(value, Outcomes(cards)))
        return lines[:_WIDTH]

    def race(self, lines: list[_Line], survey: float, extra: Iterable[_Line] = ()) -> _Line:
        """The best line. All of them, and the extra ones, get the `survey` share of the work."""
        trials, batch = self._trials(), 1
        everyone = [line.outcomes for line in (*lines, *extra)]
        while trials.work() < int(self.budget * survey) or (survey and trials.deals < 2):
            trials.run(everyone, batch, _STEPS)
            batch = 1 + trials.deals // 8
        best = lines[0]
        while len(lines) > 1 and trials.work() < self.budget:
            trials.run([line.outcomes for line in lines], batch, _STEPS)
            batch = 1 + trials.deals // 8
            leader = best
            best = max(lines, key=lambda line: self._gap(line, leader).mean)
            lines = [line for line in lines if line is best or self._may_overtake(line, best)]
        return best

    def report(self, best: _Line, others: list[_Line], certain: list[int]) -> list[Candidate]:
        view, house, stake = self.decision.view, self.decision.game.house, self.stake
        points = _blend(best.prior.points, _LEVEL_DOUBT, best.outcomes.points, [], stake)
        chance = _blend(best.prior.chance, _LEVEL_DOUBT, best.outcomes.wins, [], 1)
        if view.out or certain:
            chance = _Estimate(float(bool(certain)), 0.0)
        if certain and house.scoring == FLAT:
            points = _Estimate(stake - 1, 0.0)
        candidates = [Candidate(move_of(view, best.outcomes.cards), *points, *chance, 0.0)]
        for line in others:
            prior = line.prior.chance - best.prior.chance
            lost = _blend(prior, _GAP_DOUBT, line.outcomes.wins, best.outcomes.wins, 1)
            if view.out or line.outcomes.cards in certain:
                lost = _Estimate(0.0, 0.0)
            gap = lost if house.scoring == FLAT and not lost.error else self._gap(line, best)
            candidates.append(
                Candidate(
                    move_of(view, line.outcomes.cards),
                    points.mean + min(gap.mean, 0.0),
                    sqrt(points.error * points.error + gap.error * gap.error),
                    max(0.0, min(1.0, chance.mean + lost.mean)),
                    sqrt(chance.error * chance.error + lost.error * lost.error),
                    gap.error,
                )
            )
        return candidates

    def _trials(self) -> Trials:
        view, decision = self.decision.view, self.decision
        dealer = decision.dealer if decision.on_turn else dealer_of(view, game_of(view))
        walks = max(2, min(_BELIEFS, self.budget // 20_000))
        beliefs = beliefs_of(view, dealer, self.dice, walks)
        for belief in beliefs:
            belief.walk(_SETTLING_STEPS)
        player = Player(quick_rows(family_of(dealer.game.house)))
        return Trials(dealer.game, view.seat, player, beliefs)

    def _gap(self, line: _Line, best: _Line) -> _Estimate:
        prior = line.prior.points - best.prior.points
        return _blend(prior, _GAP_DOUBT, line.outcomes.points, best.outcomes.points, self.stake)

    def _may_overtake(self, line: _Line, best: _Line) -> bool:
        gap = self._gap(line, best)
        # What could be gained, less what is out of any sample's reach.
        error = sqrt(max(gap.error * gap.error - (_PLAYOUT_BIAS * self.stake) ** 2 / 2, 1e-12))
        behind = min(-gap.mean / error, 2.5)
        return 0.4 * error * (1 - behind / 2.5) ** 3 > _WORTH_KNOWING * self.stake


def _blend(
    prior: float, doubt: float, values: list[int], baseline: list[int], stake: int
) -> _Estimate:
    """The prior, moved toward the mean of the samples as far as their precision warrants."""
    size, total, squares = map(int, moments(values, baseline))
    # A few imagined samples of ordinary spread, so that a run of equal results proves little.
    spread = (squares - total * total / size + 0.4 * stake * stake) / (size + 2)
    noise = spread / size + _PLAYOUT_BIAS * _PLAYOUT_BIAS * stake * stake
    # The network is less sure of how bad a bad move is.
    width = doubt * stake + (abs(prior) / 4 if baseline else 0)
    trust = width * width / (width * width + noise)
    return _Estimate(prior + trust * (total / size - prior), sqrt(trust * noise))
