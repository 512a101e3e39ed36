"""A seat's clearest mistakes in a game, found cheaply, each with the moves that would do."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.coach.grades import Grade, grade_of
from game.ai.coach.hints import SEED, appraise
from game.ai.coach.review import PlayedDecision, choices_in
from game.ai.guards import certain_wins
from game.ai.kernel.bits import rank_counts
from game.ai.kernel.scoring import swing_of
from game.ai.position import Decision, ruleset_of, to_kernel
from game.ai.search import affordable_effort
from game.ai.values import ranked
from game.engine.cards import Cards
from game.engine.record import Game
from game.engine.rules import Rules
from game.engine.view import View, legal_moves, sam_offer

MOST_SEARCHES = 2
"""For one game. The network picks the decisions that are worth one."""
_EFFORT = 0.5
_MOST_MOVES = 12
# The rest are in swings, as a review's losses are.
_SUSPECT = 0.05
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


def mistakes_in(rules: Rules, game: Game, seat: int) -> list[Mistake]:
    """Each is judged from the seat's view alone."""
    stood_in = dict(game.stand_ins)
    glanced = [
        (choice, _glance(choice.view))
        for choice in ([] if rules.cheating else choices_in(rules, game, seat))
        if choice.view.turn == seat and choice.position not in stood_in
        if not sam_offer(choice.view)
    ]
    glanced.sort(key=lambda pair: -pair[1][pair[0].move.cards])
    suspects = (pair for pair in glanced[:MOST_SEARCHES] if pair[1][pair[0].move.cards] >= _SUSPECT)
    return list(filter(None, (_examine(*pair) for pair in suspects)))


def _glance(view: View) -> dict[Cards, float]:
    """What the network thinks each legal move gives up. A sure win gives up nothing."""
    moves = {to_kernel(move.cards, view.rules): move.cards for move in legal_moves(view)}
    rated = ranked(Decision(view).game, list(moves))
    losses = {moves[cards]: (rated[0][1].points - v.points) / _swing(view) for cards, v in rated}
    wins = {move.cards for move in certain_wins(view)}
    if wins:
        losses = {cards: loss + _SUSPECT * (cards not in wins) for cards, loss in losses.items()}
    return losses | dict.fromkeys(wins, 0.0)


def _examine(choice: PlayedDecision, glanced: dict[Cards, float]) -> Mistake | None:
    position, view, move = choice
    plausible = [each for each in legal_moves(view) if glanced[each.cards] <= _PLAUSIBLE]
    plausible.sort(key=lambda each: glanced[each.cards])
    effort = _EFFORT * affordable_effort()
    best, *others = appraise(view, SEED, effort, [move, *plausible[:_MOST_MOVES]])
    searched = {
        each.move.cards: ((best.points - each.points) / _swing(view), each.gap_error / _swing(view))
        for each in (best, *others)
    }
    if grade_of(*searched[move.cards]) not in (Grade.MISTAKE, Grade.BLUNDER):
        return None
    good = [cards for cards, (loss, error) in searched.items() if loss <= AS_GOOD + error]
    good += [c for c in glanced if c not in searched and _is_twin(view, c, good, glanced)]
    return Mistake(position, move.cards, tuple(good), searched[move.cards][0])


def _is_twin(view: View, cards: Cards, good: Sequence[Cards], glanced: dict[Cards, float]) -> bool:
    """Whether it is a good move in other suits, which make no difference."""
    ranks = rank_counts(to_kernel(cards, view.rules))
    alike = (other for other in good if rank_counts(to_kernel(other, view.rules)) == ranks)
    return any(glanced[cards] - glanced[other] <= _TWINS for other in alike)


def _swing(view: View) -> float:
    return swing_of(ruleset_of(view.rules), view.players)
