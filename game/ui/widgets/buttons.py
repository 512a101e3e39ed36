"""Things to click."""

from collections.abc import Callable
from typing import Literal

from pygame import Rect, Surface

from game.ui import paint, text
from game.ui.icons import icon as icon_picture
from game.ui.layout import FILL, columns, inset
from game.ui.theme import (
    EGGSHELL,
    GOLD,
    GOLD_DARK,
    GOLD_LIGHT,
    INK,
    PANEL,
    PANEL_LIGHT,
    RED,
    RED_BRIGHT,
    Colour,
    Style,
    Theme,
    mix,
)
from game.ui.widgets.base import Control, Painter
from game.ui.widgets.labels import draw_heading_and_note

Kind = Literal["normal", "primary", "quiet", "danger"]

# Top and bottom of the plate, its edge, and its lettering.
_LOOKS: dict[str, tuple[Colour, Colour, Colour, Colour]] = {
    "normal": ((88, 38, 33), (56, 24, 22), GOLD_DARK, EGGSHELL),
    "primary": ((250, 222, 146), (218, 164, 62), (255, 240, 196), INK),
    "danger": (RED_BRIGHT, RED, (214, 104, 84), EGGSHELL),
    "disabled": (mix(PANEL, PANEL_LIGHT, 0.3), PANEL, (78, 54, 44), (164, 144, 128)),
}
DISABLED_INK = _LOOKS["disabled"][3]


def button_width(theme: Theme, label: str, icon: bool = False) -> int:
    """The width at which a button shows `label` comfortably."""
    return text.width(label, theme.strong) + 2 * theme.l + (theme.text_px(26) if icon else 0)


def draw_plate(
    surface: Surface, rect: Rect, theme: Theme, glow: float = 0.0, selected: bool = False
) -> None:
    """The flat plate under a tile or a row of a list."""
    glow = round(glow * 4) / 4  # few shades, so that few plates are cached
    if selected:
        top = mix(RED, RED_BRIGHT, 0.3 * glow)
        paint.rounded(surface, rect, top, theme.radius, GOLD, theme.px(2), mix(RED, INK, 0.35))
    else:
        fill = mix(mix(PANEL, PANEL_LIGHT, 0.8), (98, 46, 38), glow * 0.7)
        edge = mix((96, 60, 42), GOLD, glow * 0.8)
        paint.rounded(surface, rect, fill, theme.radius, edge, theme.hairline)


class Button(Control):
    """A plate with a word, an icon or both."""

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
        super().__init__(name, rect, enabled)
        self.text, self.on_click, self.kind, self.icon = text, on_click, kind, icon
        self.selected, self.style, self.tooltip = selected, style, tooltip

    def activate(self) -> None:
        self._fire(self.on_click)

    def draw(self, surface: Surface) -> None:
        rect = self.rect.move(0, self.theme.px(1.5) if self.pressed else 0)
        self._draw_label(surface, rect, self._draw_ground(surface, rect))

    def _draw_ground(self, surface: Surface, rect: Rect) -> Colour:
        """Draw the plate, and return the colour that reads well on it."""
        theme, glow = self.theme, round(self.glow * 4) / 4
        if self.selected:
            draw_plate(surface, rect, theme, glow, selected=True)
            return GOLD_LIGHT
        if self.kind == "quiet":
            if glow:
                paint.rounded(surface, rect, (*INK, int(110 * glow)), theme.radius, (*GOLD, 90))
            return mix(GOLD_LIGHT, EGGSHELL, glow) if self.enabled else DISABLED_INK
        top, bottom, edge, ink = _LOOKS[self.kind if self.enabled else "disabled"]
        if self.pressed:
            top = bottom
        elif self.enabled:
            paint.shadow(surface, rect, theme.radius, theme.px(5))
        light = (255, 250, 225) if self.kind == "primary" else (190, 84, 58)
        top, bottom = mix(top, light, 0.3 * glow), mix(bottom, light, 0.22 * glow)
        edge = mix(edge, GOLD_LIGHT, 0.7 * glow)
        paint.rounded(surface, rect, top, theme.radius, edge, theme.hairline, bottom)
        return ink

    def _draw_label(self, surface: Surface, rect: Rect, ink: Colour) -> None:
        style = (self.style or self.theme.strong).tinted(ink)
        room = inset(rect, self.theme.s, 0) if self.text else rect
        if self.icon:
            side = min(round(style.size * (1.25 if self.text else 1.4)), rect.h)
            lead = side + self.theme.px(7) if self.text else side
            left = room.x + max(0, room.w - lead - text.width(self.text, style)) // 2
            tint = GOLD if ink == EGGSHELL and self.kind == "normal" else ink
            surface.blit(icon_picture(self.icon, side, tint), (left, rect.centery - side // 2))
            room = Rect(left + lead, rect.y, room.right - left - lead, rect.h)
        if self.text:
            text.draw_text(surface, self.text, style, room, "left" if self.icon else "center")


class IconButton(Button):
    """A button with only an icon; its tooltip says what it does."""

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


class Tile(Control):
    """A clickable plate whose content is drawn by `paint(surface, rect)`."""

    def __init__(
        self,
        name: str,
        rect: Rect,
        on_click: Callable[[], object],
        paint: Painter | None = None,
        selected: bool = False,
        enabled: bool = True,
    ) -> None:
        super().__init__(name, rect, enabled)
        self.on_click, self.selected = on_click, selected
        self._paint = paint

    def activate(self) -> None:
        self._fire(self.on_click)

    def draw(self, surface: Surface) -> None:
        rect = self.rect.move(0, self.theme.px(1) if self.pressed else 0)
        draw_plate(surface, rect, self.theme, self.glow, self.selected)
        if self._paint:
            self._paint(surface, rect)


class Choice(Tile):
    """A tile with an icon, a heading and a line or two about it."""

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
        super().__init__(name, rect, on_click, self._draw_content, enabled=enabled)
        self.title, self.detail, self.icon = title, detail, icon

    def _draw_content(self, surface: Surface, rect: Rect) -> None:
        theme = self.theme
        room = inset(rect, theme.m, theme.xs)
        side = min(theme.px(26), room.h)
        left, words = columns(room, [side, FILL], theme.m)
        picture = icon_picture(self.icon, side, GOLD if self.enabled else DISABLED_INK)
        surface.blit(picture, picture.get_rect(center=left.center))
        ink = EGGSHELL if self.enabled else DISABLED_INK
        draw_heading_and_note(surface, words, theme, self.title, self.detail, ink)
