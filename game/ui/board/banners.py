"""The lettering that calls out a chop, a last card or a win, each in its own colours and motion.

It stands between the pile and the hand, and is drawn under the cards, so it never hides one.
"""

import math
from collections import deque
from collections.abc import Callable
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.ui import art, text
from game.ui.board.board import Board
from game.ui.theme import EGGSHELL, GOLD_LIGHT, INK, Colour, Style, Theme, mix
from game.ui.tween import ease_out, ease_out_back

Motion = Literal["rise", "slam", "spread", "droop", "pulse", "wipe"]
_MOTION_SECONDS = {"slam": 0.16, "spread": 0.6, "droop": 0.7, "pulse": 0.8}
_USUAL_MOTION_SECONDS = 0.28


class BannerStyle(NamedTuple):
    """How one kind of banner looks and moves. `size` is the headline's, in design units."""

    ink: Colour = GOLD_LIGHT
    ground: Colour = INK
    size: int = 24
    motion: Motion = "wipe"
    ornament: str = ""
    seconds: float = 1.7
    savoured: bool = False
    """It takes its whole time, whatever is waiting behind it."""


class Banner(NamedTuple):
    headline: str
    sentence: str
    look: BannerStyle = BannerStyle()
    on_show: Callable[[], None] | None = None
    """Called when the banner appears, which may be after others in the queue."""


class Banners:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.queue: deque[Banner] = deque()
        self._age: float | None = None
        self._picture: tuple[object, Surface] | None = None

    @property
    def moving(self) -> bool:
        """A banner that never leaves stops ageing once it has arrived."""
        if len(self.queue) != 1 or self.queue[0].look.seconds < math.inf:
            return bool(self.queue)
        return self._arrived(self.queue[0]) < 1

    def clear(self) -> None:
        self.queue.clear()
        self._age = self._picture = None
        self._board.app.invalidate(self.room)

    @property
    def room(self) -> Rect:
        """The message's, and the strip below it, as far as the keyboard's cursor."""
        geometry = self._board.geometry
        room = geometry.message()
        return room.move_to(h=geometry.hand_top - geometry.px(14) - room.y)

    def update(self, dt: float) -> list[Rect]:
        if not self.queue:
            return []
        banner, new = self.queue[0], self._age is None
        if new and banner.on_show:
            banner.on_show()
        was_moving = new or self._arrived(banner) < 1
        crowded = len(self.queue) > 1 and not banner.look.savoured
        hurry = max(1.0, self._board.app.settings.speed) * (1.3 if crowded else 1)
        self._age = (self._age or 0.0) + dt * hurry
        if self._age >= banner.look.seconds:
            self.queue.popleft()
            self._age = self._picture = None
        elif not was_moving:
            return []
        return [self.room]

    def draw(self, surface: Surface) -> None:
        room, clip = self.room, surface.get_clip()
        if self._age is None or not room.colliderect(clip):
            return
        banner, theme = self.queue[0], self._board.app.theme
        key = banner[:3], theme, room.size
        if self._picture is None or self._picture[0] != key:
            self._picture = (
                key,
                _picture(banner, theme, room.size, self._board.geometry.shared_display),
            )
        picture, shift, shown = _posed(self._picture[1], banner.look.motion, self._arrived(banner))
        place = picture.get_rect(center=room.center + shift * room.h)
        surface.set_clip(clip.clip(room).clip(shown.move(place.topleft)))
        surface.blit(picture, place)
        surface.set_clip(clip)

    def _arrived(self, banner: Banner) -> float:
        if self._board.app.settings.reduce_motion and self._age is not None:
            return 1.0
        seconds = _MOTION_SECONDS.get(banner.look.motion, _USUAL_MOTION_SECONDS)
        return min(1.0, (self._age or 0.0) / seconds)


def _posed(picture: Surface, motion: Motion, t: float) -> tuple[Surface, Vector2, Rect]:
    """The picture part way through its motion, its shift in heights, and the part that shows."""
    zoom, drop, shown = 1.0, 0.0, picture.get_rect()
    if motion == "slam":
        zoom = 1 + 0.9 * (1 - t * t)
    elif motion == "pulse":
        zoom = 1 + 0.13 * abs(math.sin(2 * math.pi * t)) * (t < 1)
    elif motion == "rise":
        drop = 0.8 * (1 - ease_out_back(t))
    elif motion == "droop":
        drop = -0.7 * (1 - t) * abs(math.cos(1.5 * math.pi * t))
    elif motion == "spread":
        shown.inflate_ip(-round(shown.w * (1 - ease_out(t))), 0)
    else:
        shown.w = round(shown.w * ease_out(t))
    if zoom != 1:
        picture = pygame.transform.scale_by(picture, zoom)
        shown = picture.get_rect()
    return picture, Vector2(0, drop), shown


def _picture(banner: Banner, theme: Theme, room: tuple[int, int], shared_display: bool) -> Surface:
    look, zoom = banner.look, 1.2 if shared_display else 1
    body = theme.strong.sized(min(round(theme.text_px(14) * zoom), room[1] // 4))
    below = body.line_height if banner.sentence else 0
    size = min(theme.px(look.size * zoom), round((room[1] - below - theme.s) / 1.42))
    style = Style(size, "bold", look.ink)
    ornament = art.ornament(look.ornament, size, look.ink) if look.ornament else None
    flank = size + theme.m if ornament else 0
    heading = text.shorten(banner.headline, style, room[0] - 2 * (flank + theme.xl))
    wide = max(text.width(heading, style) + 2 * flank, text.width(banner.sentence, body))
    band = _band((min(room[0], wide + theme.px(150)), style.line_height + below + theme.s), look)
    title = text.render(heading, style)
    place = title.get_rect(midtop=(band.width // 2, theme.px(2)))
    edge, reach = title.copy(), max(1.0, size / 16)
    edge.fill(mix(look.ground, INK, 0.8), special_flags=pygame.BLEND_RGB_MIN)
    for turn in range(0, 360, 45):
        band.blit(edge, place.move(Vector2(reach, 0).rotate(turn) + Vector2(0, reach / 2)))
    band.blit(title, place)
    if ornament:
        band.blit(ornament, ornament.get_rect(midright=(place.left - theme.m, place.centery)))
        band.blit(ornament, ornament.get_rect(midleft=(place.right + theme.m, place.centery)))
    line = Rect(theme.m, place.bottom, band.width - 2 * theme.m, below)
    text.draw_text(band, banner.sentence, body.tinted(EGGSHELL), line, "center", elide=True)
    return band


def _band(size: tuple[int, int], look: BannerStyle) -> Surface:
    """A stroke of colour that fades away at both ends, between two fine lines."""
    fade = Surface((12, 1), pygame.SRCALPHA)
    for x, alpha in enumerate((0, 190, *[240] * 8, 190, 0)):
        fade.set_at((x, 0), (255, 255, 255, alpha))
    band, line = Surface(size, pygame.SRCALPHA), max(1, size[1] // 50)
    band.fill(look.ink)
    band.fill(look.ground, (0, line, size[0], size[1] - 2 * line))
    band.blit(pygame.transform.smoothscale(fade, size), special_flags=pygame.BLEND_RGBA_MULT)
    return band
