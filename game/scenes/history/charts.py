"""Line, column and bar charts. Each fills the rectangle it is given."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.i18n.numbers import number_text, percent_text
from game.ui import paint, text
from game.ui.layout import FILL, rows
from game.ui.theme import (
    EGGSHELL,
    GOLD,
    GOLD_DARK,
    PANEL,
    WELL,
    Colour,
    Theme,
    mix,
)
from game.ui.widgets import (
    Canvas,
    Column,
    Label,
    Row,
    Spacer,
    Widget,
    clipped,
)

Point = tuple[float, float]
_GRID = (*GOLD, 34)
_MOST_MARKERS = 24


class Series(NamedTuple):
    points: Sequence[Point]
    colour: Colour
    hollow: bool = False  # thinner, with open markers, so that lines differ by more than colour


class Plot:
    """A grid with its labels, on which lines are drawn."""

    def __init__(
        self,
        rect: Rect,
        theme: Theme,
        games: int,
        ticks: Sequence[int],
        label: Callable[[int], str],
    ) -> None:
        self._theme, self._games, self._ticks, self._label = theme, max(1, games), ticks, label
        gutter = max(text.width(label(tick), theme.caption) for tick in ticks) + theme.s
        room = Rect(rect.x + gutter, rect.y + theme.s, 0, 0)
        room.size = rect.right - theme.l - room.x, rect.h - theme.m - theme.caption.line_height
        self.area = room

    def at(self, point: Point) -> Point:
        low, high = self._ticks[0], self._ticks[-1]
        return (
            self.area.x + self.area.w * point[0] / self._games,
            self.area.bottom - self.area.h * (point[1] - low) / (high - low),
        )

    def draw_grid(self, surface: Surface, baseline: int) -> None:
        theme, area, style = self._theme, self.area, self._theme.caption
        for tick in self._ticks:
            y = round(self.at((0, tick))[1])
            ink = GOLD_DARK if tick == baseline else _GRID
            paint.rounded(surface, Rect(area.x, y, area.w, theme.hairline), ink, 0)
            label = text.render(self._label(tick), style)
            surface.blit(label, label.get_rect(midright=(area.x - theme.s, y)))
        for games in round_ticks(0, self._games):
            if games <= self._games:
                label = text.render(number_text(games), style)
                top = self.at((games, 0))[0], area.bottom + theme.xs
                surface.blit(label, label.get_rect(midtop=top))

    def shade(self, surface: Surface, line: Series, above: Colour, below: Colour) -> None:
        """Tint the area between a line and zero."""
        edge = [*line.points, (line.points[-1][0], 0), (line.points[0][0], 0)]
        zero = round(self.at((0, 0))[1])
        halves = rows(self.area, [zero - self.area.y, FILL])
        for half, colour in zip(halves, (above, below), strict=True):
            with clipped(surface, half):
                pygame.draw.polygon(surface, mix(PANEL, colour, 0.2), list(map(self.at, edge)))

    def draw_line(self, surface: Surface, line: Series) -> None:
        theme, spots = self._theme, list(map(self.at, line.points))
        width = theme.px(1.5 if line.hollow else 2.5)
        for start, end in pairwise(spots):
            pygame.draw.aaline(surface, line.colour, start, end, width)
            paint.disc(surface, end, width / 2, line.colour)
        for spot in spots if len(spots) <= _MOST_MARKERS else spots[-1:]:
            draw_marker(surface, spot, theme, line)


def round_ticks(low: int, high: int, most: int = 6) -> range:
    """Whole, round values that cover `low` to `high` in at most `most` steps or so."""
    rough = max(1.0, (high - low) / most)
    power = 10 ** int(math.log10(rough))
    step: int = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    return range(low // step * step, max(high, low + 1) + step, step)


def draw_marker(surface: Surface, centre: Point, theme: Theme, line: Series) -> None:
    paint.disc(surface, centre, theme.px(4.5), line.colour)
    if line.hollow:
        paint.disc(surface, centre, theme.px(2.5), PANEL)


def column_chart(theme: Theme, counts: dict[str, int]) -> Widget:
    """One column for each label, with its share above it. The first is lit."""
    total, tallest = max(1, sum(counts.values())), max(1, *counts.values())

    def column(label: str, count: int, top: Colour) -> Widget:
        share, line = percent_text(count / total), theme.strong.line_height + theme.xs

        def draw(surface: Surface, room: Rect) -> None:
            tall = max(theme.px(3), (room.h - line) * count // tallest)
            bar = Rect(0, 0, min(room.w, theme.px(46)), tall).move_to(midbottom=room.midbottom)
            paint.rounded(surface, bar, top, theme.px(5), to=mix(top, PANEL, 0.35))
            above = Rect(room.x, bar.y - line, room.w, line)
            text.draw_text(surface, share, theme.strong, above, "center", "top")

        name = Label(label, align="center", lines=1)
        games = Label(number_text(count), "caption", align="center", lines=1)
        whole = Column(Canvas(draw, share).grow(), Spacer(4), name, games, gap=0)
        return whole.read_as(f"{label}: {number_text(count)}, {share}").grow()

    tops = [GOLD, *[mix(GOLD, GOLD_DARK, 0.75)] * (len(counts) - 1)]
    return Row(*map(column, counts, counts.values(), tops), gap=4)


def draw_bar(surface: Surface, rect: Rect, parts: Sequence[tuple[float, Colour]]) -> None:
    """A track filled from the left with shares in those colours."""
    paint.rounded(surface, rect, WELL, rect.h)
    left = float(rect.x)
    for share, colour in parts:
        right = left + share * rect.w
        with clipped(surface, Rect(round(left), rect.y, round(right) - round(left), rect.h)):
            paint.rounded(surface, rect, colour, rect.h, to=mix(colour, PANEL, 0.22))
        left = right


def draw_par(surface: Surface, bar: Rect, theme: Theme, share: float) -> None:
    """A mark across a bar, at the share that chance alone would give."""
    tick = Rect(0, 0, theme.px(2), bar.h + theme.px(6))
    tick.center = bar.x + round(share * bar.w), bar.centery
    paint.rounded(surface, tick.inflate(2 * theme.hairline, 0), PANEL, 0)
    paint.rounded(surface, tick, EGGSHELL, 0)
