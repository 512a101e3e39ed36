"""A duplicate match between the plain bot with a rule of thumb and the same bot without it."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev

from game.ai.coach.worth import Worth
from game.ai.kernel.game import Game
from game.ai.kernel.playout import advance
from game.ai.kernel.scoring import scores_of
from game.ai.position import game_of, to_kernel
from game.engine.dealing import deal
from game.engine.flow import start
from game.engine.rules import PRESETS
from game.engine.state import State
from game.engine.themes import Theme
from game.engine.view import sam_offer, view_of
from tools.course.habits import habitual_move, sam_plays

_SEATS = 4
_EVERY = frozenset(Theme)


def worth(preset: str, themes: Sequence[Theme], deals: int, seed: int) -> dict[Theme, Worth]:
    """Each deal is played by four bots that know every rule, and again with each seat lacking one.

    A seat that never used a rule would have played the same game without it, so that is skipped.
    """
    rules, rng = PRESETS[preset], Random(seed)
    gains = {theme: [0.0] * deals for theme in themes}
    for number in range(deals):
        state = start(rules, deal(rules, _SEATS, rng))
        if state.over:
            continue
        scores, used = _played(state, [_EVERY] * _SEATS)
        for seat in range(_SEATS):
            for theme in used[seat].intersection(themes):
                known = [_EVERY - {theme} if s == seat else _EVERY for s in range(_SEATS)]
                gains[theme][number] += (scores[seat] - _played(state, known)[0][seat]) / _SEATS
    return {t: Worth(fmean(gains[t]), stdev(gains[t]) / sqrt(deals)) for t in themes}


def _played(state: State, known: Sequence[frozenset[Theme]]) -> tuple[list[int], list[set[Theme]]]:
    """The scores, and the rules that each seat used."""
    used: list[set[Theme]] = [set() for _ in known]
    view = view_of(state, state.turn or 0)
    game = game_of(view)
    for seat, hand in zip(game.seats, state.hands, strict=True):
        seat.hand = to_kernel(hand, state.rules)
    called = _call(game, [seat for seat in sam_offer(view) if Theme.SAM in known[seat]])
    while not game.over:
        if game.turn == game.caller:
            used[game.turn].add(Theme.SAM)
            advance(game, called.pop(0))
        elif called:  # Any answer breaks a call.
            advance(game, game.moves(False)[0])
        else:
            advance(game, habitual_move(game, known[game.turn], used[game.turn]))
    return scores_of(game), used


def _call(game: Game, seats: Sequence[int]) -> list[int]:
    """The plays of the first of these seats to call Sâm, if any does."""
    for seat in seats:
        if plays := sam_plays(game.ruleset, game.seats[seat].hand):
            game.call_sam(seat)
            game.opening = 0
            return plays
    return []
