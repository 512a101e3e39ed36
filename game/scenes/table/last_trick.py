"""Another look at the last trick, and at this one so far."""

from collections.abc import Sequence

from pygame import Rect

from game.engine.shapes import laid_out
from game.engine.view import View
from game.i18n.language import _
from game.i18n.plays import name_play
from game.ui.dialog import Modal
from game.ui.layout import FILL, Stack, columns, rows
from game.ui.scene import Shell
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import CardRow, Label
from game.ui.widgets.scrolling import ScrollArea


class LastTrick(Modal):
    default_focus = "close"

    def __init__(self, app: Shell, view: View, names: Sequence[str]) -> None:
        super().__init__(app)
        self._rules, self._names = view.rules, names
        self._piles = (view.pile, ()) if view.leading else (view.earlier_pile, view.pile)

    def modal_size(self) -> tuple[int, int]:
        theme = self.theme
        plays = sum(theme.control + theme.px(4 + 60 * len(pile)) for pile in self._piles if pile)
        return theme.px(580), plays + theme.control + theme.px(64)

    def build_modal(self, inner: Rect) -> None:
        theme = self.theme
        body, foot = rows(inner, [FILL, theme.control], theme.s)
        area = self.add(ScrollArea("plays", body))
        stack = Stack(area.content(theme), theme.xs)
        for title, pile in zip((_("Last trick"), _("This trick")), self._piles, strict=True):
            if pile:
                area.add(Label(stack.take(theme.control), title, theme.heading))
            for seat, play in pile:
                words, cards = columns(stack.take(theme.px(56)), [0.8, FILL], theme.m)
                name, shape = rows(words, 2)
                area.add(Label(name, self._names[seat], theme.strong, valign="bottom", elide=True))
                area.add(Label(shape, name_play(play), theme.caption, valign="top"))
                area.add(CardRow(cards, laid_out(play, self._rules)))
        close = columns(foot, [FILL, theme.px(140)])[1]
        self.add(Button("close", close, _("Close"), self.back, "primary"))
