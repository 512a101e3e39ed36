"""Hints: Expert's move and the next choices, each with its worth, a reason and a plan."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.ai.coach.before_play import stake_of_call, weigh_call, weigh_gifts
from game.ai.coach.odds import Odds
from game.ai.coach.plans import plan_for, plan_of_call
from game.ai.coach.reasons import THEME_OF, motive_for, motive_for_gift, obvious_move
from game.ai.kernel import is_compiled
from game.ai.kernel.bits import rank_counts
from game.ai.kernel.scoring import swing_of
from game.ai.levels import choose, playing_level
from game.ai.network import rate_moves
from game.ai.openings import best_call
from game.ai.position import from_kernel, kernel_knows, rng_for, ruleset_of, to_kernel
from game.ai.search import Candidate, affordable_effort, analyse
from game.engine.motives import Motive, Plan, Why
from game.engine.moves import Kind, Move, pass_move
from game.engine.themes import Theme
from game.engine.view import View

SEED = 0
"""Shared with the review, so that a position has one best move and a hint is graded best."""
CHOICES = 3
_CAUTION = 0.86
"""Scales the odds, since the best of several estimates runs high. See `tools.review_check`."""
_GAMBLE = 0.03
"""A move is a gamble if it wins this much more often than one that scores more."""
_VAGUE = (None, Theme.LEAD, Theme.WAY_BACK, Theme.RUBBISH, Theme.COMBINATIONS)
_KEEPS_WHOLE = (
    Why.KEEPS_COMBINATION,
    Why.KEEPS_WINNER,
    Why.KEEPS_BOMB,
    Why.AWAITS_TWO,
    Why.BAITS,
    Why.KEEPS_CARDS,
    Why.KEEPS_TOP,
)
_LEAVES_A_PLAY = (Why.SPARE_CARD, Why.OUT_NEXT, Why.SETS_UP)
_COUNTS_PLAYS = (Why.FEWER_PLAYS, Why.LEAVES_PLAYS)


class Hint(NamedTuple):
    move: Move
    chance: float
    """Of going out first; 0 where it is not known."""
    motive: Motive
    points: float | None = None
    plan: Plan = Plan()


def hints(view: View, sam: bool = False) -> list[Hint]:
    """Best first, for whatever `levels.choose` would be asked with the same arguments."""
    if sam or view.tribute_due or not kernel_knows(view.rules):
        return quick_hints(view, sam)
    return _explained(view, appraise(view, SEED), affordable_effort())


def quick_hints(view: View, sam: bool = False) -> list[Hint]:
    """With no search, for when the worker fails. It does without the weights if it must."""
    level = playing_level("hard", view.rules)
    if level != "hard" or not kernel_knows(view.rules):
        return [_plain_hint(view, choose(level, view, SEED, sam=sam), sam)]
    if view.tribute_due:
        best, *others = weigh_gifts(view)
        motive = motive_for_gift(view, best.move, (others or [best])[0].move)
        return [Hint(best.move, best.chance, motive, best.points)]
    if sam:
        (best, _other), motive, plays = weigh_call(view, SEED)
        plan = plan_of_call(Odds(view), plays) if best.move.kind is Kind.SAM else Plan()
        return [Hint(best.move, best.chance, motive, best.points, plan)]
    rated = [Candidate(move, points, chance, 0, 0) for move, points, chance in rate_moves(view)]
    return _explained(view, rated, 0.0)


def _plain_hint(view: View, move: Move, sam: bool) -> Hint:
    if view.tribute_due:
        return Hint(move, 0.0, Motive(Why.GIVES_SPARE))
    if not kernel_knows(view.rules):
        shed = Motive(Why.SHEDS_MANY, number=move.cards.bit_count())
        return Hint(move, 0.0, shed if move.cards else Motive(Why.NO_ANSWER))
    odds = Odds(view)
    if sam:
        call = best_call(odds.decision.dealer, rng_for(view, SEED))
        why = Why.CALLS_SAM if move.kind is Kind.SAM else Why.NO_SAM
        return Hint(move, 0.0, Motive(why, chance=call.chance, theme=THEME_OF[why]))
    motive = motive_for(view, move, lead=0.01, odds=odds)
    return Hint(move, 0.0, motive, None, _plan(odds, move, motive, 0))


def _explained(view: View, candidates: Sequence[Candidate], effort: float) -> list[Hint]:
    odds = Odds(view)

    def hint(each: Candidate) -> Hint:
        motive = explain(odds, each, candidates)
        plan = _plan(odds, each.move, motive, effort)
        # The plan shows what to lead next, so the reason need not.
        return Hint(each.move, each.chance, motive._replace(then=0), each.points, plan)

    return list(map(hint, candidates[:CHOICES]))


def _plan(odds: Odds, move: Move, motive: Motive, effort: float) -> Plan:
    view = odds.view
    if view.caller == view.seat:
        call = best_call(odds.decision.dealer, rng_for(view, SEED))
        plays = [from_kernel(cards, view.rules) for cards in call.plays]
        if plays[:1] == [move.cards]:
            return plan_of_call(odds, plays)
    if view.caller not in (None, view.seat):
        return Plan()
    whole = motive.cards if motive.why in _KEEPS_WHOLE else 0
    if motive.why in _LEAVES_A_PLAY and motive.play:
        whole = motive.play.cards
    count = motive.number if motive.why in _COUNTS_PLAYS else int(motive.why is Why.OUT_NEXT)
    return plan_for(odds, move, effort, whole, count)


def appraise(
    view: View, seed: int, effort: float | None = None, include: Iterable[Move] = ()
) -> list[Candidate]:
    """Like `analyse`, with the obvious move among them and figures fit to be shown to a player."""
    candidates = analyse(view, seed, effort or _effort(), [*include, obvious_move(view)])
    candidates = [each._replace(chance=_tempered(each.chance)) for each in candidates]
    if view.caller != view.seat:
        return candidates
    # A caller wins or loses the stake and nothing else, so the chance settles the points.
    stake, most = stake_of_call(view), candidates[0].chance
    return [c._replace(points=stake * (2 * min(c.chance, most) - 1)) for c in candidates]


def _effort() -> float:
    """In plain Python one last round of playouts can overrun a search by half, so leave room."""
    return affordable_effort() * (1 if is_compiled() else 0.6)


def explain(odds: Odds, one: Candidate, candidates: Sequence[Candidate]) -> Motive:
    """Set against what a player would do instead, if that differs beyond suits.

    That is the obvious move, or else a pass or, on the lead, the best of the others.
    """
    view = odds.view
    others, obvious = [each for each in candidates if each is not one], obvious_move(view)
    if not others:
        return motive_for(view, one.move, odds=odds)

    def ranks(each: Candidate) -> int:
        return int(rank_counts(to_kernel(each.move.cards, view.rules)))

    other = min(others, key=lambda c: (ranks(c) == ranks(one), c.move.cards != obvious.cards))
    if view.leading or not one.move.cards or other.move.cards == obvious.cards:
        return compare(odds, one, other)
    if passing := next((each for each in others if not each.move.cards), None):
        return compare(odds, one, passing)
    return motive_for(view, one.move, pass_move(view.seat), odds=odds)  # too poor to be searched


def compare(odds: Odds, one: Candidate, other: Candidate) -> Motive:
    view = odds.view
    lead = (one.points - other.points) / swing_of(ruleset_of(view.rules), view.players)
    motive = motive_for(view, one.move, other.move, lead, odds)
    if motive.freezer and motive.theme:
        # The stake makes the search noisy, so a wide gap may be no reason to run the risk.
        noise = 2 * max(one.gap_error, other.gap_error)
        motive = motive._replace(close=motive.close or abs(one.points - other.points) < noise)
    if lead > 0 and other.chance >= one.chance + _GAMBLE and motive.theme in _VAGUE:
        safe = Motive(Why.PLAYS_SAFE, chance=one.chance, other_chance=other.chance)
        return safe._replace(against=other.move, theme=THEME_OF[safe.why], freezer=motive.freezer)
    return motive


def _tempered(chance: float) -> float:
    return chance * _CAUTION / (chance * _CAUTION + (1 - chance))
