"""Passing sights over the table: banners, petals, a shake and speech. None holds up play."""

import math
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game.i18n.scores import signed
from game.ui import art, paint, text
from game.ui.board.banners import Banners
from game.ui.board.board import Board
from game.ui.board.plates import plate_reach
from game.ui.surface_cache import cached
from game.ui.theme import (
    EGGSHELL,
    GOLD,
    GOLD_DARK,
    GOLD_LIGHT,
    INK,
    Colour,
    Theme,
    points_colour,
)

SPEECH_SECONDS, SHAKE_SECONDS, POINTS_SECONDS, FADE_SECONDS = 2.2, 0.35, 1.9, 0.25
_TINTS: dict[str, tuple[Colour, ...]] = {
    "blossom": (GOLD, GOLD_LIGHT, (250, 160, 176)),  # the apricot and peach flowers of Tết
    "coin": (GOLD, GOLD_LIGHT),
    "star": (GOLD, GOLD_LIGHT, EGGSHELL),
}


class Petal:
    """Anything that flies for a moment. `weight` is its fall, in pixels a second squared."""

    def __init__(
        self, picture: Surface, position: Vector2, velocity: Vector2, life: float, weight: float
    ) -> None:
        self.picture, self.position, self.velocity = picture, position, velocity
        self.life, self.weight = life, weight

    @property
    def rect(self) -> Rect:
        return self.picture.get_rect(center=self.position)

    def step(self, dt: float) -> None:
        self.life -= dt
        self.velocity = self.velocity * math.exp(-2.2 * dt) + (0, self.weight * dt)
        self.position += self.velocity * dt

    def draw(self, surface: Surface) -> None:
        picture = self.picture
        if self.life < FADE_SECONDS:
            picture = picture.copy()
            picture.set_alpha(round(255 * self.life / FADE_SECONDS))
        surface.blit(picture, self.rect)


class Effects:
    def __init__(self, board: Board, keep_left: bool = False) -> None:
        """With `keep_left`, speech and banners stay out of the corner where a lesson speaks."""
        self._board, self._rng, self._keep_left = board, Random(0), keep_left
        self.banners = Banners(board, keep_left)
        self._shaking = 0.0
        self.petals: list[Petal] = []
        self._speech: dict[int, tuple[str, float]] = {}

    @property
    def alive(self) -> bool:
        return bool(self.banners.queue or self.petals or self._speech or self._board.shake)

    def say(self, seat: int, words: str, mood: str) -> None:
        self._speech[seat] = words, SPEECH_SECONDS
        self._board.seating.moods[seat] = mood

    def shake(self) -> None:
        if not self._board.app.settings.reduce_motion:
            self._shaking = SHAKE_SECONDS

    def burst(self, ornament: str, count: int) -> None:
        """Scatter from the pile."""
        for _petal in range(count):
            velocity = Vector2(self._rng.uniform(380, 900), 0).rotate(self._rng.uniform(0, 360))
            life = self._rng.uniform(0.5, 0.9)
            self._throw(ornament, self._board.geometry.centre, velocity - (0, 120), life)

    def shower(self, ornament: str, count: int) -> None:
        """Throw up from both bottom corners, to drift down over the table."""
        rng, rect = self._rng, self._board.geometry.rect
        for number in range(count):
            corner, lean = (rect.bottomleft, 1) if number % 2 else (rect.bottomright, -1)
            velocity = Vector2(0, -rng.uniform(950, 1900)).rotate(lean * rng.uniform(8, 48))
            self._throw(ornament, Vector2(corner), velocity, rng.uniform(1.7, 2.5))

    def score(self, seat: int, points: int) -> None:
        """Float the points that a seat has just won or lost beside its plate."""
        geometry, theme = self._board.geometry, self._board.app.theme
        if self._board.app.settings.reduce_motion:
            return
        picture, plate = _points_picture(points, theme), geometry.plate(seat)
        inwards = 1 if geometry.sides[seat] in ("left", "bottom") else -1
        start = Vector2(inwards * (plate.w + picture.width + theme.m) / 2, theme.l) + plate.center
        self.petals.append(Petal(picture, start, Vector2(0, -theme.px(46)), POINTS_SECONDS, 0))

    def clear(self) -> None:
        self.banners.clear()
        self.petals, self._speech, self._shaking = [], {}, 0.0
        self._board.seating.moods.clear()
        self._board.shake = Vector2()

    def update(self, dt: float) -> list[Rect]:
        board, geometry = self._board, self._board.geometry
        dirty = [petal.rect for petal in self.petals] + self.banners.update(dt)
        self._shaking = max(0.0, self._shaking - dt)
        swing = geometry.px(7) * self._shaking / SHAKE_SECONDS
        board.shake = Vector2(math.sin(self._shaking * 70), math.cos(self._shaking * 53)) * swing
        self.petals = [petal for petal in self.petals if petal.life > dt]
        for petal in self.petals:
            petal.step(dt)
        for seat, (words, left) in list(self._speech.items()):
            self._speech[seat] = words, left - dt
            if left <= dt:
                del self._speech[seat], board.seating.moods[seat]
            if left <= dt or left == SPEECH_SECONDS:
                dirty += [
                    self._speech_area(seat),
                    plate_reach(geometry.plate(seat), board.app.theme),
                ]
        return dirty + [petal.rect for petal in self.petals]

    def draw(self, surface: Surface) -> None:
        theme, clip = self._board.app.theme, surface.get_clip()
        for seat, (words, _left) in self._speech.items():
            if clip.colliderect(self._speech_area(seat)):
                self._draw_bubble(surface, theme, seat, words)
        for petal in self.petals:
            if clip.colliderect(petal.rect):
                petal.draw(surface)
        self.banners.draw(surface)

    def _throw(self, ornament: str, origin: Vector2, velocity: Vector2, life: float) -> None:
        """The velocity is in design units."""
        if self._board.app.settings.reduce_motion:
            return
        rng, geometry = self._rng, self._board.geometry
        size, tint = geometry.px(rng.choice((15, 21, 28))), rng.choice(_TINTS[ornament])
        picture = _petal_picture(ornament, size, tint, rng.choice((0, 30)))
        petal = Petal(picture, Vector2(origin), velocity * geometry.unit, life, geometry.px(340))
        self.petals.append(petal)

    def _speech_area(self, seat: int) -> Rect:
        """Room for the widest bubble, since one may replace another."""
        theme = self._board.app.theme
        return self._bubble(seat, theme.text_px(240)).inflate(theme.xl, theme.xl)

    def _bubble(self, seat: int, width: int) -> Rect:
        geometry, theme = self._board.geometry, self._board.app.theme
        plate, side = geometry.plate(seat), geometry.sides[seat]
        bubble = Rect(0, 0, width, theme.text_px(30))
        if side != "top":
            bubble.bottom = plate.top - theme.s
            bubble.left = plate.right - bubble.w if side == "right" else plate.left
        elif self._keep_left:
            bubble.midright = plate.left - theme.m, plate.centery
        else:
            bubble.midleft = plate.right + theme.m, plate.centery
        return bubble

    def _draw_bubble(self, surface: Surface, theme: Theme, seat: int, words: str) -> None:
        bubble = self._bubble(seat, text.width(words, theme.strong) + 2 * theme.m)
        tail = bubble.midbottom
        if self._board.geometry.sides[seat] == "top":
            tail = bubble.midright if self._keep_left else bubble.midleft
        paint.shadow(surface, bubble, theme.m, theme.px(6))
        size = theme.px(7)
        corners = [Vector2(tail) + Vector2(size, 0).rotate(turn) for turn in range(0, 360, 90)]
        pygame.draw.polygon(surface, EGGSHELL, corners)
        paint.rounded(surface, bubble, EGGSHELL, theme.m)
        text.draw_text(surface, words, theme.strong.tinted(INK), bubble, "center")


@cached(megabytes=0.6)
def _petal_picture(ornament: str, size: int, tint: Colour, angle: int) -> Surface:
    picture = Surface((size, size), pygame.SRCALPHA)
    if ornament == "coin":
        paint.disc(picture, (size // 2, size // 2), size // 2, tint)
    drawing = art.ornament(ornament, size, GOLD_DARK if ornament == "coin" else tint)
    picture.blit(drawing, drawing.get_rect(center=(size // 2, size // 2)))
    return pygame.transform.rotozoom(picture, angle, 1)


def _points_picture(points: int, theme: Theme) -> Surface:
    style = theme.title.sized(theme.px(22)).tinted(points_colour(points))
    pill = Rect(0, 0, text.width(signed(points), style) + 2 * theme.m, theme.px(36))
    picture = Surface(pill.size, pygame.SRCALPHA)
    paint.rounded(picture, pill, INK, pill.h, style.colour, theme.px(1.5))
    text.draw_text(picture, signed(points), style, pill, "center")
    return picture
