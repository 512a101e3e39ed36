"""Grades the decisions of a game. Each is judged from its seat's view, so luck plays no part."""

from typing import NamedTuple

from game.ai.coach.grades import Grade, Judgement, Option, grade_of
from game.ai.coach.hints import SEED
from game.ai.coach.reasons import motive_for
from game.ai.position import house_of, kernel_knows
from game.ai.weights import stake_of
from game.engine.moves import Kind, Move, pass_move
from game.engine.record import Game
from game.engine.replay import steps
from game.engine.rules import Rules
from game.engine.view import View, announced, legal_moves, view_of


class Choice(NamedTuple):
    position: int
    """How many moves had been made before it."""
    view: View
    move: Move


def choices_in(rules: Rules, game: Game, seat: int) -> list[Choice]:
    """The seat's honest moves that were not forced. Peeks, jumps and calls are not graded."""
    found: list[Choice] = []
    if not kernel_knows(rules):
        return found
    for position, ((state, _), move) in enumerate(
        zip(steps(rules, game), game.moves, strict=False)
    ):
        if move.seat == seat and move.kind in (Kind.PLAY, Kind.PASS) and not move.jump:
            view = view_of(state, seat)
            # A chop out of turn is always a choice, since it could have been declined.
            if seat != view.turn or len(legal_moves(view)) > 1:
                found.append(Choice(position, view, move))
    return found


def judge(view: View, move: Move, effort: float | None = None) -> Judgement:
    """Without `effort` the search is as deep as a hint's."""
    from game.ai.coach.appraisal import appraise  # for the worker only

    played = announced(view, move.cards) if move.cards else pass_move(view.seat)
    candidates = appraise(view, SEED, effort, [played])
    best, own = candidates[0], next(c for c in candidates if c.move.cards == move.cards)
    stake = stake_of(house_of(view.rules), view.players)
    loss = (best.points - own.points) / stake
    if loss <= 0:
        best = own
    grade = Grade.BEST if best is own else grade_of(loss, own.gap_error / stake)
    made, better = (Option(each.move, each.chance, each.points) for each in (own, best))
    return Judgement(made, better, grade, max(loss, 0.0), motive_for(view, best.move, played))


def prospects(views: list[View]) -> list[float]:
    """The chance of winning in each view."""
    from game.ai.network import winning_chance

    return [winning_chance(v) if kernel_knows(v.rules) else 1 / v.players for v in views]
