"""Every way of playing, by mouse and by keys, side by side."""

from functools import partial

from pygame import Rect, Surface

from game.i18n.language import N_, _
from game.ui import paint, text
from game.ui.dialog import Modal
from game.ui.layout import FILL, Stack, columns, rows
from game.ui.theme import EGGSHELL, GOLD_DARK, GOLD_LIGHT, INK
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Canvas, Divider, Label
from game.ui.widgets.scrolling import ScrollArea

_WAYS = (
    (N_("Select a card"), N_("Click it, or sweep from the table across several"), "← → Space"),
    (N_("Clear the selection"), N_("Right-click"), "↓"),
    (N_("Play the selection"), N_("Drag it to the middle, or double-click"), "Enter"),
    (N_("Arrange your hand"), N_("Drag a card sideways"), "Shift ← →"),
    (N_("Set cards apart"), N_("Select them, then Group"), "G"),
    (N_("Select a group"), N_("Click the bar under it"), "Shift Space"),
    (N_("Pass, hint, sort"), N_("The buttons beside your hand"), "P H S"),
    (N_("Last trick, undo, redo"), N_("The buttons at the top left"), "T Z Y"),
    (N_("Reach any button"), "", "Tab"),
    (N_("Mute, full screen"), N_("Settings"), "M F11"),
)


class ControlsSheet(Modal):
    default_focus = "close"

    def modal_size(self) -> tuple[int, int]:
        return self.theme.text_px(860), self.theme.text_px(520)

    def build_modal(self, inner: Rect) -> None:
        theme = self.theme
        top, body, foot = rows(inner, [theme.heading.line_height, FILL, theme.control], theme.s)
        area = self.add(ScrollArea("ways", body))
        stack = Stack(area.content(theme))
        self.add(Label(Rect(stack.rect.x, top.y, top.w, top.h), _("Controls"), theme.heading))
        for purpose, mouse, keys in _WAYS:
            area.add(Divider(stack.take(theme.hairline)))
            row = stack.take(theme.text_px(38))
            left, middle, right = columns(row, [0.62, FILL, theme.text_px(140)], theme.s)
            area.add(Label(left, _(purpose), theme.strong.tinted(GOLD_LIGHT)))
            area.add(Label(middle, _(mouse), theme.body, wrap=True))
            area.add(Canvas(right, partial(self._draw_keys, keys.split())))
        close = columns(foot, [FILL, theme.px(140)])[1]
        self.add(Button("close", close, _("Close"), self.back, "primary"))

    def _draw_keys(self, keys: list[str], surface: Surface, rect: Rect) -> None:
        theme, x = self.theme, rect.x
        style, side = theme.strong.tinted(INK).sized(theme.text_px(13)), theme.text_px(26)
        for key in keys:
            cap = Rect(x, rect.centery - side // 2, 0, side)
            cap.w = max(side, text.width(key, style) + theme.m)
            paint.rounded(surface, cap.move(0, theme.px(2)), GOLD_DARK, theme.px(5))
            paint.rounded(surface, cap, EGGSHELL, theme.px(5))
            text.draw_text(surface, key, style, cap, "center")
            x = cap.right + theme.px(6)
