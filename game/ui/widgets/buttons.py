"""Widgets that are given a rectangle, for pages that do not yet list theirs."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.ui import text
from game.ui.paint import plate as draw_plate
from game.ui.theme import EGGSHELL, GOLD, Style, Theme
from game.ui.widgets import button
from game.ui.widgets.base import Painter
from game.ui.widgets.button import DISABLED_INK, Kind
from game.ui.widgets.containers import Row
from game.ui.widgets.label import with_note
from game.ui.widgets.picture import Icon

__all__ = ["DISABLED_INK", "Kind", "draw_plate"]


def button_width(theme: Theme, label: str, icon: bool = False) -> int:
    return text.width(label, theme.strong) + 2 * theme.l + (theme.text_px(26) if icon else 0)


class Button(button.Button):
    def __init__(
        self,
        name: str,
        rect: Rect,
        text: str,
        on_click: Callable[[], object],
        kind: Kind = "normal",
        icon: str | None = None,
        selected: bool = False,
        style: Style | None = None,
        enabled: bool = True,
        tooltip: str = "",
    ) -> None:
        super().__init__(
            name,
            text,
            on_click,
            kind,
            icon,
            selected=selected or None,
            style=style,
            enabled=enabled,
            tooltip=tooltip,
        )
        self.rect = Rect(rect)


class IconButton(Button):
    def __init__(
        self,
        name: str,
        rect: Rect,
        icon: str,
        on_click: Callable[[], object],
        tooltip: str = "",
        kind: Kind = "normal",
        selected: bool = False,
        enabled: bool = True,
    ) -> None:
        super().__init__(name, rect, "", on_click, kind, icon, selected, None, enabled, tooltip)


class Tile(button.Tile):
    def __init__(
        self,
        name: str,
        rect: Rect,
        on_click: Callable[[], object],
        paint: Painter | None = None,
        selected: bool = False,
        enabled: bool = True,
    ) -> None:
        super().__init__(name, on_click, selected=selected or None, enabled=enabled)
        self.rect, self._paint = Rect(rect), paint

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        if self._paint:
            self._paint(surface, self.rect)


class Choice(button.Tile):
    def __init__(
        self,
        name: str,
        rect: Rect,
        title: str,
        detail: str,
        on_click: Callable[[], object],
        icon: str,
        enabled: bool = True,
    ) -> None:
        words = with_note(title, detail, EGGSHELL if enabled else DISABLED_INK).grow()
        row = Row(Icon(icon, 26, GOLD if enabled else DISABLED_INK), words, gap=12)
        super().__init__(name, on_click, row, padding=(12, 2), enabled=enabled)
        self.rect = Rect(rect)
