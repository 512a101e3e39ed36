"""A field's results as cards that turn over one by one, and gather with those that scored the same.

Each score has a tray, and the best is on the left.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from math import ceil, cos, pi
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.record import Seat
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.ui import art, paint, text
from game.ui.avatars import name_within, seat_picture
from game.ui.display import Display
from game.ui.layout import FILL, centred, inset, rows
from game.ui.text import draw_text
from game.ui.theme import EGGSHELL, GOLD, GOLD_LIGHT, INK, RED, points_colour
from game.ui.tween import approach, ease_in_out

_BACK, _WIDEST = (44, 76), 128  # design units
_GAP, _RIM, _HEAD, _NAME = 6, 4, 40, 22
_FIRST, _EACH, _SUSPENSE, _FLIGHT, _SETTLE = 0.9, 0.42, 0.7, 0.5, 0.5  # seconds


class ResultCard(NamedTuple):
    seat: Seat
    points: int
    place: int
    tag: str = ""
    """What marks this member out, such as being the rival."""


class _Layout(NamedTuple):
    """Of the cards that have begun to turn."""

    face: tuple[int, int]
    groups: list[list[int]]
    places: dict[int, Rect]


class Room:
    """Card 0 is the person's. The others are face down until `turn_over` gives their results."""

    def __init__(self, app: Display, own: ResultCard, members: Sequence[Seat]) -> None:
        self._app, self._members = app, members
        self.cards = [own]
        self.landed = 0
        """How many members' cards have come to rest."""
        self._time = 0.0
        self._waiting_area = self._area = Rect()
        self._centres: dict[int, Vector2] = {}
        self._pictures: dict[int, Surface] = {}
        self._laid_out: tuple[object, _Layout] | None = None

    def place(self, waiting_area: Rect, area: Rect) -> None:
        if (waiting_area, area) != (self._waiting_area, self._area):
            self._waiting_area, self._area = waiting_area, area
            self._centres, self._pictures = {}, {}

    def turn_over(self, cards: Sequence[ResultCard]) -> None:
        self.cards += cards
        self._pictures = {}

    @property
    def is_done(self) -> bool:
        return self._time >= self._start(len(self._members)) + _FLIGHT + _SETTLE

    def finish(self) -> None:
        self._time, self.landed = float("inf"), len(self._members)

    def step(self, dt: float, on_landing: Callable[[int], object]) -> None:
        self._time += dt
        while self.landed < len(self._members) and self._flown(self.landed + 1) >= 1:
            self.landed += 1
            on_landing(self.landed)
        for number, rect in self.places().items():
            now = self._centres.get(number, Vector2(rect.center))
            x, y = (approach(a, b, 11, dt, 0.5) for a, b in zip(now, rect.center, strict=True))
            self._centres[number] = Vector2(x, y)

    def places(self) -> dict[int, Rect]:
        """Where each card that has begun to turn belongs, the best first."""
        return self._layout.places

    @property
    def _layout(self) -> _Layout:
        """It changes only with the room's size, or as another card begins to turn."""
        turned = [n for n in range(len(self.cards)) if not n or self._flown(n)]
        facts = self._area, self._app.theme.unit, len(self.cards), len(turned)
        if not self._laid_out or self._laid_out[0] != facts:
            self._laid_out = facts, self._lay_out(self._groups(turned))
        return self._laid_out[1]

    def _lay_out(self, groups: list[list[int]]) -> _Layout:
        px, (deep, (width, height)) = self._app.theme.px, self._shape()
        across, down = width + px(_RIM), height + px(_RIM)
        columns = [ceil(len(group) / deep) for group in groups]
        between = px(_RIM) + px(_GAP)
        left = self._area.centerx - (sum(columns) * across + len(groups) * between) // 2
        left += px(_RIM) + px(_GAP) // 2
        places = {}
        for step, (group, wide) in enumerate(zip(groups, columns, strict=True)):
            # Trays of one row step down. Deeper ones hang level, so the scores read across.
            spare = max(0, self._area.h - px(_HEAD) - ceil(len(group) / wide) * down)
            share = (step + 0.5) / len(groups) if deep == 1 else 0
            top = self._area.y + px(_HEAD) + round(spare * share)
            for index, number in enumerate(group):
                row, column = divmod(index, wide)
                short = max(0, (row + 1) * wide - len(group))
                x = left + column * across + short * across // 2
                places[number] = Rect(x, top + row * down, width, height)
            left += wide * across + between
        return _Layout((width, height), groups, places)

    def draw_trays(self, surface: Surface) -> None:
        """Each says its score once, for everyone on it."""
        theme, places = self._app.theme, self.places()
        if not self.is_done:
            places = {
                n: r.move_to(center=self._centres.get(n, r.center)) for n, r in places.items()
            }
        for group in self._layout.groups:
            if not (landed := [places[n] for n in group if n <= self.landed]):
                continue
            tray = landed[0].unionall(landed).inflate(2 * theme.px(_RIM), 2 * theme.px(_RIM))
            head = Rect(tray.x, tray.y - theme.px(_HEAD - _RIM), tray.w, theme.px(_HEAD))
            edge = GOLD if 0 in group else (*GOLD, 70)
            paint.rounded(surface, tray.union(head), (*INK, 226), theme.m, edge, theme.hairline)
            points = self.cards[group[0]].points
            figure = theme.title.sized(theme.px(26)).tinted(points_colour(points))
            draw_text(surface, points_text(points), figure, head, "center")

    def draw(self, surface: Surface) -> None:
        """While the cards are turning."""
        places, count = self.places(), len(self._members)
        back, face = Vector2(_BACK) * self._app.theme.unit, self._layout.face
        for number in range(count + 1):
            flown = self._flown(number) if number else 1.0
            centre = self._centres.get(number) or places.get(number, self._area).center
            start = self._waiting_centre(number)
            centre = start.lerp(centre, ease_in_out(flown))
            turn = cos(pi * min(1.0, flown * 1.6))
            picture = self._picture(number if turn <= 0 else -number)
            if flown < 1:
                width, height = back.lerp(face, flown) * (1 + 0.9 * flown * (1 - flown))
                size = max(1, round(width * abs(turn))), round(height)
                picture = pygame.transform.smoothscale(picture, size)
            surface.blit(picture, picture.get_rect(center=centre))

    def draw_face(self, number: int, surface: Surface, rect: Rect) -> None:
        """What stands on a card's plate."""
        theme, card = self._app.theme, self.cards[number]
        lead = card.points - self.cards[0].points
        mood = "happy" if lead > 0 else "sad" if lead < 0 else "neutral"
        small = theme.strong.sized(min(theme.px(14), round(rect.w * 0.19)))
        face, name = rows(inset(rect, theme.px(3), theme.px(4)), [FILL, theme.px(_NAME - 2)], 0)
        picture = seat_picture(self._app, card.seat, min(face.w, face.h), mood)
        surface.blit(picture, centred(face, *picture.size))
        words = name_within(card.seat.name, small, name.w) if number else _("You")
        ink = GOLD_LIGHT if card.tag or not number else EGGSHELL
        draw_text(surface, words, small.tinted(ink), name, "center", elide=True)
        if card.tag:
            style = small.sized(theme.px(10.5)).tinted(EGGSHELL)
            tag = Rect(0, 0, min(name.w, text.width(card.tag, style) + theme.m), style.line_height)
            tag.midbottom = face.midbottom
            paint.rounded(surface, tag, RED, tag.h // 2, GOLD, theme.hairline)
            draw_text(surface, card.tag, style, tag, "center", elide=True)

    def _groups(self, numbers: Iterable[int]) -> list[list[int]]:
        """Those cards' numbers, by score."""
        numbers = sorted(numbers, key=lambda n: -self.cards[n].points)
        return [list(same) for _points, same in groupby(numbers, lambda n: self.cards[n].points)]

    def _shape(self) -> tuple[int, tuple[int, int]]:
        """How many cards deep a tray may be, and their size: whichever gives the larger faces."""
        px, groups = self._app.theme.px, self._groups(range(len(self.cards)))

        def size(deep: int) -> tuple[int, int]:
            room = self._area.w - len(groups) * (px(_RIM) + px(_GAP))
            width = room // sum(ceil(len(group) / deep) for group in groups) - px(_RIM)
            width = min(width, px(_WIDEST))
            tallest = (self._area.h - px(_HEAD)) // deep - px(_RIM)
            return width, min(tallest, width + px(_NAME + 2))

        deep = max((1, 2), key=lambda deep: size(deep)[1])
        return deep, size(deep)

    def _start(self, number: int) -> float:
        """The last card is kept waiting a little longer."""
        return _FIRST + _EACH * (number - 1) + _SUSPENSE * (number == len(self._members))

    def _flown(self, number: int) -> float:
        return min(1.0, max(0.0, (self._time - self._start(number)) / _FLIGHT))

    def _waiting_centre(self, number: int) -> Vector2:
        step = self._app.theme.px(_BACK[0]) + self._app.theme.s
        offset = (number - (len(self._members) + 1) / 2) * step
        return Vector2(self._waiting_area.centerx + offset, self._waiting_area.centery)

    def _picture(self, number: int) -> Surface:
        """A card's face or, for a number below 0, its back."""
        if number not in self._pictures:
            theme = self._app.theme
            size = self._layout.face if number >= 0 else Vector2(_BACK) * 1.6 * theme.unit
            picture = Surface(size, pygame.SRCALPHA)
            rect = picture.get_rect()
            if number >= 0:
                paint.plate(picture, rect, theme, selected=not number)
                self.draw_face(number, picture, rect)
            else:
                back = art.card_back(self._app.settings.card_back, rect.w)
                picture.blit(pygame.transform.smoothscale(back, rect.size), rect)
                paint.disc(picture, rect.center, rect.w * 0.45, INK)
                face = seat_picture(self._app, self._members[-number - 1], round(rect.w * 0.86))
                picture.blit(face, centred(rect, *face.size))
                paint.rounded(picture, rect, None, theme.px(6), GOLD, theme.hairline)
            self._pictures[number] = picture
        return self._pictures[number]
