"""A field's results as cards that turn over one by one, and line up on either side of the person's.

The best is on the left, and a card stands higher the more it scored.
"""

from collections.abc import Callable, Sequence
from math import cos, pi
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.record import Seat
from game.i18n.language import _
from game.i18n.names import place_name
from game.i18n.numbers import points_text
from game.ui import art, paint
from game.ui.avatars import name_within, seat_picture
from game.ui.display import Display
from game.ui.layout import FILL, centred, inset, rows
from game.ui.text import draw_text
from game.ui.theme import EGGSHELL, GOLD, GOLD_LIGHT, INK, points_colour
from game.ui.tween import approach, ease_in_out, lerp

_CARD, _GAP, _WAITING = (70, 124), 5, 0.62
_FIRST, _EACH, _SUSPENSE, _FLIGHT, _SETTLE = 0.9, 0.42, 0.7, 0.5, 0.5  # seconds


class ResultCard(NamedTuple):
    seat: Seat
    points: int
    place: int
    is_rival: bool = False


class Room:
    """Card 0 is the person's. The others are face down until `turn_over` gives their results."""

    def __init__(self, app: Display, own: ResultCard, members: Sequence[Seat], seats: int) -> None:
        self._app, self._members, self._seats = app, members, seats
        self.cards = [own]
        self.landed = 0
        """How many members' cards have come to rest."""
        self._time = 0.0
        self._waiting_area = self._area = Rect()
        self._centres: dict[int, Vector2] = {}
        self._pictures: dict[int, Surface] = {}

    def place(self, waiting_area: Rect, area: Rect) -> None:
        if (waiting_area, area) != (self._waiting_area, self._area):
            self._waiting_area, self._area = waiting_area, area
            self._centres, self._pictures = {}, {}

    def turn_over(self, cards: Sequence[ResultCard]) -> None:
        self.cards += cards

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
        """Where each card that has begun to turn belongs, from left to right."""
        shown = [n for n in range(len(self.cards)) if n == 0 or self._flown(n) > 0]
        shown.sort(key=lambda n: (-self.cards[n].points, n))
        (width, height), gap = self._size, self._app.theme.px(_GAP)
        left = self._area.centerx - (len(shown) * (width + gap) - gap) // 2
        # One step for each different score, so that one huge loss does not flatten the rest.
        steps = sorted({self.cards[n].points for n in shown}, reverse=True)
        rise = min(self._app.theme.px(46), (self._area.h - height) / max(1, len(steps) - 1))
        top = self._area.centery - (height + rise * (len(steps) - 1)) / 2
        return {
            n: Rect(left + column * (width + gap), round(y), width, height)
            for column, n in enumerate(shown)
            for y in [top + rise * steps.index(self.cards[n].points)]
        }

    def draw_line(self, surface: Surface) -> None:
        """Level with the person's card: whoever stands above it did better."""
        own = (
            self.places()[0].centery if self.is_done else self._centres.get(0, self._area.center)[1]
        )
        theme, dash = self._app.theme, self._app.theme.s
        for x in range(self._area.x, self._area.right, 2 * dash):
            surface.fill(GOLD, Rect(x, round(own), dash, theme.hairline).clip(surface.get_clip()))

    def draw(self, surface: Surface) -> None:
        """While the cards are turning."""
        places, count = self.places(), len(self._members)
        for number in range(count + 1):
            flown = self._flown(number) if number else 1.0
            centre = self._centres.get(number) or places.get(number, self._area).center
            start = self._waiting_centre(number)
            centre = start.lerp(centre, ease_in_out(flown))
            scale = lerp(_WAITING, 1, flown) + 0.9 * flown * (1 - flown)
            turn = cos(pi * min(1.0, flown * 1.6))
            picture = self._picture(number if turn <= 0 else -number)
            if flown < 1:
                size = (
                    max(1, round(picture.width * scale * abs(turn))),
                    round(picture.height * scale),
                )
                picture = pygame.transform.smoothscale(picture, size)
            surface.blit(picture, picture.get_rect(center=centre))

    def draw_face(self, number: int, surface: Surface, rect: Rect) -> None:
        """What stands on a card's plate."""
        theme, card = self._app.theme, self.cards[number]
        lead = card.points - self.cards[0].points
        if card.is_rival:
            paint.rounded(surface, rect, None, theme.radius, GOLD, theme.hairline)
        mood = "happy" if lead > 0 else "sad" if lead < 0 else "neutral"
        small, large = theme.caption.sized(theme.px(11.5)), theme.title.sized(theme.px(23))
        heights = [FILL, small.line_height, large.line_height - theme.xs, small.line_height]
        face, name, points, place = rows(inset(rect, theme.px(3), theme.px(5)), heights, 0)
        picture = seat_picture(self._app, card.seat, min(face.w, face.h), mood)
        surface.blit(picture, centred(face, *picture.size))
        words = name_within(card.seat.name, small, name.w) if number else _("You")
        ink = GOLD_LIGHT if card.is_rival or not number else EGGSHELL
        draw_text(surface, words, small.tinted(ink), name, "center", elide=True)
        figure = large.tinted(points_colour(card.points))
        draw_text(surface, points_text(card.points), figure, inset(points, 0, -theme.xs), "center")
        draw_text(surface, place_name(card.place, self._seats), small, place, "center")

    @property
    def _size(self) -> tuple[int, int]:
        return self._app.theme.px(_CARD[0]), self._app.theme.px(_CARD[1])

    def _start(self, number: int) -> float:
        """The last card is kept waiting a little longer."""
        return _FIRST + _EACH * (number - 1) + _SUSPENSE * (number == len(self._members))

    def _flown(self, number: int) -> float:
        return min(1.0, max(0.0, (self._time - self._start(number)) / _FLIGHT))

    def _waiting_centre(self, number: int) -> Vector2:
        step = self._size[0] * _WAITING + self._app.theme.s
        offset = (number - (len(self._members) + 1) / 2) * step
        return Vector2(self._waiting_area.centerx + offset, self._waiting_area.centery)

    def _picture(self, number: int) -> Surface:
        """A card's face or, for a number below 0, its back."""
        if number not in self._pictures:
            theme, picture = self._app.theme, Surface(self._size, pygame.SRCALPHA)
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
