"""The search's candidates, with chances fit to be shown to a player.

Playouts rank moves well, but while hands are long they are too hopeful about all of them. The
network is nearer the mark, so it sets the level and the search keeps the differences.
"""

from collections.abc import Iterable

from game.ai.network import rate_moves
from game.ai.search import Candidate, affordable_effort, analyse
from game.engine.moves import Move
from game.engine.view import View

_SHORT_HAND, _LONG_HAND = 3, 7
"""Mean cards in hand. Between these, trust passes from the playouts to the network."""
_MARGIN = 0.005
_CAUTION = 0.88
"""Scales the network's odds: the best of several estimates runs high. Fitted to bot games."""


def appraise(
    view: View, seed: int, effort: float | None = None, include: Iterable[Move] = ()
) -> list[Candidate]:
    """Like `analyse`. Without `effort` the search is as deep as Expert's."""
    candidates = analyse(view, seed, effort or affordable_effort(), include)
    by_move = {candidate.move: candidate for candidate in candidates}
    rated = next((rating for rating in rate_moves(view) if rating.move in by_move), None)
    if rated is None or not candidates[0].chance_error:
        return candidates
    held = sum(view.counts[seat] for seat in view.active) / len(view.active)
    trust = min(1.0, max(0.0, (held - _SHORT_HAND) / (_LONG_HAND - _SHORT_HAND)))
    searched = by_move[rated.move]
    level = searched.chance + trust * (_scaled(rated.chance, _CAUTION) - searched.chance)
    factor, shift = _odds(level) / _odds(searched.chance), trust * (rated.points - searched.points)
    return [
        each._replace(chance=_scaled(each.chance, factor), points=each.points + shift)
        for each in candidates
    ]


def _odds(chance: float) -> float:
    return (chance + _MARGIN) / (1 - chance + _MARGIN)


def _scaled(chance: float, factor: float) -> float:
    """The chance with its odds multiplied, which keeps it between 0 and 1."""
    return chance * factor / (chance * factor + (1 - chance))
