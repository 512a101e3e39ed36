"""A seat's clearest mistakes in a game, found cheaply: what they cost, and what would have done."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.coach.grades import Judgement, costs_by_theme
from game.ai.coach.hints import SEED, appraise
from game.ai.coach.review import (
    PlayedDecision,
    Question,
    choices_in,
    judge_among,
    judge_decision,
    swing_in,
)
from game.ai.guards import certain_wins
from game.ai.kernel.bits import rank_counts
from game.ai.position import Decision, to_kernel
from game.ai.search import affordable_effort
from game.ai.values import ranked
from game.engine.cards import Cards
from game.engine.record import Game
from game.engine.rules import Rules
from game.engine.themes import Theme
from game.engine.view import View, legal_moves, sam_offer

MOST_SEARCHES = 4
"""For one game. The network picks the decisions that are worth one."""
MOST_EXERCISES = 2
_EFFORT = 0.5
_MOST_MOVES = 12
# The rest are in swings, as a review's losses are.
_SUSPECT = 0.025
_MISSED_WIN = 0.05
_PLAUSIBLE = 0.08
"""A move that the network puts further behind than this is not searched."""
AS_GOOD = 0.02
"""A move is accepted if it loses no more than this, and one standard error."""
_TWINS = 0.01


class Mistake(NamedTuple):
    position: int
    played: Cards
    good: tuple[Cards, ...]
    """The best first. A pass has no cards."""
    loss: float
    theme: Theme | None


class Findings(NamedTuple):
    mistakes: list[Mistake]
    """Those that can be set as exercises, the costliest first."""
    costs: dict[Theme, float] | None
    """In points. None if the seat had nothing to decide."""


def findings_in(rules: Rules, game: Game, seat: int) -> Findings:
    """Each decision is judged from the seat's view alone."""
    stood_in = dict(game.stand_ins)
    choices = [] if rules.cheating else choices_in(rules, game, seat)
    choices = [choice for choice in choices if choice.position not in stood_in]
    judged = [judge_decision(c) for c in choices if c.question in (Question.SAM, Question.TRIBUTE)]
    in_play = (choice for choice in choices if choice.question in (Question.TURN, Question.CHOP))
    glanced = [(choice, _glance(choice.view)) for choice in in_play]
    glanced.sort(key=lambda pair: -pair[1][pair[0].move.cards])
    mistakes = []
    for choice, losses in glanced[:MOST_SEARCHES]:
        if losses[choice.move.cards] >= _SUSPECT:
            verdict, mistake = _examine(choice, losses)
            judged.append(verdict)
            can_be_set = choice.question is Question.TURN and not sam_offer(choice.view)
            mistakes += [mistake] * (verdict.grade.is_serious and can_be_set)
    mistakes.sort(key=lambda mistake: -mistake.loss)
    return Findings(mistakes[:MOST_EXERCISES], costs_by_theme(judged) if choices else None)


def _glance(view: View) -> dict[Cards, float]:
    """What the network thinks each move gives up. A sure win gives up nothing."""
    moves = {to_kernel(move.cards, view.rules): move.cards for move in legal_moves(view)}
    moves |= {} if view.turn == view.seat else {0: 0}
    rated, swing = ranked(Decision(view).game, list(moves)), swing_in(view)
    losses = {moves[cards]: (rated[0][1].points - value.points) / swing for cards, value in rated}
    wins = {move.cards for move in certain_wins(view)}
    if wins:
        losses = {cards: loss + _MISSED_WIN * (cards not in wins) for cards, loss in losses.items()}
    return losses | dict.fromkeys(wins, 0.0)


def _examine(choice: PlayedDecision, glanced: dict[Cards, float]) -> tuple[Judgement, Mistake]:
    view, move, swing = choice.view, choice.move, swing_in(choice.view)
    plausible = [each for each in legal_moves(view) if glanced[each.cards] <= _PLAUSIBLE]
    plausible.sort(key=lambda each: glanced[each.cards])
    effort = _EFFORT * affordable_effort()
    candidates = appraise(view, SEED, effort, [move, *plausible[:_MOST_MOVES]])
    verdict, searched = judge_among(view, candidates, move), {c.move.cards for c in candidates}
    least = candidates[0].points - AS_GOOD * swing
    good = [each.move.cards for each in candidates if each.points + each.gap_error >= least]
    good += [c for c in glanced if c not in searched and _is_twin(view, c, good, glanced)]
    theme = verdict.motive.theme
    return verdict, Mistake(choice.position, move.cards, tuple(good), verdict.loss, theme)


def _is_twin(view: View, cards: Cards, good: Sequence[Cards], glanced: dict[Cards, float]) -> bool:
    """Whether it is a good move in other suits, which make no difference."""
    ranks = rank_counts(to_kernel(cards, view.rules))
    alike = (other for other in good if rank_counts(to_kernel(other, view.rules)) == ranks)
    return any(glanced[cards] - glanced[other] <= _TWINS for other in alike)
