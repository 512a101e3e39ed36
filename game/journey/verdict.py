"""How a match of the journey stands, and when it is decided."""

from itertools import takewhile
from statistics import mean
from typing import NamedTuple

from game.engine.events import Event
from game.engine.record import Game
from game.engine.replay import steps
from game.engine.rules import Rules
from game.engine.view import view_of
from game.journey.aims import KINDS, SEAT, AimStatus, Games, Manner, Played, played, standing_of
from game.journey.stops import Challenge


class Terms(NamedTuple):
    """A match as it is set for one person, with whatever their losses at it have earned."""

    challenge: Challenge
    spare_games: int = 0
    """Played only while the first aim is short."""
    head_start: int = 0
    """Points that count towards the first aim."""
    hints: bool = False

    @property
    def most_games(self) -> int:
        return self.challenge.games + self.spare_games


class Verdict(NamedTuple):
    aims: tuple[AimStatus, ...]
    stars: tuple[int, ...] | None
    """The aims that were met, counted from 0. None until the match is decided."""
    luck: int | None
    failed_calls: int


def eased(challenge: Challenge, bad_runs: int, hints: bool) -> Terms:
    if KINDS[challenge.aims[0].kind].manner is Manner.POINTS:
        return Terms(challenge, head_start=bad_runs * challenge.head_start, hints=hints)
    return Terms(challenge, spare_games=bad_runs, hints=hints)


def safe_from_hints(terms: Terms, games: Games) -> list[bool]:
    """For each aim but the first, whether it was met before any hint was taken."""
    usual = terms.challenge.games
    unaided = list(takewhile(lambda game: not game.assisted, games[:usual]))
    unaided += (game.before_hint for game in games[len(unaided) : usual][:1] if game.before_hint)
    return [bool(standing_of(aim, unaided, usual).met) for aim in terms.challenge.aims[1:]]


def verdict_of(terms: Terms, games: Games) -> Verdict:
    """It is decided at the end of a game, as soon as no further game could add a star."""
    (first, *others), usual = terms.challenge.aims, terms.challenge.games
    aims = [standing_of(first, games, terms.most_games, terms.head_start)]
    if any(game.assisted for game in games):
        aims += map(AimStatus, safe_from_hints(terms, games))
    else:
        aims += [standing_of(aim, games[:usual], usual) for aim in others]
    stars: tuple[int, ...] | None = None
    if games and games[-1].scores:
        if aims[0].met is False:
            stars = ()
        elif all(aim.met is not None for aim in aims):
            stars = tuple(number for number, aim in enumerate(aims) if aim.met)
    rated = [game.luck for game in games if game.luck is not None]
    calls = sum(game.failed_call for game in games)
    return Verdict(tuple(aims), stars, round(mean(rated)) if rated else None, calls)


def replayed(rules: Rules, game: Game) -> Played:
    events: list[Event] = []
    for state, more in steps(rules, game):  # noqa: B007 - the last state is the one wanted
        events += more
    whole = played(view_of(state, SEAT), events, game.luck, game.assisted)
    return whole._replace(before_hint=before_hint(rules, game))


def before_hint(rules: Rules, game: Game) -> Played | None:
    if not game.unaided_moves:
        return None
    moves = game.moves[: game.unaided_moves]
    return replayed(rules, game._replace(moves=moves, assisted=False, unaided_moves=0))
