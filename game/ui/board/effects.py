"""Passing sights over the table: banners, petals, a shake and speech. None holds up play."""

import math
from collections import deque
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.ui import art, paint, text
from game.ui.board.board import Board
from game.ui.board.plates import plate_reach
from game.ui.surface_cache import cached
from game.ui.theme import EGGSHELL, GOLD, GOLD_DARK, INK, RED, RED_BRIGHT, Theme
from game.ui.tween import ease_out_back

BANNER_SECONDS, POP_SECONDS, SPEECH_SECONDS, SHAKE_SECONDS = 2.2, 0.22, 2.2, 0.35


class Banner(NamedTuple):
    headline: str
    sentence: str


class Petal:
    def __init__(self, picture: Surface, position: Vector2, velocity: Vector2, life: float) -> None:
        self.picture, self.position, self.velocity, self.life = picture, position, velocity, life

    @property
    def rect(self) -> Rect:
        return self.picture.get_rect(center=self.position)


class Effects:
    def __init__(self, board: Board) -> None:
        self._board, self._rng = board, Random(0)
        self.banners: deque[Banner] = deque(maxlen=6)
        self._banner_age = self._shaking = 0.0
        self._ribbon: tuple[tuple[Banner, Theme], Surface] | None = None
        self.petals: list[Petal] = []
        self._speech: dict[int, tuple[str, float]] = {}

    @property
    def announcing(self) -> bool:
        """Whether a banner is still waiting for its turn."""
        return len(self.banners) > 1

    def announce(self, headline: str, sentence: str) -> None:
        self.banners.append(Banner(headline, sentence))

    def say(self, seat: int, words: str, mood: str) -> None:
        self._speech[seat] = words, SPEECH_SECONDS
        self._board.moods[seat] = mood

    def shake(self) -> None:
        if not self._board.app.settings.reduce_motion:
            self._shaking = SHAKE_SECONDS

    def burst(self, ornament: str, origin: tuple[float, float], count: int, force: float) -> None:
        if self._board.app.settings.reduce_motion:
            return
        rng, px = self._rng, self._board.geometry.px
        for _petal in range(count):
            picture = _petal_picture(
                ornament, px(rng.choice((12, 17, 23))), rng.randrange(0, 72, 18)
            )
            velocity = Vector2(px(force) * rng.uniform(0.35, 1), 0).rotate(rng.uniform(0, 360))
            life = rng.uniform(0.5, 1.0) * force / 520
            self.petals.append(Petal(picture, Vector2(origin), velocity - (0, px(120)), life))

    def clear(self) -> None:
        self.banners.clear()
        self.petals, self._speech, self._banner_age, self._shaking = [], {}, 0.0, 0.0
        self._board.moods.clear()
        self._board.shake = Vector2()

    def update(self, dt: float) -> list[Rect]:
        board, geometry = self._board, self._board.geometry
        dirty = self._age_banner(dt) + [petal.rect for petal in self.petals]
        self._shaking = max(0.0, self._shaking - dt)
        swing = geometry.px(7) * self._shaking / SHAKE_SECONDS
        board.shake = Vector2(math.sin(self._shaking * 70), math.cos(self._shaking * 53)) * swing
        self.petals = [petal for petal in self.petals if petal.life > dt]
        for petal in self.petals:
            petal.life -= dt
            petal.velocity = petal.velocity * math.exp(-2.2 * dt) + (0, geometry.px(380) * dt)
            petal.position += petal.velocity * dt
        for seat, (words, left) in list(self._speech.items()):
            self._speech[seat] = words, left - dt
            if left <= dt:
                del self._speech[seat], board.moods[seat]
                dirty.append(self._bubble(seat, words).inflate(geometry.px(40), geometry.px(40)))
                dirty.append(plate_reach(geometry.plate(seat), board.app.theme))
        return dirty + [petal.rect for petal in self.petals]

    def draw(self, surface: Surface) -> None:
        theme = self._board.app.theme
        for seat, (words, _left) in self._speech.items():
            self._draw_bubble(surface, theme, seat, words)
        surface.fblits([(petal.picture, petal.rect) for petal in self.petals])
        if self.banners and self._banner_room().colliderect(surface.get_clip()):
            ribbon = self._ribbon_picture(theme)
            if self._banner_age < POP_SECONDS:
                grown = ease_out_back(self._banner_age / POP_SECONDS)
                ribbon = pygame.transform.scale_by(ribbon, 0.5 + grown / 2)
            surface.blit(ribbon, ribbon.get_rect(center=self._banner_room().center))

    def _age_banner(self, dt: float) -> list[Rect]:
        if not self.banners:
            return []
        before, self._banner_age = self._banner_age, self._banner_age + dt
        hurried = len(self.banners) > 1
        if self._banner_age >= BANNER_SECONDS * (0.65 if hurried else 1):
            self.banners.popleft()
            self._banner_age, self._ribbon = 0.0, None
        elif before > POP_SECONDS:
            return []
        return [self._banner_room()]

    def _banner_room(self) -> Rect:
        """Above the pile, so that the play it speaks of stays in sight."""
        geometry = self._board.geometry
        room = Rect(0, 0, geometry.px(620), geometry.px(150))
        room.center = round(geometry.centre.x), round(geometry.centre.y) - geometry.px(122)
        return room

    def _ribbon_picture(self, theme: Theme) -> Surface:
        key = self.banners[0], theme
        if self._ribbon is None or self._ribbon[0] != key:
            self._ribbon = key, _ribbon(*key)
        return self._ribbon[1]

    def _bubble(self, seat: int, words: str) -> Rect:
        geometry, theme = self._board.geometry, self._board.app.theme
        plate, side = geometry.plate(seat), geometry.sides[seat]
        bubble = Rect(0, 0, text.width(words, theme.strong) + 2 * theme.m, theme.text_px(30))
        if side == "top":
            bubble.midleft = plate.right + theme.m, plate.centery
        else:
            bubble.bottom = plate.top - theme.s
            bubble.left = plate.right - bubble.w if side == "right" else plate.left
        return bubble

    def _draw_bubble(self, surface: Surface, theme: Theme, seat: int, words: str) -> None:
        bubble, plate = self._bubble(seat, words), self._board.geometry.plate(seat)
        beside = bubble.left > plate.right
        tail = bubble.midleft if beside else bubble.midbottom
        paint.shadow(surface, bubble, theme.m, theme.px(6))
        size = theme.px(7)
        corners = [Vector2(tail) + Vector2(size, 0).rotate(turn) for turn in range(0, 360, 90)]
        pygame.draw.polygon(surface, EGGSHELL, corners)
        paint.rounded(surface, bubble, EGGSHELL, theme.m)
        text.draw_text(surface, words, theme.strong.tinted(INK), bubble, "center")


@cached(megabytes=0.3)
def _petal_picture(ornament: str, size: int, angle: int) -> Surface:
    return pygame.transform.rotozoom(art.ornament(ornament, size), angle, 1)


def _ribbon(banner: Banner, theme: Theme) -> Surface:
    lotus = art.ornament("lotus", theme.px(34))
    widest = theme.px(520)
    words = min(text.width(banner.sentence, theme.body) + theme.xs, widest)
    heading = min(text.width(banner.headline, theme.title), widest - theme.px(96))
    lines = min(2, len(text.wrap(banner.sentence, theme.body, widest))) * theme.body.line_height
    plate = Rect(theme.m, theme.s, 0, theme.px(56) + lines)
    plate.w = max(words, heading + theme.px(96)) + 2 * theme.l
    ribbon = Surface(plate.inflate(2 * theme.m, 2 * theme.m).size, pygame.SRCALPHA)
    paint.shadow(ribbon, plate, theme.m, theme.s, 150)
    paint.rounded(ribbon, plate, RED_BRIGHT, theme.m, GOLD, theme.px(2), RED)
    paint.rounded(ribbon, plate.inflate(-theme.px(9), -theme.px(9)), None, theme.s, GOLD_DARK)
    top = Rect(plate.centerx - heading // 2, plate.y + theme.px(6), heading, theme.px(40))
    text.draw_text(ribbon, banner.headline, theme.title, top, "center")
    for x in (top.left - theme.px(28), top.right + theme.px(28)):
        ribbon.blit(lotus, lotus.get_rect(center=(x, top.centery)))
    below = Rect(plate.x + theme.l, top.bottom, plate.w - 2 * theme.l, lines)
    text.draw_text(ribbon, banner.sentence, theme.body, below, "center", wrap=True, elide=True)
    return ribbon
