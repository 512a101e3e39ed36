"""Widgets that measure and place other widgets. Gaps and padding are in layout units."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Literal

from pygame import Rect, Surface

from game.ui import paint
from game.ui.layout import inset
from game.ui.theme import GOLD, Theme
from game.ui.widgets.base import Child, Role, Widget

Side = Literal["start", "center", "end"]
Alignment = Side | Literal["stretch"]
Padding = float | tuple[float, float]  # all round, or across and down
Ground = Callable[[Surface, Rect, Theme], object]

_ROOM_FOR_CORNERS = 12  # the padding that keeps a panel's contents clear of its gilt corners
_BEFORE = {"start": 0.0, "center": 0.5, "end": 1.0, "stretch": 0.5}  # share of the spare room


class Box(Widget):
    """Holds widgets inside its padding, over a `ground` if it is given one.

    `justify` places the children along a row or column when none of them grows, and `align`
    places each one across it.
    """

    shrinks = True
    align: Alignment = "stretch"

    def __init__(
        self,
        *children: Child,
        gap: float = 8,
        padding: Padding = 0,
        align: Alignment | None = None,
        justify: Side = "start",
        ground: Ground | None = None,
    ) -> None:
        super().__init__()
        self.children = [child for child in children if child]
        self.gap, self.justify, self.ground = gap, justify, ground
        self.align = align or self.align
        self._padding = padding if isinstance(padding, tuple) else (padding, padding)

    @property
    def role(self) -> Role:
        return "group" if self.name else "layout"

    @property
    def fills(self) -> bool:
        return self.ground is not None or any(child.fills for child in self.children)

    @property
    def margins(self) -> tuple[int, int]:
        """The padding in pixels, across and down."""
        return self.theme.span(self._padding[0]), self.theme.span(self._padding[1])

    @property
    def reach(self) -> Rect:
        margin = 2 * self.theme.xl
        return self.rect.inflate(margin, margin)

    def measure_width(self) -> int:
        return self._inner_width() + 2 * self.margins[0]

    def measure_height(self, width: int) -> int:
        across, down = self.margins
        return self._inner_height(max(0, width - 2 * across)) + 2 * down

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self._arrange(inset(rect, *self.margins))

    def draw(self, surface: Surface) -> None:
        if self.ground:
            self.ground(surface, self.rect, self.theme)
        super().draw(surface)

    def _inner_width(self) -> int:
        return max((child.wanted_width() for child in self.children), default=0)

    def _inner_height(self, width: int) -> int:
        raise NotImplementedError

    def _arrange(self, room: Rect) -> None:
        raise NotImplementedError

    def _gaps(self) -> int:
        return self.theme.span(self.gap) * max(0, len(self.children) - 1)

    def _length(self, wanted: Sequence[int]) -> int:
        """The length at which every child gets what it wants, those that grow included."""
        pairs = list(zip(self.children, wanted, strict=True))
        unit = max((size / child.share for child, size in pairs if child.share), default=0)
        return sum(ceil(child.share * unit) or size for child, size in pairs) + self._gaps()

    def _divide(self, length: int, wanted: Sequence[int], gives: Sequence[bool]) -> list[int]:
        """Each child's part of `length`. If that is too short, those that give are cut first."""
        shares = [child.share for child in self.children]
        sizes = [0 if share else size for share, size in zip(shares, wanted, strict=True)]
        room = max(0, length - self._gaps())
        if sum(sizes) > room:
            return _cut(_cut(sizes, gives, room), [True] * len(sizes), room)
        spare, unshared = room - sum(sizes), sum(shares)
        for number, child in enumerate(self.children):
            if child.share:
                most = spare if child.most is None else self.theme.span(child.most)
                sizes[number] = min(round(spare * child.share / unshared), most)
                spare, unshared = spare - sizes[number], unshared - child.share
        return sizes

    def _starts(self, start: int, length: int, sizes: Sequence[int]) -> list[int]:
        starts, gap = [], self.theme.span(self.gap)
        start += int((length - sum(sizes) - self._gaps()) * _BEFORE[self.justify])
        for size in sizes:
            starts.append(start)
            start += size + gap
        return starts


class Column(Box):
    """Children from the top down. Each is as wide as the column, unless it has its own width."""

    @property
    def fills(self) -> bool:
        return super().fills or any(child.share for child in self.children)

    def _inner_height(self, width: int) -> int:
        return self._length([c.wanted_height(self._width_of(c, width)) for c in self.children])

    def _arrange(self, room: Rect) -> None:
        children = self.children
        widths = [self._width_of(child, room.w) for child in children]
        wanted = [child.wanted_height(w) for child, w in zip(children, widths, strict=True)]
        heights = self._divide(room.h, wanted, [child.fills for child in children])
        tops = self._starts(room.y, room.h, heights)
        for child, y, width, height in zip(children, tops, widths, heights, strict=True):
            x = room.x + int((room.w - width) * _BEFORE[self.align])
            child.place(Rect(x, y, width, height))

    def _width_of(self, child: Widget, room: int) -> int:
        stretched = self.align == "stretch" and child.width is None
        return room if stretched else min(room, child.wanted_width())


class Row(Box):
    """Children from left to right. Each is centred in the row's height, unless it `fills`."""

    align: Alignment = "center"

    @property
    def fills(self) -> bool:
        return self.ground is not None or any(c.fills and c.height is None for c in self.children)

    def _inner_width(self) -> int:
        return self._length([child.wanted_width() for child in self.children])

    def _inner_height(self, width: int) -> int:
        pairs = zip(self.children, self._widths(width), strict=True)
        return max((child.wanted_height(own) for child, own in pairs), default=0)

    def _arrange(self, room: Rect) -> None:
        widths = self._widths(room.w)
        lefts = self._starts(room.x, room.w, widths)
        for child, x, width in zip(self.children, lefts, widths, strict=True):
            stretched = (child.fills or self.align == "stretch") and child.height is None
            height = room.h if stretched else min(room.h, child.wanted_height(width))
            y = room.y + int((room.h - height) * _BEFORE[self.align])
            child.place(Rect(x, y, width, height))

    def _widths(self, room: int) -> list[int]:
        wanted = [0 if child.share else child.wanted_width() for child in self.children]
        return self._divide(room, wanted, [c.shrinks and c.width is None for c in self.children])


class Grid(Column):
    """Cells of one size, `across` to a row, in reading order."""

    def __init__(self, *cells: Child, across: int, gap: float = 8) -> None:
        kept = [cell.grow() for cell in cells if cell]
        kept += [Spacer() for _missing in range(-len(kept) % across)]
        lines = (kept[first : first + across] for first in range(0, len(kept), across))
        super().__init__(*(Row(*line, gap=gap, align="stretch").grow() for line in lines), gap=gap)


class Layers(Box):
    """Children on top of one another, each in the whole rectangle."""

    def _inner_height(self, width: int) -> int:
        return max((child.wanted_height(width) for child in self.children), default=0)

    def _arrange(self, room: Rect) -> None:
        for child in self.children:
            child.place(room)


class Panel(Column):
    """A column on a lacquer panel."""

    def __init__(
        self,
        *children: Child,
        gap: float = 8,
        padding: Padding = (20, 16),
        align: Alignment | None = None,
        justify: Side = "start",
    ) -> None:
        super().__init__(
            *children, gap=gap, padding=padding, align=align, justify=justify, ground=self._paint
        )

    def _paint(self, surface: Surface, rect: Rect, theme: Theme) -> None:
        has_room = min(self._padding) >= _ROOM_FOR_CORNERS
        paint.panel(surface, rect, theme, self.scene.see_through, gilt=has_room)


class Spacer(Widget):
    """Empty room: so many layout units, or else all that is left."""

    def __init__(self, units: float | None = None) -> None:
        super().__init__()
        self.width = self.height = units
        self.share = float(units is None)


class Divider(Widget):
    """A faint gold line across a column, or with `upright`, down a row."""

    def __init__(self, upright: bool = False) -> None:
        super().__init__()
        self._upright = upright

    @property
    def fills(self) -> bool:
        return self._upright

    def measure_width(self) -> int:
        return self.theme.hairline

    def measure_height(self, width: int) -> int:
        return self.theme.hairline

    def draw(self, surface: Surface) -> None:
        paint.rounded(surface, self.rect, (*GOLD, 56), 0)


def corner(widget: Child, across: Side = "end", down: Side = "start") -> Column:
    """A layer that holds `widget` at its own size, by default at the top right."""
    return Column(widget, align=across, justify=down)


def _cut(sizes: Sequence[int], gives: Sequence[bool], room: int) -> list[int]:
    """Bring the total down to `room`, if possible, by capping the largest of those that give."""
    giving = sorted(size for size, give in zip(sizes, gives, strict=True) if give)
    left = max(0, room - sum(sizes) + sum(giving))
    for number, size in enumerate(giving):
        if size > (cap := left // (len(giving) - number)):
            return [
                min(each, cap) if give else each for each, give in zip(sizes, gives, strict=True)
            ]
        left -= size
    return list(sizes)
