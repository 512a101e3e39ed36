"""The question that is asked before someone walks away from a rated game."""

from collections.abc import Callable

from game.i18n.language import _
from game.session.window_seats import WindowSeats
from game.ui.dialog import Action, Dialog
from game.ui.scene import Shell


class LeavingDialog(Dialog):
    def __init__(self, app: Shell, leave: Callable[[], object]) -> None:
        words = _(
            "It counts as last place until you finish it. "
            "It is saved, so you can come back and finish it at any time."
        )
        actions = [
            Action("stay", _("Keep playing"), kind="primary"),
            Action("leave-anyway", _("Leave"), leave, "danger", irreversible=True),
        ]
        super().__init__(app, _("Leave this rated game?"), words, actions)


def ask_before_leaving(app: Shell, seats: WindowSeats, leave: Callable[[], object]) -> bool:
    """Ask, and call `leave` if the person agrees. False if leaving costs nothing."""
    if not seats.update.progress.rated or seats.view.over:
        return False
    if not isinstance(app.scene, LeavingDialog):
        app.push(LeavingDialog(app, leave))
    return True
