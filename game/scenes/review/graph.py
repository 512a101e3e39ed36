"""The graph of a player's prospects. Clicking or dragging on it moves through the game."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from math import ceil

import pygame
from pygame import Rect, Surface

from game.ai.coach.grades import Grade
from game.i18n.language import _
from game.i18n.learn.chances import chance_text
from game.i18n.learn.grades import expected_points_text, grade_name, grade_sign
from game.i18n.numbers import percent_text, points_text
from game.ui import paint
from game.ui.display import Position
from game.ui.layout import inset
from game.ui.text import draw_text
from game.ui.theme import BAD, EGGSHELL, GOLD, GOLD_DARK, GOOD, INK, WELL, Colour, Style, mix
from game.ui.widgets import Canvas, Slider, Widget

GRADE_COLOURS: dict[Grade, Colour] = {
    Grade.BEST: GOOD,
    Grade.GOOD: (176, 206, 226),
    Grade.INACCURACY: (246, 220, 120),
    Grade.MISTAKE: (250, 176, 96),
    Grade.BLUNDER: BAD,
}
_SMOOTHING = 2
_SCALES = 10
"""The top of a graph of chances is a multiple of a tenth."""


def badge(grade: Grade, size: float, named: bool = False) -> Widget:
    """The grade's sign on a disc. It needs a name only where no word beside it gives the grade."""

    def draw(surface: Surface, rect: Rect) -> None:
        _draw_badge(surface, rect.center, min(rect.size) // 2, grade)

    return Canvas(draw, grade_name(grade) if named else "").sized(size, size)


def _draw_badge(surface: Surface, centre: tuple[int, int], radius: int, grade: Grade) -> None:
    paint.disc(surface, centre, radius, GRADE_COLOURS[grade])
    style = Style(round(radius * 1.2), "bold", INK)
    room = Rect(0, 0, 2 * radius, style.line_height)
    room.center = centre
    draw_text(surface, grade_sign(grade), style, room, "center")


class Graph(Slider):
    def __init__(
        self,
        curve: Mapping[int, float],
        grades: Mapping[int, Grade],
        position: int,
        last: int,
        go: Callable[[int], object],
        in_points: bool,
    ) -> None:
        """The curve is of expected points, or else of the chance of winning."""
        self.curve, self._grades, self._go, self._position = curve, grades, go, position
        self._title, last = _("Chance of going out first"), max(1, last)
        # A hand that never had much of a chance would otherwise lie flat along the floor.
        top = max(1, ceil(max(curve.values(), default=1) * _SCALES)) / _SCALES
        self._low, self._high = 0.0, top
        self._labels = percent_text(0), percent_text(top / 2), percent_text(top)
        if in_points:
            most = max(2, ceil(max(map(abs, curve.values()), default=0)))
            self._title, self._low, self._high = _("Points to expect"), -most, most
            self._labels = points_text(-most), "0", points_text(most)
        figure = expected_points_text if in_points else chance_text
        name = self._title
        if position in curve:
            name += f": {figure(curve[position])}"
        elif curve:  # There is a figure only at the seat's own turns.
            near = max((at for at in curve if at < position), default=min(curve))
            when = _("after move {n}").format(n=near) if near else _("at the deal")
            name += f": {figure(curve[near])} {when}"
        super().__init__("graph", name, position / last, lambda at: go(round(at * last)), last)

    def drag(self, position: Position) -> None:
        plot = self._plot()
        wanted = (position[0] - plot.x) / plot.w * self.steps
        marks = (at for at in self._grades if abs(self._point(at)[0] - position[0]) < self.theme.s)
        self._go(min(marks, key=lambda at: abs(at - wanted), default=round(wanted)))

    def draw(self, surface: Surface) -> None:
        theme, plot = self.theme, self._plot()
        paint.rounded(surface, self.rect, WELL, theme.radius, GOLD_DARK, theme.hairline)
        small = theme.caption.sized(theme.text_px(11.5))
        for share, words in zip((0.0, 0.5, 1.0), self._labels, strict=True):
            y = round(plot.bottom - share * plot.h)
            surface.fill(mix(WELL, GOLD, 0.2), (plot.x, y, plot.w, theme.hairline))
            label = Rect(self.rect.x, 0, plot.x - self.rect.x - theme.s, small.line_height)
            label.centery = y
            draw_text(surface, words, small, label, "right")
        points = tuple(map(self._point, self.curve))
        if len(points) > 1:
            local = tuple((x - self.rect.x, y - self.rect.y) for x, y in points)
            floor = self._height_of(0) - self.rect.y
            surface.blit(_line(local, self.rect.size, floor, theme.px(2)), self.rect)
        title = Rect(plot.x, self.rect.y + theme.px(3), plot.w, small.line_height)
        draw_text(surface, self._title, small, title)
        x = self._point(self._position)[0]
        surface.fill(EGGSHELL, (x - theme.hairline, plot.y, 2 * theme.hairline, plot.h))
        for at, grade in self._grades.items():
            if not grade.is_fault:
                paint.disc(surface, self._point(at), theme.px(4), GRADE_COLOURS[grade])
            else:
                _draw_badge(surface, self._point(at), theme.px(8), grade)

    def _plot(self) -> Rect:
        theme = self.theme
        room = inset(self.rect, theme.px(14), theme.px(11))
        left, top = theme.text_px(34), theme.text_px(14)
        return Rect(room.x + left, room.y + top, room.w - left, room.h - top)

    def _point(self, position: int) -> tuple[int, int]:
        plot, value = self._plot(), self.curve.get(position, 0.0)
        return round(plot.x + plot.w * position / self.steps), self._height_of(value)

    def _height_of(self, value: float) -> int:
        plot = self._plot()
        return round(plot.bottom - plot.h * (value - self._low) / (self._high - self._low))


@lru_cache(maxsize=1)
def _line(
    points: tuple[tuple[int, int], ...], size: tuple[int, int], floor: int, width: int
) -> Surface:
    """The curve and the area under it, drawn large and scaled down for smooth edges."""
    large = Surface((size[0] * _SMOOTHING, size[1] * _SMOOTHING), pygame.SRCALPHA)
    large.fill((*GOLD, 0))
    path = [(x * _SMOOTHING, y * _SMOOTHING) for x, y in points]
    base = [(path[-1][0], floor * _SMOOTHING), (path[0][0], floor * _SMOOTHING)]
    pygame.draw.polygon(large, (*GOLD, 52), path + base)
    pygame.draw.lines(large, GOLD, False, path, width * _SMOOTHING)
    return pygame.transform.smoothscale(large, size)
