"""Controls that hold a value: a switch, one of several, or a level."""

from collections.abc import Callable, Sequence
from typing import Generic, Self, TypeVar

from pygame import Event, Rect, Surface

from game.ui import paint, text
from game.ui.display import Position
from game.ui.icons import icon
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.theme import (
    EGGSHELL,
    GOLD,
    GOLD_DARK,
    GOLD_LIGHT,
    INK,
    MUTED,
    PANEL_LIGHT,
    WELL,
    Style,
    Theme,
    mix,
)
from game.ui.tween import lerp
from game.ui.widgets.base import SIDEWAYS, Control, Role
from game.ui.widgets.button import DISABLED_INK

Value = TypeVar("Value")
_SPENT = (92, 62, 48)  # an arrow that leads nowhere


def draw_well(surface: Surface, rect: Rect, theme: Theme, glow: float) -> None:
    """The sunken ground of a control that holds a value."""
    edge = mix((104, 70, 42), GOLD, round(glow * 4) / 5)
    paint.rounded(surface, rect, WELL, theme.radius, edge, theme.hairline)


class Toggle(Control):
    """A label with a switch at its right. A tick shows that it is on."""

    shrinks = True

    def __init__(
        self,
        ident: str,
        text: str,
        value: bool,
        on_change: Callable[[bool], object],
        *,
        enabled: bool = True,
        note: str = "",
    ) -> None:
        super().__init__(ident, enabled)
        self.text, self.note, self.value, self.on_change = text, note, value, on_change
        self._slide = float(value)

    @property
    def role(self) -> Role:
        return "toggle"

    @property
    def description(self) -> str:
        return self.note or super().description

    @property
    def checked(self) -> bool:
        return self.value

    def default_name(self) -> str:
        return self.text

    def measure_width(self) -> int:
        words = max(text.width(self.text, self._style), text.width(self.note, self.theme.caption))
        return words + self._switch_width()

    def measure_height(self, width: int) -> int:
        return max(self.theme.control, sum(self._heights(width - self._switch_width())))

    def adopt(self, old: Self) -> None:
        super().adopt(old)
        self._slide = old._slide

    def update(self, dt: float) -> None:
        super().update(dt)
        self._slide = self._ease(self._slide, float(self.value), dt)

    def activate(self) -> None:
        self.value = not self.value
        self._fire(lambda: self.on_change(self.value))

    def draw(self, surface: Surface) -> None:
        theme = self.theme
        label, right = columns(self.rect, [FILL, self._switch_width()])
        ink = mix(EGGSHELL, GOLD_LIGHT, round(self.glow)) if self.enabled else DISABLED_INK
        heights = self._heights(label.w)
        top, below = rows(centred(label, label.w, sum(heights)).clip(label), [heights[0], FILL])
        if self.text:
            top = top.clip(label)
            text.draw_text(surface, self.text, self._style.tinted(ink), top, wrap=True)
        if self.note:
            text.draw_text(surface, self.note, theme.caption, below, valign="top", wrap=True)
        track = Rect(0, 0, theme.px(46), theme.px(24)).move_to(midright=right.midright)
        lit = mix(WELL, GOLD if self.enabled else GOLD_DARK, round(self._slide * 4) / 4)
        edge = mix(GOLD_DARK, GOLD_LIGHT, round(self.glow * 4) / 4)
        paint.rounded(surface, track, lit, track.h, edge, theme.hairline)
        half = track.h / 2
        centre = (lerp(track.x + half, track.right - half, self._slide), track.y + half)
        paint.disc(surface, centre, half - theme.px(3), INK if self.value else MUTED)
        if self.value:
            tick = icon("check", theme.px(13), GOLD_LIGHT)
            surface.blit(tick, tick.get_rect(center=centre))

    @property
    def _style(self) -> Style:
        return self.theme.strong if self.note else self.theme.body

    def _switch_width(self) -> int:
        return self.theme.px(46) + (self.theme.s if self.text else 0)

    def _heights(self, room: int) -> list[int]:
        lines = ((self.text, self._style), (self.note, self.theme.caption))
        return [text.height(words, style, room) if words else 0 for words, style in lines]


class OneOf(Control, Generic[Value]):
    """A control that holds one of several labelled values."""

    def __init__(
        self,
        ident: str,
        name: str,
        options: Sequence[tuple[Value, str]],
        value: Value,
        on_change: Callable[[Value], object],
        *,
        enabled: bool = True,
    ) -> None:
        super().__init__(ident, enabled)
        self.options, self.value, self.on_change = options, value, on_change
        self.named(name)

    @property
    def role(self) -> Role:
        return "choice"

    @property
    def value_text(self) -> str:
        return self.options[self.index][1] if self.index >= 0 else ""

    @property
    def index(self) -> int:
        """Which option is chosen; -1 if the value is none of them."""
        return next((n for n, option in enumerate(self.options) if option[0] == self.value), -1)

    def activate(self) -> None:
        if self.options:
            self.choose((self.index + 1) % len(self.options))

    def key(self, event: Event) -> bool:
        if event.key not in SIDEWAYS:
            return super().key(event)
        self.choose(self.index + SIDEWAYS[event.key])
        return True

    def choose(self, index: int) -> None:
        """Take that option, if there is one."""
        if 0 <= index < len(self.options) and index != self.index:
            self.value = self.options[index][0]
            self._fire(lambda: self.on_change(self.value))

    def _widest_label(self) -> int:
        return max((text.width(label, self.theme.strong) for _v, label in self.options), default=0)


class Segmented(OneOf[Value]):
    """All the options side by side, with the chosen one lit."""

    _pointed = -1

    def measure_width(self) -> int:
        return (self._widest_label() + self.theme.xl) * len(self.options)

    def cells(self) -> list[Rect]:
        """Where each option is: equal cells, unless a long label needs more than its share."""
        theme, room = self.theme, inset(self.rect, self.theme.px(3))
        needs = [float(text.width(label, theme.strong) + theme.l) for _v, label in self.options]
        return columns(room, len(needs) if max(needs, default=0) * len(needs) <= room.w else needs)

    def adopt(self, old: Self) -> None:
        super().adopt(old)
        self._pointed = old._pointed

    def hover(self, position: Position) -> None:
        if (pointed := self._index_at(position)) != self._pointed:
            self._pointed = pointed
            self.invalidate()

    def click(self, position: Position) -> None:
        self.choose(self._index_at(position))

    def draw(self, surface: Surface) -> None:
        theme = self.theme
        draw_well(surface, self.rect, theme, self.glow)
        radius = theme.radius - theme.px(3)
        for number, cell in enumerate(self.cells()):
            style = theme.body.tinted(EGGSHELL if self.enabled else DISABLED_INK)
            if number == self.index:
                top, bottom = (GOLD_LIGHT, GOLD) if self.enabled else (MUTED, DISABLED_INK)
                paint.rounded(surface, cell, top, radius, to=bottom)
                style = theme.strong.tinted(INK)
            elif self.hovered and number == self._pointed:
                paint.rounded(surface, cell, PANEL_LIGHT, radius)
            if number and self.index not in (number - 1, number):
                rule = Rect(cell.x, cell.y + cell.h // 4, theme.hairline, cell.h // 2)
                paint.rounded(surface, rule, (*GOLD, 70), 0)
            label = self.options[number][1]
            text.draw_text(surface, label, style, inset(cell, theme.px(3), 0), "center")

    def _index_at(self, position: Position) -> int:
        return sum(cell.right <= position[0] for cell in self.cells()[:-1])


class Tabs(Segmented[Value]):
    """Options that are pages, with a bar under the open one."""

    @property
    def role(self) -> Role:
        return "tabs"

    def draw(self, surface: Surface) -> None:
        theme, foot = self.theme, self.rect.bottom
        line = Rect(self.rect.x, foot - theme.hairline, self.rect.w, theme.hairline)
        paint.rounded(surface, line, (*GOLD, 80), 0)
        for number, cell in enumerate(self.cells()):
            style = theme.strong.tinted(MUTED)
            if number == self.index:
                style = theme.strong.tinted(GOLD_LIGHT)
                bar = Rect(cell.x, foot - theme.px(3), cell.w, theme.px(3))
                paint.rounded(surface, bar, GOLD, bar.h)
            elif self.hovered and number == self._pointed:
                style = theme.strong
                paint.rounded(surface, cell, (*GOLD, 22), theme.radius)
            text.draw_text(surface, self.options[number][1], style, cell, "center")


class Stepper(OneOf[Value]):
    """One option at a time, between two arrows."""

    shrinks = True

    def measure_width(self) -> int:
        return self._widest_label() + 2 * self.theme.px(36)

    def click(self, position: Position) -> None:
        if position[0] < self.rect.x + self.rect.w // 3:
            self.choose(self.index - 1)
        elif position[0] > self.rect.right - self.rect.w // 3:
            self.choose(self.index + 1)
        else:
            self.activate()

    def draw(self, surface: Surface) -> None:
        theme, index = self.theme, self.index
        draw_well(surface, self.rect, theme, self.glow)
        left, middle, right = columns(self.rect, [theme.px(30), FILL, theme.px(30)])
        arrows = (("back", left, index > 0), ("next", right, index < len(self.options) - 1))
        for name, place, live in arrows:
            arrow = icon(name, theme.px(18), GOLD if live and self.enabled else _SPENT)
            surface.blit(arrow, arrow.get_rect(center=place.center))
        if index >= 0:
            style = theme.strong.tinted(EGGSHELL if self.enabled else DISABLED_INK)
            text.draw_text(surface, self.options[index][1], style, middle, "center", elide=True)


class Slider(Control):
    """A level from 0 to 1, in `steps` equal steps."""

    def __init__(
        self,
        ident: str,
        name: str,
        value: float,
        on_change: Callable[[float], object],
        steps: int = 20,
    ) -> None:
        super().__init__(ident)
        self.value, self.on_change, self.steps = value, on_change, max(1, steps)
        self.named(name)

    @property
    def role(self) -> Role:
        return "slider"

    @property
    def value_text(self) -> str:
        return f"{self.value:.0%}"

    def measure_width(self) -> int:
        return self.theme.span(200)

    def press(self, position: Position, clicks: int) -> None:
        self.drag(position)

    def drag(self, position: Position) -> None:
        track = self._track()
        self.set((position[0] - track.x) / max(1, track.w))

    def key(self, event: Event) -> bool:
        if event.key in SIDEWAYS:
            self.set(self.value + SIDEWAYS[event.key] / self.steps)
        return event.key in SIDEWAYS

    def draw(self, surface: Surface) -> None:
        theme, track = self.theme, self._track()
        paint.rounded(surface, track, WELL, track.h, GOLD_DARK, theme.hairline)
        filled = Rect(track.topleft, (round(track.w * self.value), track.h))
        paint.rounded(surface, filled, GOLD, track.h)
        radius, centre = theme.px(9 + 1.5 * self.glow), (filled.right, track.y + track.h / 2)
        paint.disc(surface, centre, radius + theme.px(1.5), INK)
        paint.disc(surface, centre, radius, GOLD_LIGHT)

    def _track(self) -> Rect:
        return centred(self.rect, self.rect.w - 2 * self.theme.m, self.theme.px(7))

    def set(self, value: float) -> None:
        """Go to the step that is nearest to `value`."""
        value = round(min(max(value, 0.0), 1.0) * self.steps) / self.steps
        if value != self.value:
            self.value = value
            self.scene.refresh()
            self.on_change(value)
