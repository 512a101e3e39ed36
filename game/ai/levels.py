"""The computer players. Each decides from one seat's view and a seed, and from nothing else."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeAlias

from game.ai.guards import safe_moves, winning_moves
from game.ai.kernel.bits import TWOS
from game.ai.kernel.deals import Rng
from game.ai.kernel.playout import flat_move, greedy_move
from game.ai.kernel.shapes import bomb_power, classify
from game.ai.plain import plain_move
from game.ai.position import Decision, kernel_knows, move_of, rng_for, ruleset_of
from game.ai.search import affordable_effort, expert_move
from game.ai.simple import easy_move, normal_move
from game.ai.spec import BotSpec, Style
from game.ai.trials import load_weights
from game.ai.values import ranked
from game.ai.weights import WeightsError
from game.engine.cards import Cards, mask_of
from game.engine.moves import Move
from game.engine.record import LEVELS
from game.engine.rules import Rules
from game.engine.view import View

__all__ = ["BASELINES", "FALLBACK", "LEVELS", "choose", "fallback", "playing_level"]

BASELINES = ("greedy", "flat")
"""Yardsticks for the arena, which `choose` also takes. Changing one spoils every comparison."""
FALLBACK = "normal"
Strategy: TypeAlias = Callable[[Decision, list[int], Rng], int]
"""Picks one of the moves that the guards and the style have left."""
_FLAT_DEALS = 300
_FEW_CARDS, _PLENTY_OF_CARDS = 3, 7


def choose(level: BotSpec | str, view: View, seed: int, effort: float | None = None) -> Move:
    """The bot's move. Off turn that is a chop, or a pass to decline one.

    `effort` scales Expert's search. Without it Expert does what this machine can afford, so give
    it wherever the answer must be the same on every machine. Raises `WeightsError`.
    """
    if not kernel_knows(view.rules):
        return plain_move(view)
    spec = BotSpec(level) if isinstance(level, str) else level
    decision = Decision(view, _forgotten(spec, view))
    cards = decision.moves[0]
    if len(decision.moves) > 1:
        cards = _decide(spec, decision, rng_for(view, seed, spec.identity), effort)
    return move_of(view, cards)


def fallback(view: View, seed: int) -> Move:
    """A sensible move at once, for when a bot fails or is late. It needs no weights."""
    return choose(FALLBACK, view, seed)


def playing_level(level: str, rules: Rules) -> str:
    """The level itself if it can really be played, and otherwise the fallback's."""
    try:
        if level in ("hard", "expert") and kernel_knows(rules):
            load_weights(ruleset_of(rules))
    except WeightsError:
        return FALLBACK
    return level


def _decide(spec: BotSpec, decision: Decision, rng: Rng, effort: float | None) -> int:
    level, style = spec.level, spec.style
    if level == "greedy":
        return greedy_move(decision.game, decision.moves)
    if level == "flat":
        return flat_move(decision.dealer, decision.moves, rng, _FLAT_DEALS)
    slipped = rng.happens(style.slips)
    careless = slipped and level == "easy"
    level = LEVELS[max(0, LEVELS.index(level) - slipped)]
    moves = winning_moves(decision)
    if not moves:
        # A beginner often forgets about a last card, but not about one that they have seen.
        blind = level == "easy" and not any(decision.view.known) and (careless or rng.happens(0.5))
        moves = _by_habit(style, decision, decision.moves if blind else safe_moves(decision), rng)
    strategies: dict[str, Strategy] = {
        "easy": partial(easy_move, careless=careless),
        "normal": normal_move,
        "hard": lambda decision, moves, rng: ranked(decision.game, moves, rng)[0][0],
        "expert": partial(expert_move, effort=affordable_effort() if effort is None else effort),
    }
    return moves[0] if len(moves) == 1 else strategies[level](decision, moves, rng)


def _by_habit(style: Style, decision: Decision, moves: list[int], rng: Rng) -> list[int]:
    """The moves that the style leaves for the level to choose from."""
    game, view = decision.game, decision.view

    def narrow(habit: float, fits: Callable[[int], object]) -> None:
        nonlocal moves
        if rng.happens(abs(habit)):
            moves = [cards for cards in moves if bool(fits(cards)) == (habit > 0)] or moves

    if not game.leading:
        narrow(style.loves_bombs, lambda c: bomb_power(game.ruleset, classify(game.ruleset, c)))
        if style.holds_back < 0 or min(view.counts) >= _PLENTY_OF_CARDS:
            narrow(style.holds_back, lambda cards: not cards)
    hoarding = style.hoards_twos > 0
    if (decision.hand & ~TWOS).bit_count() > _FEW_CARDS if hoarding else not game.leading:
        narrow(style.hoards_twos, lambda cards: not cards & TWOS)
    if game.leading:
        longest = max(map(int.bit_count, moves)) if style.leads_long > 0 else 2
        narrow(style.leads_long, lambda cards: cards.bit_count() >= longest)
    return moves


def _forgotten(spec: BotSpec, view: View) -> Cards:
    """The played cards that the bot takes for unseen: the same ones all through a game."""
    memory = float(spec.level != "easy") if spec.style.memory is None else spec.style.memory
    if memory == 1:
        return 0
    luck, played = Random(view.hand | view.played[view.seat]), sum(view.played)
    lapses = mask_of(card for card in range(played.bit_length()) if luck.random() >= memory)
    return lapses & played & ~sum(laid.play.cards for laid in view.pile)
