"""The few seconds for which a finished game stays on the table."""

from game.session.turns import Turns
from game.ui.board.banners import Banners
from game.ui.scene import AppLike

SECONDS, INSTANT_WIN_SECONDS = 2.4, 4.0
GUARD_SECONDS = 0.5
"""The click that made the last play must not also cut it short."""
DOUBLE_CLICK_SECONDS = 0.3
"""Nor may the second half of a click that does land on the result screen's buttons."""


class Finale:
    """Its clock starts once every banner has had its turn."""

    def __init__(self, app: AppLike, turns: Turns, banners: Banners) -> None:
        self._app, self._turns, self._banners = app, turns, banners
        self._shown = 0.0

    @property
    def over(self) -> bool:
        return self._shown >= self._seconds

    def update(self, dt: float) -> None:
        if not self._banners.waiting:
            self._shown += dt * self._app.settings.speed

    def cut_short(self) -> None:
        if self._shown >= GUARD_SECONDS:
            last_moment = self._seconds - DOUBLE_CLICK_SECONDS * self._app.settings.speed
            self._shown = max(self._shown, last_moment)

    @property
    def _seconds(self) -> float:
        return INSTANT_WIN_SECONDS if self._turns.view.instant_win else SECONDS
