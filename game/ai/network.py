"""Judging at a glance, by the value network with no search."""

from math import fsum
from typing import NamedTuple

from game.ai.guards import sound_moves
from game.ai.position import Decision, move_of, rng_for
from game.ai.trials import Trials
from game.ai.values import ranked
from game.engine.moves import Move
from game.engine.view import View

_WAITING_DEALS, _WAITING_WORK = 12, 4000
"""For a seat that is not on turn: how many ways its next choice might come about are rated."""


class Rating(NamedTuple):
    move: Move
    points: float
    chance: float


def rate_moves(view: View) -> list[Rating]:
    """The sound moves of a seat that is due to move or offered a chop, best first."""
    decision = Decision(view)
    rated = ranked(decision.game, sound_moves(decision))
    return [Rating(move_of(view, cards), *value) for cards, value in rated]


def winning_chance(view: View) -> float:
    """The chance that this seat is first out, whether or not it is on turn."""
    if view.result or view.out:
        return float(view.seat == (view.result.winner if view.result else view.out[0]))
    if view.seat not in view.active:
        return 0.0
    if view.seat == view.turn:
        return rate_moves(view)[0].chance
    trials = Trials(view, rng_for(view, 0), _WAITING_WORK)
    return fsum(trials.chance_at_next_choice() for _ in range(_WAITING_DEALS)) / _WAITING_DEALS
