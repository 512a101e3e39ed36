"""The computer players. Each decides from one seat's view and a seed, and from nothing else."""

from collections.abc import Callable
from typing import TypeAlias

from game.ai.kernel.dice import Dice
from game.ai.normal import normal_move
from game.ai.plain import plain_move
from game.ai.position import Decision, dice_for, kernel_knows, move_of
from game.engine.moves import Move
from game.engine.record import LEVELS
from game.engine.view import View

__all__ = ["BASELINES", "LEVELS", "choose", "fallback"]

BASELINES = ("greedy", "flat")
"""Yardsticks for the arena, which `choose` also takes."""

Strategy: TypeAlias = Callable[[Decision, Dice], int]


def choose(level: str, view: View, seed: int, effort: float | None = None) -> Move:
    """The level's move. Off turn that is a chop, or a pass to decline one.

    `effort` scales Expert's search. Without it Expert does what this machine can afford, so give
    it wherever the answer must be the same on every machine.
    """
    if not kernel_knows(view.rules):
        return plain_move(view)
    decision = Decision(view)
    if len(decision.moves) == 1:
        return move_of(view, decision.moves[0])
    return move_of(view, _strategy(level, effort)(decision, dice_for(view, seed)))


def fallback(view: View, seed: int) -> Move:
    """A sensible move at once, for when a bot fails or is late. It needs no weights."""
    return choose("normal", view, seed)


def _strategy(level: str, effort: float | None) -> Strategy:
    # Imported as needed: the window's process only ever asks for the fallback.
    if level == "normal":
        return normal_move
    if level == "easy":
        from game.ai.easy import easy_move

        return easy_move
    if level == "hard":
        from game.ai.network import hard_move

        return hard_move
    if level == "expert":
        from game.ai.search import affordable_effort, expert_move

        spent = affordable_effort() if effort is None else effort
        return lambda decision, dice: expert_move(decision, dice, spent)
    from game.ai import baselines

    return {"greedy": baselines.greedy_move, "flat": baselines.flat_move}[level]
