"""How a season has gone: the ladder of divisions, and a line of places from deal to deal."""

from functools import partial
from itertools import pairwise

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
    position,
    table_deals,
)
from game.league.words import division_name, ordinal
from game.scenes.league.standings import zone_at
from game.storage.league import Season
from game.ui import art, paint
from game.ui.avatars import seat_picture
from game.ui.layout import inset
from game.ui.theme import GOLD_DARK, GOLD_LIGHT, MUTED, WELL, mix
from game.ui.widgets import Canvas, Column, Label, Picture, ProgressBar, Row, Widget


def ladder(division: int) -> Widget:
    """The divisions' emblems from the lowest, with that one lit."""

    def rung(number: int) -> Widget:
        emblem = Picture(partial(art.ornament, DIVISIONS[number].emblem), 30, aspect=None)
        ground = partial(paint.plate, selected=number == division)
        return Column(emblem.sized(height=30), padding=4, ground=ground).sized(42, 38)

    return Row(*map(rung, range(len(DIVISIONS))), gap=3).named(division_name(division))


def placement_steps(season: Season) -> Widget:
    """What each division asks of a placement, the highest first, with the one reached lit."""

    def step(number: int, asked: int) -> Widget:
        name, own = division_name(number), own_points(season)
        terms = _("{n} league points").format(n=asked) if asked else _("Any score")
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


class Course(Canvas):
    """The person's place after each deal, and the rival's, over the zones of the table."""

    def __init__(self, season: Season, own: Seat, rival: Seat) -> None:
        self._season, played = season, min(len(season.deals), table_deals(season))
        players = (season.rival, rival), (ME, own)
        self._lines = [
            (seat, [position(season, player, after) for after in range(1, played + 1)])
            for player, seat in players
        ]
        places = ", ".join(map(ordinal, self._lines[-1][1][ROUND - 1 :: ROUND]))
        name = places and _("Your place after each round: {places}").format(places=places)
        super().__init__(self._draw, name)

    def _draw(self, surface: Surface, rect: Rect) -> None:
        theme, season = self.theme, self._season
        paint.rounded(surface, rect, WELL, theme.px(6))
        plot, size = inset(rect, theme.px(14), theme.px(8)), len(season.members) + 1
        band, step = plot.h / size, plot.w / (table_deals(season) - 1)
        for place in range(size):
            if ink := zone_at(season, place + 1)[1]:
                top, bottom = (round(plot.y + band * n) for n in (place, place + 1))
                pygame.draw.rect(surface, mix(WELL, ink, 0.17), (rect.x, top, rect.w, bottom - top))
        for deal in range(ROUND, table_deals(season), ROUND):
            x = round(plot.x + step * (deal - 0.5))
            pygame.draw.line(surface, mix(WELL, GOLD_DARK, 0.4), (x, rect.y), (x, rect.bottom - 1))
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
