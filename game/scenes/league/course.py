"""How a season has gone: the ladder of divisions, and a line of places from deal to deal."""

from functools import partial
from itertools import groupby, pairwise

import pygame
from pygame import Rect, Surface

from game.engine.record import Seat
from game.i18n.language import _
from game.league.divisions import DIVISIONS
from game.league.season import (
    ME,
    ROUND,
    next_division,
    own_points,
    placing_points,
    shown_places,
    table_deals,
)
from game.league.words import division_name, league_points, ordinal
from game.scenes.league.standings import zone_at
from game.storage.league import Season
from game.ui import art, paint, text
from game.ui.avatars import seat_picture
from game.ui.layout import FILL, columns, inset, rows
from game.ui.paintings import cropped
from game.ui.text import draw_text
from game.ui.theme import GOLD_DARK, GOLD_LIGHT, MUTED, WELL, mix
from game.ui.widgets import Canvas, Column, Label, Picture, ProgressBar, Row, Widget


def ladder(division: int) -> Widget:
    """The divisions from the lowest, with that one lit."""

    def rung(number: int) -> Widget:
        emblem = Picture(partial(art.ornament, DIVISIONS[number].emblem), 22, aspect=None)
        ink = GOLD_LIGHT if number == division else MUTED
        name = Label(division_name(number), "caption", ink, align="center", lines=1, size=11)
        ground = partial(paint.plate, selected=number == division)
        plate = Column(emblem.sized(height=20), name, gap=0, padding=(4, 3), ground=ground)
        return plate.grow(1 if number else 1.3)

    return Row(*map(rung, range(len(DIVISIONS))), gap=3).read_as(division_name(division))


def placement_steps(season: Season) -> Widget:
    """What each division asks of a placement, the highest first, with the one reached lit."""

    def step(number: int, asked: int) -> Widget:
        name, own = division_name(number), own_points(season)
        terms = league_points(asked) if asked else _("Any score")
        words = Row(Label(name, "strong", lines=1).grow(), Label(terms, size=14, lines=1))
        emblem = Picture(partial(art.ornament, DIVISIONS[number].emblem), 40, aspect=None)
        return Row(
            emblem.sized(40, 44),
            Column(words, bool(asked) and ProgressBar(own / max(1, asked), name), gap=5).grow(),
            gap=12,
            padding=(12, 4),
            ground=partial(paint.plate, selected=number == next_division(season)),
        ).grow()

    steps = [step(number, asked) for number, asked in enumerate(placing_points(season))]
    return Column(*reversed(steps), gap=5)


def place_picture(season: Season) -> str:
    return f"journey/pictures/{DIVISIONS[season.division].picture}"


class Course(Canvas):
    """The person's place after each deal, and the rival's, over the zones of the table."""

    def __init__(self, season: Season, own: Seat, rival: Seat) -> None:
        self._season, played = season, min(len(season.deals), table_deals(season))
        players = (season.rival, rival), (ME, own)
        tables = [shown_places(season, after) for after in range(1, played + 1)]
        self._lines = [(seat, [places[player] for places in tables]) for player, seat in players]
        places = ", ".join(map(ordinal, self._lines[-1][1][ROUND - 1 :: ROUND]))
        name = places and _("Your place after each round: {places}").format(places=places)
        super().__init__(self._draw, name)

    def _draw(self, surface: Surface, rect: Rect) -> None:
        theme, season = self.theme, self._season
        style, size = theme.caption.sized(theme.span(11)), len(season.members) + 1
        line, deals = style.line_height, table_deals(season)
        surface.blit(cropped(place_picture(season), rect.size, theme.radius), rect)
        paint.rounded(surface, rect, (*WELL, 222), theme.radius, GOLD_DARK, theme.hairline)
        title, middle, foot = rows(inset(rect, theme.m, theme.xs), [line, FILL, line], theme.xs)
        draw_text(surface, _("Your place after each deal"), style.tinted(GOLD_LIGHT), title)
        marks, area = columns(middle, [text.width(ordinal(size), style), FILL], theme.s)
        plot = inset(area, theme.px(10), 0)
        band, step = plot.h / size, plot.w / (deals - 1)
        draw_text(surface, ordinal(1), style, marks, "right", "top")
        draw_text(surface, ordinal(size), style, marks, "right", "bottom")
        paint.rounded(surface, area, (*WELL, 120), 0)
        for (zone, ink), run in groupby(range(size), lambda n: zone_at(season, n + 1)):
            if ink:
                within = list(run)
                strip = Rect(area.x, area.y + band * within[0], area.w, band * len(within))
                paint.rounded(surface, strip, mix(WELL, ink, 0.24), 0)
                words = Rect(0, 0, area.w - theme.px(48), line).move_to(center=strip.center)
                draw_text(surface, zone, style.tinted(ink), words.clamp(area), "right")
        for first in range(0, deals, ROUND):
            x = round(plot.x + step * (first - 0.5))
            if first:
                pygame.draw.line(surface, mix(WELL, GOLD_DARK, 0.5), (x, area.y), (x, area.bottom))
            name = _("Round {n}").format(n=first // ROUND + 1)
            draw_text(surface, name, style, Rect(x, foot.y, step * ROUND, line), "center")
        for seat, places in self._lines:
            points = [
                (plot.x + step * n, plot.y + band * (at - 0.5)) for n, at in enumerate(places)
            ]
            ink, width = (mix(WELL, MUTED, 0.5), 1) if seat.bot else (GOLD_LIGHT, theme.px(2))
            for start, end in pairwise(points):
                pygame.draw.aaline(surface, ink, start, end, width)
            for end in points[-1:]:
                face = seat_picture(self.scene.app, seat, theme.px(20))
                surface.blit(face, face.get_rect(center=end).clamp(rect))
