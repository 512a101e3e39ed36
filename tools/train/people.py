"""Positions that only people reach. The network plays a 2 into a chop only when that suits it."""

from game.ai.kernel.bits import TWOS
from game.ai.kernel.deals import Rng
from game.ai.kernel.game import Game
from game.ai.kernel.playout import Player, advance
from game.ai.simple import easy_move, normal_move

_EASY, _RASH, _NORMAL, _SKILLED = range(4)
_MANNERS = (_EASY, _EASY, _EASY, _RASH, _NORMAL, _SKILLED)
_SPENDS_A_TWO = 0.4


class People:
    """A table of mixed company, each seat with a manner of its own."""

    def __init__(self, game: Game, player: Player, rng: Rng) -> None:
        self._game, self._player, self._rng = game, player, rng
        self._manners = [_MANNERS[rng.below(len(_MANNERS))] for _ in game.seats]

    def play_until_a_chop(self) -> list[int]:
        """The moves of the next seat that may chop in turn, or none once the game is over."""
        game = self._game
        while not game.over:
            moves = game.moves(False)
            if game.chops_among(moves):
                return moves
            advance(game, moves[0] if len(moves) == 1 else self._move(moves))
        return []

    def _move(self, moves: list[int]) -> int:
        game, rng, manner = self._game, self._rng, self._manners[self._game.turn]
        if manner == _SKILLED:
            return int(self._player.choose(game, moves))
        if manner == _NORMAL:
            return normal_move(game, moves, rng)
        if manner == _RASH and rng.happens(_SPENDS_A_TWO):
            return next((cards for cards in moves if cards & TWOS), moves[0])
        return easy_move(game, moves, rng, careless=False)
