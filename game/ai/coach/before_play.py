"""The choices that come before the first play: whether to call Sâm, and what to give back."""

from math import sqrt
from typing import NamedTuple

from game.ai.coach.reasons import THEME_OF
from game.ai.kernel import is_compiled
from game.ai.kernel.scoring import swing_of
from game.ai.openings import CALL_DEALS, best_call, rated_returns, uncalled_value
from game.ai.position import dealer_of, from_kernel, game_of, rng_for, ruleset_of
from game.ai.search import Candidate
from game.engine.cards import Cards
from game.engine.motives import Motive, Why
from game.engine.moves import Kind, pass_move, play_move, sam_move
from game.engine.view import View

_DOUBT = 0.012
"""In swings, the standard error allowed for the network's opinion of a whole hand."""
_UNCOMPILED_DEALS = 80


class CallChoice(NamedTuple):
    candidates: list[Candidate]
    """Calling and declining, the better first."""
    motive: Motive
    plays: list[Cards]
    """How a caller would play the hand."""


def weigh_call(view: View, seed: int) -> CallChoice:
    deals = CALL_DEALS if is_compiled() else _UNCOMPILED_DEALS
    call = best_call(dealer_of(view, game_of(view)), rng_for(view, seed), deals)
    plain, stake = uncalled_value(view), stake_of_call(view)
    error = 2 * stake * sqrt(call.chance * (1 - call.chance) / deals) + _doubt(view)
    candidates = [
        Candidate(pass_move(view.seat), plain.points, plain.chance, 0, error),
        Candidate(sam_move(view.seat), call.points(view), call.chance, 0, error),
    ]
    best, other = candidates = sorted(candidates, key=lambda each: -each.points)
    why = Why.CALLS_SAM if best.move.kind is Kind.SAM else Why.NO_SAM
    pays_from = min(1.0, (1 + plain.points / stake) / 2) if stake else 1.0
    motive = Motive(why, chance=call.chance, other_chance=pays_from, theme=THEME_OF[why])
    plays = [from_kernel(cards, view.rules) for cards in call.plays]
    return CallChoice(candidates, motive._replace(against=other.move), plays)


def stake_of_call(view: View) -> int:
    """What the caller wins or loses."""
    return view.rules.points_sam_call * (view.players - 1)


def weigh_gifts(view: View) -> list[Candidate]:
    """One card of each rank, best first."""
    gifts = ((from_kernel(card, view.rules), value) for card, value in rated_returns(view))
    return [
        Candidate(play_move(view.seat, card), points, chance, 0, _doubt(view))
        for card, (points, chance) in gifts
    ]


def _doubt(view: View) -> float:
    return _DOUBT * swing_of(ruleset_of(view.rules), view.players)
