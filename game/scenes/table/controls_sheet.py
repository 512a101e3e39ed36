"""Every way of playing, by mouse and by keys, side by side."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.i18n.language import N_, _
from game.ui import paint
from game.ui.dialog import Modal, button_row
from game.ui.theme import EGGSHELL, GOLD_DARK, GOLD_LIGHT, INK, Theme
from game.ui.widgets import Button, Child, Column, Divider, Heading, Label, Row, Scroll

_WAYS = (
    (N_("Select a card"), N_("Click it, or sweep from the table across several"), "← → Space"),
    (N_("Clear the selection"), N_("Right-click"), "↓"),
    (N_("Play the selection"), N_("Drag it to the middle, or double-click"), "Enter"),
    (N_("Arrange your hand"), N_("Drag a card sideways"), "Shift ← →"),
    (N_("Set cards apart"), N_("Select them, then Group"), "G"),
    (N_("Select a group"), N_("Click the bar under it"), "Shift Space"),
    (N_("Pass, hint, sort"), N_("The buttons beside your hand"), "P H S"),
    (N_("Last trick, undo, redo"), N_("The buttons at the top left"), "T Z Y"),
    (N_("An opponent’s habit"), N_("Click their face"), "I"),
    (N_("Reach any button"), "", "Tab"),
    (N_("Mute, full screen"), N_("Settings"), "M F11"),
)


class ControlsSheet(Modal):
    default_focus = "close"
    width = 860

    def content(self) -> Sequence[Child]:
        rows = (widget for way in _WAYS for widget in (Divider(), _row(*way)))
        close = Button("close", _("Close"), self.back, "primary")
        return [Heading(_("Controls")), Scroll("ways", *rows, gap=2), button_row(close)]


def _row(purpose: str, mouse: str, keys: str) -> Row:
    caps = (
        Column(Label(key, "strong", INK, size=13), padding=(7, 3), ground=_draw_key_cap)
        for key in keys.split()
    )
    return Row(
        Label(_(purpose), "strong", GOLD_LIGHT).grow(0.62),
        Label(_(mouse)).grow(),
        Column(Row(*caps, gap=6), justify="center").sized(160),
    )


def _draw_key_cap(surface: Surface, cap: Rect, theme: Theme) -> None:
    paint.rounded(surface, cap.move(0, theme.px(2)), GOLD_DARK, theme.px(5))
    paint.rounded(surface, cap, EGGSHELL, theme.px(5))
