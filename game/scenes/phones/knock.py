"""Asking the host about someone who has typed the short code."""

from collections.abc import Callable

from game.i18n.language import _
from game.phones.guests import Guests
from game.ui.dialog import Action, Dialog
from game.ui.scene import Shell

_GUARD_SECONDS = 0.5
"""It opens unbidden, so a click that was meant for the scene below must not answer it."""


class KnockDialog(Dialog):
    def __init__(self, app: Shell, guests: Guests, device: str, admit: Callable[[], None]) -> None:
        self._guests, self._device, self._admit, self._opened = guests, device, admit, app.time
        name = guests.knocks[device].name or _("Guest")
        words = _("{name} has typed the code. Let them in only if they are here with you.")
        actions = [
            Action("turn-away", _("Turn away"), self.back, closes=False),
            Action("admit", _("Let in"), self._let_in, "primary", closes=False),
        ]
        super().__init__(app, _("Someone wants to join"), words.format(name=name), actions)
        self.default_focus = "turn-away"  # Enter may have been meant for a hand at the computer.

    def update(self, dt: float) -> None:
        if self._device not in self._guests.knocks:
            self.app.pop()

    def back(self) -> None:
        if self._may_answer():
            self._guests.remove(self._device)

    def _let_in(self) -> None:
        if self._may_answer():
            self._admit()

    def _may_answer(self) -> bool:
        return self._device in self._guests.knocks and self.app.time > self._opened + _GUARD_SECONDS
