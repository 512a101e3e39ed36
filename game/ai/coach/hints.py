"""Hints: Expert's move and the next choices, each with its chance and a reason."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.ai.coach.reasons import motive_for, obvious_move
from game.ai.kernel.scoring import swing_of
from game.ai.levels import choose, playing_level
from game.ai.network import rate_moves
from game.ai.openings import best_call
from game.ai.position import dealer_of, game_of, kernel_knows, rng_for, ruleset_of
from game.ai.search import Candidate, affordable_effort, analyse
from game.engine.cards import Cards
from game.engine.motives import Motive, Why
from game.engine.moves import Kind, Move
from game.engine.view import View

SEED = 0
"""Shared with the review, so that a position has one best move and a hint is graded best."""
CHOICES = 3
_CAUTION = 0.86
"""Scales the odds, since the best of several estimates runs high. See `tools.review_check`."""


class Hint(NamedTuple):
    move: Move
    chance: float
    """Of going out first; 0 where it is not known."""
    motive: Motive

    @property
    def highlight(self) -> Cards:
        return self.motive.highlight


def hints(view: View, sam: bool = False) -> list[Hint]:
    """Best first, for whatever `levels.choose` would be asked with the same arguments."""
    if sam or view.tribute_due or not kernel_knows(view.rules):
        return quick_hints(view, sam)
    candidates = appraise(view, SEED)
    return [
        Hint(each.move, each.chance, explain(view, each, candidates))
        for each in candidates[:CHOICES]
    ]


def quick_hints(view: View, sam: bool = False) -> list[Hint]:
    """With no search, for when the worker fails. It does without the weights if it must."""
    level = playing_level("hard", view.rules)
    move = choose(level, view, SEED, sam=sam)
    if view.tribute_due:
        return [Hint(move, 0.0, Motive(Why.GIVES_SPARE))]
    if not kernel_knows(view.rules):
        shed = Motive(Why.SHEDS_MANY, number=move.cards.bit_count())
        return [Hint(move, 0.0, shed if move.cards else Motive(Why.NO_ANSWER))]
    if sam:
        call = best_call(dealer_of(view, game_of(view)), rng_for(view, SEED))
        why = Why.CALLS_SAM if move.kind is Kind.SAM else Why.NO_SAM
        return [Hint(move, 0.0, Motive(why, number=round(100 * call.chance)))]
    if level != "hard":
        return [Hint(move, 0.0, motive_for(view, move, lead=0.01))]
    rated = [Candidate(move, points, 0, chance, 0, 0) for move, points, chance in rate_moves(view)]
    return [Hint(each.move, each.chance, explain(view, each, rated)) for each in rated[:CHOICES]]


def appraise(
    view: View, seed: int, effort: float | None = None, include: Iterable[Move] = ()
) -> list[Candidate]:
    """Like `analyse`, with the obvious move among them and chances fit to be shown to a player."""
    candidates = analyse(view, seed, effort or affordable_effort(), [*include, obvious_move(view)])
    return [each._replace(chance=_tempered(each.chance)) for each in candidates]


def explain(view: View, one: Candidate, candidates: Sequence[Candidate]) -> Motive:
    """Set against the obvious move or, if it is that itself, against the best of the others."""
    others, obvious = [each for each in candidates if each is not one], obvious_move(view)
    if not others:
        return motive_for(view, one.move)
    other = next((each for each in others if each.move.cards == obvious.cards), others[0])
    return compare(view, one, other)


def compare(view: View, one: Candidate, other: Candidate) -> Motive:
    lead = (one.points - other.points) / swing_of(ruleset_of(view.rules), view.players)
    return motive_for(view, one.move, other.move, lead)


def _tempered(chance: float) -> float:
    return chance * _CAUTION / (chance * _CAUTION + (1 - chance))
