"""The menu's fan of cards. It is dealt after the first frame, and lifts under the pointer."""

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.cards import parse_cards
from game.ui import art, paint
from game.ui.display import Position
from game.ui.scene import Shell
from game.ui.tween import Tween, approach, ease_out_back

_CARDS = ("JS", "QD", "KC", "2H")
_SPREAD = 13.5  # degrees between neighbours
_WIDTH, _ARM, _LIFT, _RISE = 116, 290, 16, 50  # design units
_STAGGER, _ARRIVAL = 0.07, 0.45


class _FanCard:
    def __init__(self, number: int) -> None:
        self.card = parse_cards(_CARDS[number]).bit_length() - 1
        self.angle = (number - (len(_CARDS) - 1) / 2) * _SPREAD
        self.arrival = Tween(0, 1, _ARRIVAL, ease_out_back, delay=_STAGGER * number)
        self.lift = 0.0
        self.picture: Surface | None = None


class Fan:
    """Each card is turned once and then only moved."""

    def __init__(self, app: Shell) -> None:
        self._app = app
        self._cards = [_FanCard(number) for number in range(len(_CARDS))]
        self._pivot, self._unit = Vector2(), 1.0
        self._look: tuple[float, bool] | None = None
        self._pointed: _FanCard | None = None
        self._resting = False

    def place(self, centre: tuple[float, float]) -> None:
        self._unit = self._app.theme.unit
        self._pivot = Vector2(centre) + Vector2(0, self._px(_ARM - 10))
        look = (self._unit, self._app.settings.four_colour)
        if look != self._look:
            self._look = look
            self.put_away()

    def put_away(self) -> None:
        """Let go of the pictures; they are made again when next drawn."""
        self._pointed = None
        for card in self._cards:
            card.picture, card.lift = None, 0.0

    def follow(self, pointer: Position) -> None:
        """Note which card the pointer is on, going by where the cards rest."""
        width, height = art.card_size(self._px(_WIDTH))
        self._pointed, self._resting = None, False
        for card in self._cards:
            x, y = (pointer - self._pivot).rotate(-card.angle)
            if abs(x) < width / 2 and abs(y + self._px(_ARM)) < height / 2:
                self._pointed = card

    def update(self, dt: float) -> None:
        """Let time pass."""
        if self._resting:
            return
        self._resting = True
        still = self._app.settings.reduce_motion
        for card in self._cards:
            before, lift = self._bounds(card), float(card is self._pointed and not still)
            moved = card.arrival.step(dt) or card.lift != lift
            if still and dt:
                card.arrival.finish()
            card.lift = approach(card.lift, lift, 14, dt, snap=0.03)
            if moved:
                self._resting = False
                self._app.invalidate(before.union(self._bounds(card)))

    def draw(self, surface: Surface) -> None:
        """Draw the cards that have begun to arrive."""
        for card in self._cards:
            if card.arrival.value > 0:
                card.picture = card.picture or self._turned(card)
                card.picture.set_alpha(min(255, round(400 * card.arrival.value)))
                surface.blit(card.picture, card.picture.get_rect(center=self._bounds(card).center))

    def _px(self, units: float) -> int:
        return max(1, round(units * self._unit))

    def _bounds(self, card: _FanCard) -> Rect:
        arm = (_ARM + _LIFT * card.lift - _RISE * (1 - card.arrival.value)) * self._unit
        bounds = Rect(0, 0, self._px(_WIDTH * 2), self._px(_WIDTH * 2))
        bounds.center = self._pivot + Vector2(0, -arm).rotate(card.angle)
        return bounds

    def _turned(self, card: _FanCard) -> Surface:
        face = art.card_face(card.card, self._px(_WIDTH), self._app.settings.four_colour)
        blur = self._px(9)
        picture = Surface(face.get_rect().inflate(3 * blur, 3 * blur).size, pygame.SRCALPHA)
        place = face.get_rect(center=picture.get_rect().center)
        paint.shadow(picture, place, round(face.width * art.CARD_RADIUS), blur, 150)
        picture.blit(face, place)
        return pygame.transform.rotozoom(picture, -card.angle, 1)
