"""Asking the host about a phone that knocks."""

from collections.abc import Callable
from functools import partial

from game.i18n.language import _
from game.phones.guests import Guests
from game.ui.dialog import Action, Dialog
from game.ui.scene import Shell


class KnockDialog(Dialog):
    def __init__(
        self, app: Shell, guests: Guests, device: str, words: str, admit: Callable[[], None]
    ) -> None:
        self._guests, self._device = guests, device
        turn_away = partial(guests.remove, device)
        # It opens by itself, so a press that was meant for the scene below must not answer it.
        actions = [
            Action("turn-away", _("Turn away"), turn_away, irreversible=True),
            Action("admit", _("Let in"), admit, "primary", irreversible=True),
        ]
        super().__init__(app, _("Someone wants to join"), words, actions)
        self.default_focus = "turn-away"  # Enter may have been meant for a hand at the computer.

    def update(self, dt: float) -> None:
        if self._device not in self._guests.knocks:
            self.app.pop()

    def back(self) -> None:
        if button := self.find("turn-away"):
            button.activate()
