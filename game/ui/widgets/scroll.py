"""Content that is taller than its room: any widgets, or a list of any length."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Self

import pygame
from pygame import Event, Rect, Surface

from game.ui import paint
from game.ui.display import Position
from game.ui.theme import GOLD, GOLD_DARK, WELL, mix
from game.ui.widgets.base import Child, Control, Owner, Role, Viewport, Widget, clipped
from game.ui.widgets.containers import Column

_LINES = {pygame.K_UP: -1, pygame.K_DOWN: 1}
_PAGES = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_ENDS = {pygame.K_HOME: -1, pygame.K_END: 1}


class Scroller(Control):
    """A window on something tall, with a bar that can be dragged. It fades where there is more."""

    keeps_focus = shrinks = True
    share = 1.0

    def __init__(self, ident: str) -> None:
        super().__init__(ident)
        self.offset = 0
        self.extent = 0  # the height of the content
        self._grip: int | None = None  # where on the thumb the pointer holds it

    @property
    def fills(self) -> bool:
        return True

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
        """Scroll as little as brings `rect` into view, and clear of the fades if there is room."""
        rect = rect.inflate(0, max(0, min(2 * self._fade_height(), self.rect.h - rect.h)))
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

    def _fade_height(self) -> int:
        return min(self.theme.text_px(26), self.rect.h // 5)

    @contextmanager
    def _showing(self, surface: Surface, view: Rect) -> Iterator[None]:
        """What is drawn inside keeps to `view`, and fades towards an edge that hides some of it."""
        above, below = (
            min(n, self._fade_height()) for n in (self.offset, self.limit - self.offset)
        )
        with (
            clipped(surface, view),
            paint.fading(surface, view.move_to(h=above), downwards=False),
            paint.fading(surface, Rect(view.x, view.bottom - below, view.w, below), downwards=True),
        ):
            yield

    def _bar_width(self) -> int:
        """The room that the content leaves for the bar."""
        return self.theme.px(14) if self.limit else 0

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


class Scroll(Scroller):
    """A column that scrolls when it is taller than its room. It grows unless told otherwise."""

    def __init__(self, ident: str, *children: Child, gap: float = 8) -> None:
        super().__init__(ident)
        self._content = Column(*children, gap=gap)
        self.children = [self._content]
        self._shift = 0  # how far the content's rectangles have been moved up

    @property
    def role(self) -> Role:
        return "scroll"

    def default_name(self) -> str:
        return next(filter(None, (widget.name for widget in self._content.walk())), "")

    @property
    def view(self) -> Rect:
        """Where the content shows. It is a little larger than `rect`, for focus rings."""
        return self.rect.inflate(2 * self.theme.xs, 2 * self.theme.xs)

    @property
    def focusable(self) -> bool:
        """Only if it holds no controls. Otherwise it follows the focus among them."""
        controls = (each for each in self._content.walk() if isinstance(each, Control))
        return self.limit > 0 and not any(control.focusable for control in controls)

    def attach(self, scene: Owner, area: Viewport | None = None) -> None:
        self.scene, self.area = scene, area
        self._content.attach(scene, self)

    def measure_width(self) -> int:
        return self._content.wanted_width()

    def measure_height(self, width: int) -> int:
        return self._content.wanted_height(width)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self.extent = self.measure_height(rect.w)
        if 0 < self.limit <= self.theme.xs:  # So little shows in the view's margin, with no bar.
            self._content.place(rect.move_to(h=self.extent))
            self.extent = rect.h
            return
        width = rect.w - self._bar_width()
        self.extent = self.measure_height(width)
        self._content.place(Rect(rect.topleft, (width, max(self.extent, rect.h))))

    def settle(self) -> None:
        self.scroll_to(self.offset)

    def update(self, dt: float) -> None:
        """It does not light up under the pointer, so there is nothing to redraw."""

    def scroll_to(self, offset: int) -> bool:
        moved = super().scroll_to(offset)
        if self._shift != self.offset:
            self._content.move(self._shift - self.offset)
            self._shift = self.offset
        return moved

    def draw(self, surface: Surface) -> None:
        with self._showing(surface, self.view):
            self._content.draw(surface)
        self._draw_bar(surface)


class VirtualList(Scroller):
    """Rows of one height, of which `make_row` is asked only for those in view.

    A click or Enter activates a row. With `on_select`, a click only selects, and a double
    click activates. `row_height` is in design units, and grows with the text.
    """

    def __init__(
        self,
        ident: str,
        name: str,
        count: int,
        row_height: float,
        make_row: Callable[[int], Widget],
        on_activate: Callable[[int], object],
        on_select: Callable[[int], object] | None = None,
        selected: int | None = None,
    ) -> None:
        super().__init__(ident)
        self.count, self.selected = count, selected
        self.on_activate, self.on_select = on_activate, on_select
        self._row_units, self._make_row = row_height, make_row
        self._rows: dict[int, Widget] = {}
        self._pointed: int | None = None
        self._clicks = 1
        self._follow = selected is not None
        self.named(name)

    @property
    def role(self) -> Role:
        return "list"

    @property
    def value_text(self) -> str:
        index = self.selected
        return self.row(index).words() if index is not None and 0 <= index < self.count else ""

    @property
    def focusable(self) -> bool:
        return self.count > 0

    @property
    def row_height(self) -> int:
        return self.theme.text_px(self._row_units)

    def measure_height(self, width: int) -> int:
        return self.count * self.row_height

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self.extent = self.measure_height(rect.w)

    def in_view(self) -> range:
        """The indices of the rows that show."""
        last = (self.offset + self.rect.h) // self.row_height
        return range(self.offset // self.row_height, min(self.count, last + 1))

    def row(self, index: int) -> Widget:
        """That row's widget, placed where the row is now."""
        rect = self.row_rect(index)
        if index not in self._rows:
            shown = self.in_view()
            self._rows = {number: row for number, row in self._rows.items() if number in shown}
            self._rows[index] = self._make_row(index)
            self._rows[index].attach(self.scene)
            self._rows[index].place(rect)
        row = self._rows[index]
        if row.rect.y != rect.y:
            row.move(rect.y - row.rect.y)
        return row

    def row_rect(self, index: int) -> Rect:
        """Where a row is now, which may be out of view."""
        y = self.rect.y + index * self.row_height - self.offset
        width = self.rect.w - self._bar_width()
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
            self.select(index)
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
        self.select(index)
        return index != before

    def draw(self, surface: Surface) -> None:
        marked = self.on_select is not None or (self.focused and self.scene.app.keyboard)
        with self._showing(surface, self.rect):
            for index in self.in_view():
                row = self.row_rect(index)
                if row.colliderect(surface.get_clip()):
                    glow = float(self.hovered and index == self._pointed)
                    paint.plate(surface, row, self.theme, glow, marked and index == self.selected)
                    self.row(index).draw(surface)
        self._draw_bar(surface)

    def _index_at(self, position: Position) -> int | None:
        index = (position[1] - self.rect.y + self.offset) // self.row_height
        return index if 0 <= index < self.count and position[0] < self.row_rect(0).right else None

    def select(self, index: int) -> None:
        """Mark that row, and scroll it into view."""
        changed, self.selected = index != self.selected, index
        self.reveal(self.row_rect(index))
        self.invalidate()
        if changed and self.on_select:
            self.scene.refresh()
            self.on_select(index)
