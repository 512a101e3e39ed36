"""The computer players. Each decides from one seat's view and a seed, and from nothing else."""

from random import Random

from game.ai.guards import QUICK, THOROUGH, quickest_wins, sensible_moves
from game.ai.habits import by_habit
from game.ai.kernel.deals import Rng
from game.ai.kernel.game import Game
from game.ai.kernel.playout import flat_move, greedy_move
from game.ai.openings import CALL_DEALS, best_call, rated_returns, spare_first, uncalled_value
from game.ai.plain import plain_move
from game.ai.position import (
    Decision,
    dealer_of,
    from_kernel,
    game_of,
    kernel_knows,
    move_of,
    rng_for,
    ruleset_of,
    to_kernel,
)
from game.ai.search import affordable_effort, expert_move
from game.ai.simple import easy_move, normal_move
from game.ai.spec import BotSpec
from game.ai.values import ranked
from game.ai.weights import WeightsError, family_of, read_weights
from game.engine.cards import Card, Cards, lowest, mask_of
from game.engine.moves import Move, pass_move, play_move, sam_move
from game.engine.record import LEVELS
from game.engine.rules import Rules
from game.engine.view import View

__all__ = [
    "BASELINES",
    "FALLBACK",
    "LEVELS",
    "calls_sam",
    "choose",
    "fallback",
    "gives_back",
    "playing_level",
]

BASELINES = ("greedy", "flat")
"""Yardsticks for the arena, which `choose` also takes. Changing one spoils every comparison."""
FALLBACK = "normal"
_FLAT_DEALS = 300
_CHOP_EFFORT, _PLACE_EFFORT = 0.15, 0.04
_LEAD_EFFORT = 2.0
"""A lead has the most choices. An answer must fit in the pause that hides whether there was one."""
_ENDGAME_WORK = {"easy": 0, "normal": QUICK}
_HUNCH_DEALS, _CALLS_AT = 10, {"easy": 0.5, "normal": 0.7}


def choose(
    level: BotSpec | str, view: View, seed: int, effort: float | None = None, sam: bool = False
) -> Move:
    """The bot's move. Off turn that is a chop, or a pass to decline one.

    While a tribute is due it is a play of the card to give back. With `sam` it is the answer to
    an offer of Báo Sâm, which a pass declines.

    `effort` scales any search. Without it a bot does what this machine can afford, so give it
    wherever the answer must be the same on every machine. Raises `WeightsError`.
    """
    spec = BotSpec(level) if isinstance(level, str) else level
    if sam:
        return sam_move(view.seat) if calls_sam(spec, view, seed) else pass_move(view.seat)
    if view.tribute_due:
        return play_move(view.seat, 1 << gives_back(spec, view))
    if not kernel_knows(view.rules):
        return plain_move(view)
    decision = Decision(view, _forgotten(spec, view))
    cards = decision.moves[0]
    if len(decision.moves) > 1:
        cards = _decide(spec, decision, rng_for(view, seed, spec.identity), effort)
    return move_of(view, cards)


def fallback(view: View, seed: int) -> Move:
    """A sensible move at once, for when a bot fails or is late. It needs no weights."""
    return choose(FALLBACK, view, seed)


def calls_sam(spec: BotSpec, view: View, seed: int) -> bool:
    """Easy goes by a hunch, and Normal by the odds. The others weigh what the hand wins anyway."""
    if spec.level in BASELINES or not kernel_knows(view.rules):
        return False
    deals = _HUNCH_DEALS if spec.level == "easy" else CALL_DEALS
    call = best_call(dealer_of(view, game_of(view)), rng_for(view, seed, spec.identity), deals)
    if spec.level in _CALLS_AT:
        return call.chance >= _CALLS_AT[spec.level]
    return call.points(view) > uncalled_value(view).points


def gives_back(spec: BotSpec, view: View) -> Card:
    """The card to return for a tribute: the lowest, the most spare, or the least valuable."""
    if spec.level not in LEVELS[1:] or not kernel_knows(view.rules):
        return lowest(view.hand, view.rules.suits)
    spare = spare_first(ruleset_of(view.rules), to_kernel(view.hand, view.rules))[0]
    card = spare if spec.level == "normal" else rated_returns(view)[0][0]
    return from_kernel(card, view.rules).bit_length() - 1


def playing_level(level: str, rules: Rules) -> str:
    """The level itself if it can really be played, and otherwise the fallback's."""
    try:
        if level in ("hard", "expert") and kernel_knows(rules):
            read_weights(family_of(ruleset_of(rules)))
    except WeightsError:
        return FALLBACK
    return level


def level_this_move(spec: BotSpec, rng: Rng) -> tuple[str, bool]:
    """The level that makes one move, and whether the bot has slipped to it."""
    slipped = rng.happens(spec.style.slips)
    return LEVELS[max(0, LEVELS.index(spec.level) - slipped)], slipped


def plain_choice(
    spec: BotSpec, level: str, slipped: bool, game: Game, moves: list[int], rng: Rng
) -> int:
    """The level's pick of the moves, with no search."""
    if len(moves) == 1:
        return moves[0]
    if level == "easy":
        return easy_move(game, moves, rng, slipped and spec.level == "easy", spec.style.is_quiet)
    return normal_move(game, moves, rng) if level == "normal" else ranked(game, moves, rng)[0][0]


def _decide(spec: BotSpec, decision: Decision, rng: Rng, effort: float | None) -> int:
    if spec.level == "greedy":
        return greedy_move(decision.game, decision.moves)
    if spec.level == "flat":
        return flat_move(decision.dealer, decision.moves, rng, _FLAT_DEALS)
    level, slipped = level_this_move(spec, rng)
    moves, liked = quickest_wins(decision), list[int]()
    if not moves:
        moves = sensible_moves(decision, _ENDGAME_WORK.get(level, THOROUGH))
        # A beginner often forgets about a last card, but not about one that they have seen.
        heedful = level != "easy" or any(decision.view.known)
        if not heedful and ((slipped and spec.level == "easy") or rng.happens(0.5)):
            moves = decision.moves
        habitual = by_habit(spec.style, decision.game, moves, rng, slipped)
        if level == "expert" and spec.style.indulgence < 1 and habitual != moves:
            liked = habitual  # the search can tell better than the network what the habit costs
        else:
            moves = habitual
    if len(moves) > 1 and (share := _share_of_effort(level, decision, moves)):
        effort = affordable_effort(share) if effort is None else effort * share
        return expert_move(decision, moves, rng, effort, liked, spec.style.indulgence)
    return plain_choice(spec, level, slipped, decision.game, moves, rng)


def _share_of_effort(level: str, decision: Decision, moves: list[int]) -> float:
    """Hard searches briefly where a glance costs most.

    The network cannot tell bait from a careless 2, nor work out the ending for the lower places.
    """
    if level == "expert":
        return _LEAD_EFFORT if decision.view.leading else 1.0
    if level != "hard":
        return 0.0
    if set(moves).intersection(decision.paid_chops):
        return _CHOP_EFFORT
    return _PLACE_EFFORT if decision.view.out else 0.0


def _forgotten(spec: BotSpec, view: View) -> Cards:
    """The played cards that the bot takes for unseen: the same ones all through a game."""
    memory = float(spec.level != "easy") if spec.style.memory is None else spec.style.memory
    if memory == 1:
        return 0
    luck, played = Random(view.hand | view.played[view.seat]), sum(view.played)
    lapses = mask_of(card for card in range(played.bit_length()) if luck.random() >= memory)
    return lapses & played & ~sum(laid.play.cards for laid in view.pile)
