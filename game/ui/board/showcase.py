"""A play worth savouring, held up card by card on a lacquer fan that opens over the pile."""

from collections.abc import Sequence
from functools import cached_property

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.cards import Card
from game.ui import art
from game.ui.board.geometry import Geometry
from game.ui.board.particles import Particle
from game.ui.board.pictures import Deck
from game.ui.theme import GOLD, GOLD_DARK, GOLD_LIGHT, INK, Colour, mix
from game.ui.tween import ease_out, ease_out_back

_WAIT = 0.09  # the share of its time in which the play itself is seen to land
_PLEATS, _SPREAD = 20, 156  # degrees
# As shares of its life: opening or closing, the first card's entry, the last's, and each one's.
_UNFOLDING, _FIRST, _LAST, _ENTRY = 0.12, 0.08, 0.42, 0.08


class Showcase(Particle):
    over_cards = True

    def __init__(
        self,
        geometry: Geometry,
        cards: Sequence[Card],
        deck: Deck,
        silk: Colour,
        life: float,
    ) -> None:
        super().__init__(life * (1 - _WAIT), life * _WAIT)
        self._cards, self._deck, self._silk, self._px = cards, deck, silk, geometry.px
        self._foot = geometry.message().y
        self._pivot = Vector2(geometry.centre.x, self._foot + geometry.px(52))
        self._reach = geometry.px(236)
        step = min(17, 100 / max(1, len(cards) - 1))
        self._angles = [step * (n - (len(cards) - 1) / 2) for n in range(len(cards))]
        self._pictures: list[Surface] = []

    @property
    def rect(self) -> Rect:
        reach = self._reach + self._px(14)
        top = self._pivot.y - reach
        return Rect(self._pivot.x - reach, top, 2 * reach, self._foot - top)

    def step(self, dt: float) -> None:
        super().step(dt)
        # Turning a card's picture is the cost, so each frame turns one at most.
        if (number := len(self._pictures)) < len(self._cards):
            deck = self._deck
            face = art.card_face(
                self._cards[number], deck.master_width, deck.four_colour, deck.large_index
            )
            zoom = self._px(88) / face.width
            self._pictures.append(pygame.transform.rotozoom(face, -self._angles[number], zoom))

    def draw(self, surface: Surface) -> None:
        clip = surface.get_clip()
        surface.set_clip(clip.clip(self.rect))
        closing = min(1.0, (1 - self.share) / _UNFOLDING)
        opened = ease_out(min(self.share / _UNFOLDING, closing))
        if opened < 1:
            self._draw_fan(surface, self._pivot, opened)
        else:
            surface.blit(self._open_fan, self.rect)
        for number, picture in enumerate(self._pictures):
            start = _FIRST + (_LAST - _FIRST) * number / max(4, len(self._cards) - 1)
            if (risen := min(1.0, (self.share - start) / _ENTRY)) > 0:
                away = self._px(148) * ease_out_back(risen) * closing - self._px(30) * (1 - closing)
                centre = self._pivot + Vector2(0, -away).rotate(self._angles[number] * closing)
                surface.blit(picture, picture.get_rect(center=centre))
        surface.set_clip(clip)

    @cached_property
    def _open_fan(self) -> Surface:
        picture = Surface(self.rect.size, pygame.SRCALPHA)
        self._draw_fan(picture, self._pivot - self.rect.topleft, 1)
        return picture

    def _draw_fan(self, surface: Surface, pivot: Vector2, opened: float) -> None:
        def rim(pleat: int, share: float) -> Vector2:
            angle = _SPREAD * opened * (pleat / _PLEATS - 0.5)
            reach = self._reach * (share - 0.018 * (pleat % 2)) * min(1, 0.2 + 3 * opened)
            return pivot + Vector2(0, -reach).rotate(angle)

        for pleat in range(_PLEATS):
            shade = 0.3 * (pleat % 2)
            for share, colour in ((1, GOLD), (0.95, self._silk), (0.42, GOLD_DARK), (0.4, INK)):
                corners = (pivot, rim(pleat, share), rim(pleat + 1, share))
                pygame.draw.polygon(surface, mix(colour, INK, shade), corners)
        for share, colour in ((1, GOLD_LIGHT), (0.95, GOLD_DARK), (0.91, GOLD)):
            pygame.draw.aalines(surface, colour, False, [rim(n, share) for n in range(_PLEATS + 1)])
        for pleat in range(0, _PLEATS + 1, 2):
            width = self._px(3) if pleat in (0, _PLEATS) else 1
            pygame.draw.aaline(surface, GOLD_DARK, pivot, rim(pleat, 1), width)
        for pleat in (1, 2, 3, 4, _PLEATS - 4, _PLEATS - 3, _PLEATS - 2, _PLEATS - 1):
            flower = art.festive("apricot", self._px(30 if pleat % 2 else 22))
            surface.blit(flower, flower.get_rect(center=rim(pleat, 0.82 if pleat % 2 else 0.66)))
