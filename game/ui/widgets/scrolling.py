"""Widgets that are given a rectangle, for pages that do not yet list theirs."""

from collections.abc import Callable
from typing import TypeVar

from pygame import Rect, Surface

from game.ui.theme import Theme
from game.ui.widgets import scroll
from game.ui.widgets.base import Role, Widget, clipped
from game.ui.widgets.picture import Decoration

__all__ = ["clipped"]
AnyWidget = TypeVar("AnyWidget", bound=Widget)


class _Loose(Widget):
    @property
    def role(self) -> Role:
        return "layout"


class ScrollArea(scroll.Scroll):
    def __init__(self, name: str, rect: Rect) -> None:
        super().__init__(name)
        self.rect = Rect(rect)
        self._held: list[Widget] = []
        self._content = _Loose()  # type: ignore[assignment]
        self._content.children, self.children = self._held, [self._content]

    @property
    def view(self) -> Rect:
        return self.rect

    def place(self, rect: Rect) -> None:
        self.rect = Rect(rect)

    def content(self, theme: Theme) -> Rect:
        edge = theme.xs
        x, y, width, height = self.rect
        return Rect(x + edge, y + edge, width - edge - theme.px(14), height - 2 * edge)

    def add(self, widget: AnyWidget) -> AnyWidget:
        widget.attach(self.scene, self)
        widget.place(widget.rect)
        self._held.append(widget)
        return widget

    def settle(self) -> None:
        self.extent = max((child.rect.bottom for child in self._held), default=0) - self.rect.y
        if self.limit:
            self.extent += self.theme.xs
        super().settle()

    def scroll_to(self, offset: int) -> bool:
        return bool(self.extent) and super().scroll_to(offset)


class VirtualList(scroll.VirtualList):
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
        def row(index: int) -> Widget:
            return Decoration(lambda surface, rect: paint_row(surface, rect, index))

        super().__init__(name, "", count, row_height, row, on_activate, on_select, selected)
        self.rect = Rect(rect)

    @property
    def row_height(self) -> int:
        return int(self._row_units)
