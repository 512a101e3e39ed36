"""Asking the host about a phone that knocks."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n.language import _
from game.phones.guests import Guests
from game.ui.dialog import Action, Dialog
from game.ui.scene import Shell
from game.ui.widgets import Child, Label


class KnockDialog(Dialog):
    """It opens by itself, so no key that was meant for a hand at the computer may answer it."""

    arrows_move_focus = False

    def __init__(
        self, app: Shell, guests: Guests, device: str, words: str, admit: Callable[[], None]
    ) -> None:
        self._guests, self._device = guests, device
        turn_away = partial(guests.remove, device)
        # Nor may a click that was already on its way.
        actions = [
            Action("turn-away", _("Turn away"), turn_away, irreversible=True),
            Action("admit", _("Let in"), admit, "primary", irreversible=True),
        ]
        super().__init__(app, _("Someone wants to join"), words, actions)
        self.default_focus = None

    def content(self) -> Sequence[Child]:
        *words, buttons = super().content()
        return [*words, Label(_("To answer by keyboard, press Tab first."), "caption"), buttons]

    def update(self, dt: float) -> None:
        if self._device not in self._guests.knocks:
            self.app.pop()

    def back(self) -> None:
        """Esc may have been meant to pause the table."""
