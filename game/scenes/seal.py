"""A deal's fingerprint, shown as the seal on a slip of paper."""

from collections.abc import Sequence

from game.i18n.language import _
from game.ui import paint
from game.ui.dialog import Action, Dialog
from game.ui.paintings import cloth
from game.ui.scene import Shell
from game.ui.theme import INK, RED
from game.ui.widgets import Column, IconDisc, Label, Row, Widget


class SealDialog(Dialog):
    def __init__(
        self, app: Shell, title: str, text: str, seal: str, actions: Sequence[Action]
    ) -> None:
        super().__init__(app, title, text, actions)
        self._seal = seal

    def message(self) -> Widget:
        words = Column(
            Label(_("This deal’s fingerprint"), "caption", RED, lines=1),
            Label(self._seal, "heading", INK, lines=1),
            gap=0,
        )
        slip = Row(IconDisc("lock", 52), words, gap=14, padding=(18, 10), ground=paint.paper)
        mat = Row(slip, justify="center", padding=14, ground=cloth("indigo"))
        return Column(mat, super().message(), gap=12)
