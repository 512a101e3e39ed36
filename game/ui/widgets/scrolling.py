"""Content that is taller than its room: any widgets, or a list of any length."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Self, TypeVar

import pygame
from pygame import Event, Rect, Surface

from game.ui import paint
from game.ui.display import Position
from game.ui.theme import GOLD, GOLD_DARK, WELL, Theme, mix
from game.ui.widgets.base import Control, Widget
from game.ui.widgets.buttons import draw_plate

AnyWidget = TypeVar("AnyWidget", bound=Widget)
_LINES = {pygame.K_UP: -1, pygame.K_DOWN: 1}
_PAGES = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_ENDS = {pygame.K_HOME: -1, pygame.K_END: 1}


@contextmanager
def clipped(surface: Surface, rect: Rect) -> Iterator[None]:
    """Draw only inside `rect` for the length of a `with` block."""
    before = surface.get_clip()
    surface.set_clip(before.clip(rect))
    try:
        yield
    finally:
        surface.set_clip(before)


class Scroller(Control):
    """A window on something tall, with a bar that can be dragged."""

    keeps_focus = True

    def __init__(self, name: str, rect: Rect) -> None:
        super().__init__(name, rect)
        self.offset = 0
        self.extent = 0  # the height of the content
        self._grip: int | None = None  # where on the thumb the pointer holds it

    @property
    def limit(self) -> int:
        """The greatest offset."""
        return max(0, self.extent - self.rect.h)

    def adopt(self, old: Self) -> None:
        super().adopt(old)
        self.offset, self._grip = old.offset, old._grip

    def scroll_to(self, offset: int) -> bool:
        """Show the content from `offset` down. False if it could not move."""
        before, self.offset = self.offset, min(max(offset, 0), self.limit)
        if self.offset != before:
            self.invalidate()
        return self.offset != before

    def scroll_lines(self, lines: float) -> bool:
        """Scroll down, or up if negative. False if it could not move."""
        return self.scroll_to(self.offset + round(lines * self.theme.px(48)))

    def reveal(self, rect: Rect) -> None:
        """Scroll as little as brings `rect` into view."""
        below, above = rect.bottom - self.rect.bottom, self.rect.y - rect.y
        self.scroll_to(self.offset + (-above if above > 0 else min(max(below, 0), -above)))

    def press(self, position: Position, clicks: int) -> None:
        self._grip = None
        if self.limit and position[0] >= self.rect.right - self.theme.m:
            thumb = self._thumb()
            on_thumb = thumb.y <= position[1] < thumb.bottom
            self._grip = position[1] - thumb.y if on_thumb else thumb.h // 2
            self.drag(position)

    def drag(self, position: Position) -> None:
        if self._grip is not None:
            travel = max(1, self.rect.h - self._thumb().h)
            self.scroll_to(round((position[1] - self._grip - self.rect.y) / travel * self.limit))

    def key(self, event: Event) -> bool:
        if event.key in _LINES:
            return self.scroll_lines(_LINES[event.key])
        step = (
            _PAGES.get(event.key, 0) * self.rect.h * 7 // 8 + _ENDS.get(event.key, 0) * self.limit
        )
        return self.scroll_to(self.offset + step)

    def _thumb(self) -> Rect:
        width = self.theme.px(6)
        height = max(self.theme.xl, self.rect.h * self.rect.h // self.extent)
        y = self.rect.y + (self.rect.h - height) * self.offset // self.limit
        return Rect(self.rect.right - width, y, width, height)

    def _draw_bar(self, surface: Surface) -> None:
        if self.limit:
            thumb = self._thumb()
            paint.rounded(surface, Rect(thumb.x, self.rect.y, thumb.w, self.rect.h), WELL, thumb.w)
            paint.rounded(surface, thumb, mix(GOLD_DARK, GOLD, 0.5), thumb.w)


class ScrollArea(Scroller):
    """Holds widgets that were laid out as if nothing were scrolled."""

    def __init__(self, name: str, rect: Rect) -> None:
        super().__init__(name, rect)
        self._children: list[Widget] = []
        self._shift = 0

    @property
    def children(self) -> Sequence[Widget]:
        return self._children

    @property
    def focusable(self) -> bool:
        """Only when it must be: otherwise it follows the focus among its controls."""
        controls = (child for child in self._children if isinstance(child, Control))
        return self.limit > 0 and not any(control.focusable for control in controls)

    def content(self, theme: Theme) -> Rect:
        """Where to lay widgets out: clear of the bar, with room for focus rings."""
        edge = theme.xs
        x, y, width, height = self.rect
        return Rect(x + edge, y + edge, width - edge - theme.px(14), height - 2 * edge)

    def add(self, widget: AnyWidget) -> AnyWidget:
        """Put `widget` in the area."""
        widget.area = self
        self._children.append(widget)
        return widget

    def settle(self) -> None:
        bottom = max((child.rect.bottom for child in self._children), default=0)
        self.extent = bottom - self.rect.y
        if self.limit:
            self.extent += self.theme.xs
        self.scroll_to(self.offset)

    def update(self, dt: float) -> None:
        """It does not light up under the pointer, so there is nothing to redraw."""

    def scroll_to(self, offset: int) -> bool:
        moved = super().scroll_to(offset)
        if self.extent:
            for child in self._children:
                child.rect.y += self._shift - self.offset
            self._shift = self.offset
        return moved

    def draw(self, surface: Surface) -> None:
        with clipped(surface, self.rect):
            shown = surface.get_clip()
            for child in self._children:
                if child.reach.colliderect(shown):
                    child.draw(surface)
        self._draw_bar(surface)


class VirtualList(Scroller):
    """Rows of one height, of which only those in view are painted.

    A click or Enter activates a row. With `on_select`, a click only selects, and a double
    click activates.
    """

    def __init__(
        self,
        name: str,
        rect: Rect,
        count: int,
        row_height: int,
        paint_row: Callable[[Surface, Rect, int], object],
        on_activate: Callable[[int], object],
        on_select: Callable[[int], object] | None = None,
        selected: int | None = None,
    ) -> None:
        super().__init__(name, rect)
        self.count, self.row_height, self.selected = count, row_height, selected
        self.on_activate, self.on_select = on_activate, on_select
        self.extent = count * row_height
        self._paint_row = paint_row
        self._pointed: int | None = None
        self._clicks = 1
        self._follow = selected is not None

    @property
    def focusable(self) -> bool:
        return self.count > 0

    def row_rect(self, index: int) -> Rect:
        """Where a row is now, which may be out of view."""
        width = self.rect.w - (self.theme.px(14) if self.limit else 0)
        y = self.rect.y + index * self.row_height - self.offset
        return Rect(self.rect.x, y, width, self.row_height - self.theme.xs)

    def adopt(self, old: Self) -> None:
        super().adopt(old)
        self._pointed, self._clicks = old._pointed, old._clicks
        self._follow &= (self.selected, self.rect.h) != (old.selected, old.rect.h)
        if self.selected is None and self.on_select is None and (old.selected or 0) < self.count:
            self.selected = old.selected

    def settle(self) -> None:
        self.scroll_to(self.offset)
        if self._follow and self.selected is not None:
            self.reveal(self.row_rect(self.selected))

    def hover(self, position: Position) -> None:
        if (pointed := self._index_at(position)) != self._pointed:
            self._pointed = pointed
            self.invalidate()

    def press(self, position: Position, clicks: int) -> None:
        super().press(position, clicks)
        self._clicks = clicks

    def click(self, position: Position) -> None:
        index = self._index_at(position)
        if index is not None and self._grip is None:
            self._select(index)
            if self.on_select is None or self._clicks > 1:
                self.activate()

    def activate(self) -> None:
        index = self.selected or 0
        if index < self.count:
            self._fire(lambda: self.on_activate(index))

    def key(self, event: Event) -> bool:
        page = max(1, self.rect.h // self.row_height)
        step = _LINES.get(event.key, 0) + _PAGES.get(event.key, 0) * page
        step += _ENDS.get(event.key, 0) * self.count
        if not step or not self.count:
            return Control.key(self, event)
        before = -1 if self.selected is None else self.selected
        index = min(max(before + step, 0), self.count - 1)
        self._select(index)
        return index != before

    def draw(self, surface: Surface) -> None:
        first = self.offset // self.row_height
        last = min(self.count, (self.offset + self.rect.h) // self.row_height + 1)
        marked = self.on_select is not None or (self.focused and self.scene.app.keyboard)
        with clipped(surface, self.rect):
            for index in range(first, last):
                row = self.row_rect(index)
                if row.colliderect(surface.get_clip()):
                    glow = float(self.hovered and index == self._pointed)
                    draw_plate(surface, row, self.theme, glow, marked and index == self.selected)
                    self._paint_row(surface, row, index)
        self._draw_bar(surface)

    def _index_at(self, position: Position) -> int | None:
        index = (position[1] - self.rect.y + self.offset) // self.row_height
        return index if 0 <= index < self.count and position[0] < self.row_rect(0).right else None

    def _select(self, index: int) -> None:
        changed, self.selected = index != self.selected, index
        self.reveal(self.row_rect(index))
        self.invalidate()
        if changed and self.on_select:
            self.scene.refresh()
            self.on_select(index)
