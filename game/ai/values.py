"""What a move is worth at a glance, by the value network."""

from typing import NamedTuple

from game.ai.kernel.deals import Rng
from game.ai.kernel.game import Game
from game.ai.kernel.playout import Player
from game.ai.kernel.scoring import swing_of
from game.ai.weights import family_of, layers_of

_EQUAL = 0.002
"""Moves this close, in swings, are picked between at random."""


class Value(NamedTuple):
    points: float
    chance: float


def player_for(game: Game) -> Player:
    """Raises `WeightsError`."""
    return Player(layers_of(family_of(game.ruleset)), game.ruleset, game.players)


def values_of(game: Game, moves: list[int]) -> list[Value]:
    """What each move should bring the seat on turn by the end of the game, fines aside."""
    player = player_for(game)
    player.look(game)
    return [Value(player.rate(game, cards), player.chance) for cards in moves]


def ranked(game: Game, moves: list[int], rng: Rng | None = None) -> list[tuple[int, Value]]:
    """Best first. Given `rng`, moves that are as good as equal come in any order."""
    blur = _EQUAL * swing_of(game.ruleset, game.players)
    rated = zip(moves, values_of(game, moves), strict=True)
    return sorted(rated, key=lambda pair: -pair[1].points - (rng.fraction() * blur if rng else 0))
