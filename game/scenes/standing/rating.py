"""The rating page: the rank, the ladder of ranks, and the rating's course among the bots."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from game.characters import ratings
from game.engine.record import LEVELS
from game.i18n.language import _, ngettext
from game.i18n.names import level_name
from game.i18n.numbers import number_text
from game.i18n.standing import rank_name, rank_text
from game.scenes.history.charts import Line, Plot, round_ticks
from game.scenes.standing.badges import rank_medal
from game.standing.rating import RANKS, Rating
from game.ui import paint, text
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.scene import Scene
from game.ui.theme import EGGSHELL, GOLD, GOLD_LIGHT, GOOD, MUTED, PANEL, Theme, mix
from game.ui.widgets.labels import Canvas, Label, Panel, Picture
from game.ui.widgets.scrolling import clipped


def add_rating(scene: Scene, body: Rect, course: Sequence[Rating], abandoned: int) -> None:
    """`course` runs from before the first game to now."""
    theme, now = scene.theme, course[-1]
    top, ladder = rows(
        body, [FILL, theme.px(58) + 2 * theme.caption.line_height + theme.l], theme.m
    )
    left, right = columns(top, [theme.text_px(250), FILL], theme.m)
    _add_summary(scene, scene.add(Panel(left)).inner(theme), now)
    room = scene.add(Panel(right)).inner(theme)
    note = " ".join(_notes(now, abandoned))
    chart, foot = rows(room, [FILL, text.height(note, theme.caption, room.w)], theme.xs)
    scene.add(Canvas(chart, partial(_draw_chart, theme, course)))
    scene.add(Label(foot, note, theme.caption, wrap=True))
    _add_ladder(scene, inset(scene.add(Panel(ladder)).rect, theme.m, theme.px(10)), now.rank)


def _add_summary(scene: Scene, room: Rect, now: Rating) -> None:
    theme = scene.theme
    heights = [FILL, theme.heading.line_height, theme.display.line_height]
    medal, rank, figure, doubt = rows(room, [*heights, 3 * theme.caption.line_height], theme.xs)
    side = min(medal.h, theme.px(150))
    scene.add(Picture(medal, rank_medal(now.rank or 0, side, now.rank is not None)))
    scene.add(Label(rank, rank_text(now), theme.heading, "center"))
    value, words = "–", _("Finish a game without hints or undo, and your rating appears here.")
    if now.games:
        value = str(round(now.value))
        words = _("Give or take {margin}. The more you play, the surer it gets.")
    scene.add(Label(figure, value, theme.display.tinted(EGGSHELL), "center"))
    scene.add(Label(doubt, words.format(margin=now.margin), theme.caption, "center", wrap=True))


def _notes(now: Rating, abandoned: int) -> list[str]:
    counted = ngettext("{n} rated game.", "{n} rated games.", now.games)
    left = ngettext(
        "{n} that you left counts as lost, unless you finish it from History.",
        "{n} that you left count as lost, unless you finish them from History.",
        abandoned,
    )
    return [
        counted.format(n=number_text(now.games)),
        *[left.format(n=number_text(abandoned))] * bool(abandoned),
        _("Winning with poor cards counts for more, and losing with them costs less."),
        _("Games with a hint or an undo do not count."),
    ]


def _add_ladder(scene: Scene, room: Rect, own: int | None) -> None:
    small = scene.theme.caption
    for rank, cell in enumerate(columns(room, len(RANKS))):
        floor, games = RANKS[rank]
        terms = str(floor or f"< {RANKS[1][0]}")
        if games > RANKS[0][1]:
            terms += " · " + ngettext("{n} game", "{n} games", games).format(n=games)
        medal, name, figure = rows(cell, [FILL, small.line_height, small.line_height])
        reached = own is not None and rank <= own
        side = medal.h if rank == own else medal.h * 4 // 5
        scene.add(Picture(medal, rank_medal(rank, side, reached)))
        style = small._replace(weight="semibold", colour=GOLD_LIGHT if rank == own else MUTED)
        scene.add(Label(name, rank_name(rank), style, "center"))
        scene.add(Label(figure, terms, small, "center"))


def _draw_chart(theme: Theme, course: Sequence[Rating], surface: Surface, rect: Rect) -> None:
    """The line, its doubt as a band, and the levels of the bots to measure it against."""
    levels = {level_name(level): ratings()[level] for level in LEVELS}
    now = course[-1]
    values = [*levels.values(), *(round(rating.value) for rating in course)]
    values += [round(now.value) + sign * min(now.margin, 150) for sign in (-1, 1)]
    names = max(text.width(name, theme.caption) for name in levels)
    room = columns(rect, [FILL, names - theme.s])[0]
    plot = Plot(room, theme, max(now.games, 5), round_ticks(min(values), max(values)), str)
    edges = [[(r.games, r.value + sign * r.margin) for r in course] for sign in (1, -1)]
    if now.games:
        with clipped(surface, plot.area):
            band = [plot.at(point) for point in edges[0] + edges[1][::-1]]
            pygame.draw.polygon(surface, mix(PANEL, GOLD, 0.2), band)
    plot.draw_grid(surface, baseline=-1)
    _draw_levels(surface, plot, theme, levels)
    if now.games:
        plot.draw_line(surface, Line([(r.games, r.value) for r in course], GOLD))


def _draw_levels(surface: Surface, plot: Plot, theme: Theme, levels: dict[str, int]) -> None:
    style, area, free = theme.caption.tinted(GOOD), plot.area, plot.area.bottom + theme.l
    for name, value in sorted(levels.items(), key=lambda level: level[1]):
        y = round(plot.at((0, value))[1])
        for x in range(area.x, area.right, theme.px(10)):
            paint.rounded(surface, Rect(x, y, theme.px(5), theme.hairline), (*GOOD, 130), 0)
        label = centred(Rect(0, y, 0, 0), text.width(name, style), style.line_height)
        label.bottomleft = area.right + theme.s, min(label.bottom, free)  # clear of the one below
        text.draw_text(surface, name, style, label)
        free = label.y + theme.xs
