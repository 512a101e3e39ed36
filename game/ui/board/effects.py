"""Animations over a board. They hold no game state, and reduced motion leaves only words."""

import math
from collections.abc import Sequence
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.cards import Card
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.ui import art, festive, paint, text
from game.ui.board.banners import Banners
from game.ui.board.board import Board
from game.ui.board.particles import Particle, Petal, Rays, Ripple, Seed, Slash
from game.ui.board.plates import ICE
from game.ui.board.showcase import Showcase
from game.ui.board.speech import Speech
from game.ui.surface_cache import cached
from game.ui.theme import EGGSHELL, GOLD, GOLD_LIGHT, INK, Colour, Style, Theme, points_colour

SHAKE_SECONDS, POINTS_SECONDS = 0.35, 1.9
SHOWCASE_SECONDS = 2.6
SEED_SECONDS, SEEDS_SPREAD = 0.55, 0.35
"""A seed's flight, and the time between the first of a payment and the last."""
MOULD: Colour = (176, 204, 84)
_MOST_SEEDS = 14
_TINTS: dict[str, tuple[Colour, ...]] = {
    "star": (GOLD, GOLD_LIGHT, EGGSHELL),
    "snowflake": (ICE, EGGSHELL),
    "fume": (MOULD, (132, 156, 70)),
}


class Effects:
    def __init__(self, board: Board) -> None:
        self._board, self._rng = board, Random(0)
        self.banners = Banners(board)
        self.speech = Speech(board)
        self.particles: list[Particle] = []
        self.gains: dict[int, tuple[int, float]] = {}
        """The points shown beside a seat, and for how much longer."""
        self._shaking = self._force = 0.0
        self._dirty: list[Rect] = []

    @property
    def alive(self) -> bool:
        passing = any(left < math.inf for _points, left in self.gains.values())
        moving = self.banners.moving or self.particles or self._shaking
        return bool(moving or self.speech.bubbles or passing)

    def score(self, seat: int, points: int, seconds: float = POINTS_SECONDS) -> None:
        self._dirty += self._around(seat)
        self.gains[seat] = points, seconds
        self._dirty += self._around(seat)

    def shake(self, force: float) -> None:
        if not self._board.app.settings.reduce_motion:
            self._shaking, self._force = SHAKE_SECONDS, force

    def slash(self, angle: float, colour: Colour, delay: float = 0.0) -> None:
        """Draw a slash through the pile."""
        geometry = self._board.geometry
        half = Vector2(geometry.px(330), 0).rotate(angle)
        start, end = geometry.centre - half, geometry.centre + half
        self._add(Slash(start, end, geometry.px(24), colour, delay))

    def ripples(self, seat: int | None, colour: Colour, count: int) -> None:
        """Send rings out from a portrait or, with no seat, from the pile."""
        geometry = self._board.geometry
        first = geometry.px(90) if seat is None else geometry.portrait(seat).w // 2
        for number in range(count):
            self._add(Ripple(self._origin(seat), (first, 3 * first), colour, 0.7, 0.24 * number))

    def rays(self, colour: Colour) -> None:
        self._add(Rays(self._board.geometry.centre, self._board.geometry.px(330), colour))

    def burst(self, ornament: str, count: int, seat: int | None = None) -> None:
        """Scatter from a portrait or, with no seat, the pile."""
        rng = self._rng
        for _petal in range(count):
            speed = rng.uniform(420, 900) if seat is None else rng.uniform(180, 360)
            velocity = Vector2(speed, 0).rotate(rng.uniform(0, 360)) - (0, 120)
            self._throw(ornament, self._origin(seat), velocity, rng.uniform(0.6, 1), 340)

    def drift(self, ornament: str, count: int, seat: int, weight: int) -> None:
        """Snow that settles round a player, or with a weight below 0, fumes that rise."""
        rng, geometry = self._rng, self._board.geometry
        for number in range(count):
            aside = Vector2(rng.uniform(-70, 130), rng.uniform(-60, 70)) * geometry.unit
            sway = Vector2(rng.uniform(-50, 50), 0)
            self._throw(ornament, self._origin(seat) + aside, sway, 1.2, weight, 0.04 * number)

    def shower(self, riches: bool = False, seed: int = 1) -> None:
        """Let blossom and red envelopes, or else coins, fall over the table and between faces."""
        geometry = self._board.geometry
        sky = geometry.rect.move_to(h=geometry.play_line)
        faces = [geometry.portrait(seat) for seat in geometry.sides if seat != geometry.bottom]
        things = festive.RICHES if riches else festive.BLOSSOM
        self._add(*festive.shower(geometry.unit, sky, 1.4, things, faces, seed))

    def show_off(self, cards: Sequence[Card], silk: Colour) -> None:
        """Hold the cards up on a fan, with firecrackers on each side."""
        board, geometry = self._board, self._board.geometry
        life = SHOWCASE_SECONDS / max(1.0, board.app.settings.speed)
        self._add(Showcase(geometry, cards, board.deck(), silk, life))
        for side in (-1, 1):
            foot = geometry.centre + Vector2(side * geometry.px(270), geometry.px(80))
            self._add(
                *festive.crackers(geometry.unit, foot, foot - (0, geometry.px(130)), life / 3)
            )

    @property
    def showing_off(self) -> float:
        """The share of a fan's time that is left, or 0 if none is open."""
        fans = (each for each in self.particles if isinstance(each, Showcase))
        return max((1 - fan.share for fan in fans), default=0.0)

    def pay(self, payer: int, payee: int, points: int) -> None:
        """A melon seed for each point, as far as they can be counted by eye."""
        rng, geometry = self._rng, self._board.geometry
        start, end, count = self._origin(payer), self._origin(payee), min(points, _MOST_SEEDS)
        pace = max(1.0, self._board.app.settings.speed)
        for number in range(count):
            scatter = Vector2(rng.uniform(-70, 70), rng.uniform(-70, 70)) * geometry.unit
            path = start, start.lerp(end, 0.5).lerp(geometry.centre, 0.6) + scatter, end
            picture = _seed_picture(geometry.px(30), rng.randrange(0, 360, 45))
            self._add(
                Seed(picture, path, SEED_SECONDS / pace, SEEDS_SPREAD * number / count / pace)
            )

    def forget_position(self) -> None:
        """Take down the banners and any fan, which are about a position that has gone."""
        self.banners.clear()
        self._dirty += [each.rect for each in self.particles if isinstance(each, Showcase)]
        self.particles = [each for each in self.particles if not isinstance(each, Showcase)]

    def clear(self) -> None:
        self.banners.clear()
        self.particles, self.gains, self._shaking = [], {}, 0.0
        self.speech.clear()
        self._board.shake = Vector2()
        self._board.app.invalidate()

    def update(self, dt: float) -> list[Rect]:
        board = self._board
        dirty = self.banners.update(dt) + self.speech.update(dt)
        dirty += [particle.rect for particle in self.particles if particle.age >= 0]
        self._shaking = max(0.0, self._shaking - dt)
        swing = board.geometry.px(self._force) * self._shaking / SHAKE_SECONDS
        board.shake = Vector2(math.sin(self._shaking * 70), math.cos(self._shaking * 53)) * swing
        for particle in self.particles:
            particle.step(dt)
        self.particles = [particle for particle in self.particles if particle.age < particle.life]
        for seat, (points, left) in list(self.gains.items()):
            self.gains[seat] = points, left - dt
            if left <= dt:
                dirty += self._around(seat)
                del self.gains[seat]
        dirty, self._dirty = dirty + self._dirty, []
        return dirty + [particle.rect for particle in self.particles if particle.age >= 0]

    def draw_under(self, surface: Surface) -> None:
        """Draw the effects that lie beneath the cards."""
        self._draw_particles(surface, over_cards=False)
        self.banners.draw(surface)

    def draw_over(self, surface: Surface) -> None:
        self._draw_particles(surface, over_cards=True)
        for seat in self.gains:
            picture = self._gain_picture(seat)
            surface.blit(picture, self._gain_place(seat, picture))
        self.speech.draw(surface)

    def _draw_particles(self, surface: Surface, over_cards: bool) -> None:
        clip = surface.get_clip()
        for particle in self.particles:
            if (
                particle.over_cards == over_cards
                and particle.age >= 0
                and clip.colliderect(particle.rect)
            ):
                particle.draw(surface)

    def _add(self, *particles: Particle) -> None:
        if not self._board.app.settings.reduce_motion:
            self.particles += particles

    def _origin(self, seat: int | None) -> Vector2:
        geometry = self._board.geometry
        return Vector2(geometry.centre if seat is None else geometry.portrait(seat).center)

    def _throw(
        self, name: str, at: Vector2, velocity: Vector2, life: float, weight: int, delay: float = 0
    ) -> None:
        """The velocity and the weight are in design units."""
        rng, geometry = self._rng, self._board.geometry
        size, tint = geometry.px(rng.choice((15, 21, 28))), rng.choice(_TINTS[name])
        picture = _petal_picture(name, size, tint, rng.choice((0, 30)))
        self._add(Petal(picture, at, velocity * geometry.unit, life, geometry.px(weight), delay))

    def _around(self, seat: int) -> list[Rect]:
        """The areas of everything that is shown for a seat now."""
        areas = [self._board.plates.areas[seat]]
        if seat in self.gains:
            areas.append(self._gain_place(seat, self._gain_picture(seat)))
        return areas

    def _gain_picture(self, seat: int) -> Surface:
        points, left = self.gains[seat]
        return _points_picture(points, _("this game") * (left == math.inf), self._board.app.theme)

    def _gain_place(self, seat: int, picture: Surface) -> Rect:
        return picture.get_rect(center=self._board.geometry.gain(seat).center)


@cached(megabytes=0.6)
def _petal_picture(ornament: str, size: int, tint: Colour, angle: int) -> Surface:
    picture = Surface((size, size), pygame.SRCALPHA)
    if ornament == "fume":
        for share in (0.5, 0.4, 0.3):
            paint.disc(picture, (size / 2, size / 2), size * share, (*tint, 110))
        return pygame.transform.smoothscale_by(picture, 1.5)
    drawing = art.ornament(ornament, size, tint)
    picture.blit(drawing, drawing.get_rect(center=(size // 2, size // 2)))
    return pygame.transform.rotozoom(picture, angle, 1)


@cached(megabytes=0.2)
def _seed_picture(size: int, angle: int) -> Surface:
    return pygame.transform.rotozoom(art.ornament("seed", size), angle, 1)


@cached(megabytes=0.2)
def _points_picture(points: int, caption: str, theme: Theme) -> Surface:
    style = theme.title.sized(theme.px(17 if caption else 19)).tinted(points_colour(points))
    small = Style(theme.px(9.5), colour=EGGSHELL)
    wide = max(text.width(points_text(points), style) + theme.px(6), text.width(caption, small))
    pill = Rect(0, 0, wide + theme.px(9), theme.px(36 if caption else 30))
    picture = Surface(pill.size, pygame.SRCALPHA)
    paint.rounded(picture, pill, INK, theme.px(9 if caption else 30), style.colour, theme.px(1.5))
    if caption:
        text.draw_text(
            picture, caption, small, Rect(0, theme.px(19), pill.w, theme.px(15)), "center"
        )
        pill.h = theme.px(24)
    text.draw_text(picture, points_text(points), style, pill, "center")
    return picture
