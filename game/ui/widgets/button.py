"""Things to click."""

from collections.abc import Callable
from typing import Literal

from pygame import Rect, Surface

from game.ui import paint, text
from game.ui.icons import icon as icon_picture
from game.ui.layout import inset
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
    mix,
)
from game.ui.widgets.base import Child, Control, Role
from game.ui.widgets.containers import Column, Padding, Side

Kind = Literal["normal", "primary", "quiet", "danger"]

# Top and bottom of the plate, its edge, and its lettering.
_LOOKS: dict[str, tuple[Colour, Colour, Colour, Colour]] = {
    "normal": ((88, 38, 33), (56, 24, 22), GOLD_DARK, EGGSHELL),
    "primary": ((250, 222, 146), (218, 164, 62), (255, 240, 196), INK),
    "danger": (RED_BRIGHT, RED, (214, 104, 84), EGGSHELL),
    "disabled": (mix(PANEL, PANEL_LIGHT, 0.3), PANEL, (78, 54, 44), (164, 144, 128)),
}
DISABLED_INK = _LOOKS["disabled"][3]


class Button(Control):
    """A plate with a word, an icon or both. Given `selected`, it is one of a set of choices."""

    def __init__(
        self,
        ident: str,
        text: str,
        on_click: Callable[[], object],
        kind: Kind = "normal",
        icon: str | None = None,
        *,
        selected: bool | None = None,
        style: Style | None = None,
        enabled: bool = True,
        tooltip: str = "",
    ) -> None:
        super().__init__(ident, enabled)
        self.text, self.on_click, self.kind, self.icon = text, on_click, kind, icon
        self.selected, self.style, self.tooltip = selected, style, tooltip

    @property
    def role(self) -> Role:
        return "button" if self.selected is None else "radio"

    @property
    def checked(self) -> bool | None:
        return self.selected

    def default_name(self) -> str:
        return self.text or self.tooltip

    def measure_width(self) -> int:
        theme, style = self.theme, self.style or self.theme.strong
        if not self.text:
            return theme.control
        margin = theme.m if self.kind == "quiet" else theme.l
        return text.width(self.text, style) + 2 * margin + (theme.text_px(26) if self.icon else 0)

    def wanted_width(self) -> int:
        """A width that was asked for is only the least, as a translation may be longer."""
        return max(super().wanted_width(), self.measure_width() if self.text else 0)

    def activate(self) -> None:
        self._fire(self.on_click)

    def draw(self, surface: Surface) -> None:
        rect = self.rect.move(0, self.theme.px(1.5) if self.pressed else 0)
        self._draw_label(surface, rect, self._draw_ground(surface, rect))

    def _draw_ground(self, surface: Surface, rect: Rect) -> Colour:
        """Draw the plate, and return the colour that reads well on it."""
        theme, glow = self.theme, round(self.glow * 4) / 4
        if self.selected:
            paint.plate(surface, rect, theme, glow, selected=True)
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
    """A button with only an icon. Its tooltip says what it does, and is its name."""

    def __init__(
        self,
        ident: str,
        icon: str,
        on_click: Callable[[], object],
        tooltip: str,
        kind: Kind = "normal",
        *,
        selected: bool | None = None,
        enabled: bool = True,
    ) -> None:
        super().__init__(
            ident, "", on_click, kind, icon, selected=selected, enabled=enabled, tooltip=tooltip
        )


class Tile(Control):
    """A clickable plate that holds a column of labels and pictures, whose words are its name.

    Given `selected`, it is one of a set of choices.
    """

    shrinks = True

    def __init__(
        self,
        ident: str,
        on_click: Callable[[], object],
        *children: Child,
        gap: float = 0,
        padding: Padding = 8,
        justify: Side = "center",
        selected: bool | None = None,
        enabled: bool = True,
        tooltip: str = "",
    ) -> None:
        super().__init__(ident, enabled)
        self.on_click, self.selected, self.tooltip = on_click, selected, tooltip
        self._content = Column(*children, gap=gap, padding=padding, justify=justify)
        self.children = [self._content]

    @property
    def role(self) -> Role:
        return "button" if self.selected is None else "radio"

    @property
    def checked(self) -> bool | None:
        return self.selected

    def default_name(self) -> str:
        return self._content.words() or self.tooltip

    @property
    def fills(self) -> bool:
        return True

    def measure_width(self) -> int:
        return self._content.wanted_width()

    def measure_height(self, width: int) -> int:
        return self._content.wanted_height(width)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self._content.place(rect)

    def activate(self) -> None:
        self._fire(self.on_click)

    def draw(self, surface: Surface) -> None:
        glow = 0.0 if self.pressed else self.glow
        paint.plate(surface, self.rect, self.theme, glow, bool(self.selected))
        super().draw(surface)
