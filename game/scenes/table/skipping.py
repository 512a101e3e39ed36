"""Going straight to the result once only bots are left playing."""

from game.session.turns import Turns
from game.ui.board.board import Board

STEP_SECONDS = 60.0
"""The time that passes in each step: longer than any pause between moves."""


class Skipping:
    def __init__(self, board: Board, turns: Turns, guided: bool) -> None:
        self._board, self._turns, self._guided = board, turns, guided
        self._asked = False

    @property
    def offered(self) -> bool:
        view = self._turns.view
        watching = not (view.over or self._board.dealing or self._guided)
        return watching and not set(self._turns.match.people) & set(view.active)

    def start(self) -> None:
        self._asked = True

    def under_way(self) -> bool:
        self._asked &= self.offered  # an undo brings a person back in
        return self._asked

    def hurried(self, dt: float) -> float:
        """The time that passes for the bots in a step of `dt` seconds."""
        return STEP_SECONDS if self.under_way() else dt
