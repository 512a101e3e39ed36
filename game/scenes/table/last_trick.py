"""Another look at the last trick, and at this one so far."""

from collections.abc import Sequence

from game.i18n.language import _
from game.session.presenter.screen import SeatScreen, TrickMove, cards_of
from game.ui.dialog import Modal, button_row
from game.ui.scene import Shell
from game.ui.widgets import Button, CardRow, Child, Heading, Row, Scroll, Widget, with_note


class LastTrick(Modal):
    default_focus = "close"
    width = 520

    def __init__(self, app: Shell, screen: SeatScreen) -> None:
        super().__init__(app)
        self._screen = screen

    def content(self) -> Sequence[Child]:
        rows: list[Widget] = []
        tricks = {_("Last trick"): self._screen.last_trick, _("This trick"): self._screen.trick}
        for title, trick in tricks.items():
            rows += [Heading(title), *map(_row, trick)] if trick else []
        close = Button("close", _("Close"), self.back, "primary")
        return [Scroll("plays", *rows, gap=4), button_row(close)]


def _row(move: TrickMove) -> Row:
    words = with_note(move.name, move.words, elide=True).sized(200)
    return Row(words, move.cards and CardRow(cards_of(move.cards)).grow(), gap=12)
