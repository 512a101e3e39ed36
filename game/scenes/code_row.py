"""A code to read out or to copy."""

from collections.abc import Callable

from pygame import Rect

from game.ui.theme import GOLD_LIGHT
from game.ui.widgets import IconButton, Label, Row, Widget


def code_row(ident: str, code: str, copy: Callable[[], object], tooltip: str) -> Widget:
    shown = _Code(code, "strong", GOLD_LIGHT, elide=True).sized(height=38)
    return Row(shown.grow(), IconButton(ident, "copy", copy, tooltip))


class _Code(Label):
    """On one line if it nearly fits, and otherwise smaller on two."""

    def place(self, rect: Rect) -> None:
        super().place(rect)
        if self.measure_width() > 1.15 * rect.w:
            # Only spaces let a line break, and a code reads the same with them.
            self.text, self.lines, self._size = self.text.replace("-", " "), 2, 12
