"""The ribbons that announce a chop, a last card or a win, one after another."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui import art, paint, text
from game.ui.board.board import Board
from game.ui.theme import GOLD, GOLD_DARK, RED, RED_BRIGHT, Theme
from game.ui.tween import ease_out_back

BANNER_SECONDS, POP_SECONDS = 2.2, 0.22
CORNER_UNITS = 320


class Banner(NamedTuple):
    headline: str
    sentence: str
    final: bool = False
    """The last word on a game: larger, clear of the hands laid open, and there to stay."""
    flourish: Callable[[], None] | None = None
    """Called as it appears, which may be after others have had their turn."""


class Banners:
    def __init__(self, board: Board, keep_left: bool) -> None:
        self._board, self._keep_left = board, keep_left
        self.queue: deque[Banner] = deque()
        self._age: float | None = None
        self._ribbon: tuple[tuple[Banner, Theme], Surface] | None = None

    @property
    def waiting(self) -> bool:
        """Whether a banner has yet to be shown."""
        return len(self.queue) > 1

    def clear(self) -> None:
        self.queue.clear()
        self._age = self._ribbon = None

    def update(self, dt: float) -> list[Rect]:
        if not self.queue:
            return []
        banner, before = self.queue[0], self._age
        if before is None and banner.flourish:
            banner.flourish()
        hurry = max(1.0, self._board.app.settings.speed) * 1.5 if self.waiting else 1
        self._age = (before or 0.0) + dt * hurry
        if self._age >= BANNER_SECONDS and not banner.final:
            self.queue.popleft()
            self._age = self._ribbon = None
        elif before is not None and before > POP_SECONDS:
            return []
        return [self._room(banner)]

    def draw(self, surface: Surface) -> None:
        if self._age is None:
            return
        key = self.queue[0], self._board.app.theme
        room = self._room(key[0])
        if not room.colliderect(surface.get_clip()):
            return
        if self._ribbon is None or self._ribbon[0] != key:
            self._ribbon = key, _ribbon(*key)
        ribbon = self._ribbon[1]
        place = ribbon.get_rect(center=room.center)
        if self._keep_left and not key[0].final:
            geometry = self._board.geometry
            place.right = min(place.right, geometry.rect.right - geometry.px(CORNER_UNITS))
        if self._age < POP_SECONDS:
            grown = ease_out_back(self._age / POP_SECONDS)
            ribbon = pygame.transform.scale_by(ribbon, 0.5 + grown / 2)
        surface.blit(ribbon, ribbon.get_rect(center=place.center))

    def _room(self, banner: Banner) -> Rect:
        """Clear of the pile, so that the play it speaks of stays in sight."""
        geometry = self._board.geometry
        room = Rect(0, 0, geometry.px(860 if self._keep_left else 640), geometry.px(180))
        drop = geometry.px(150 if banner.final else -122)
        room.center = round(geometry.centre.x), round(geometry.centre.y) + drop
        return room


def _ribbon(banner: Banner, theme: Theme) -> Surface:
    style = theme.title.sized(theme.px(40)) if banner.final else theme.title
    lotus = art.ornament("lotus", theme.px(44 if banner.final else 34))
    widest, flanks = theme.px(500), 2 * lotus.width + theme.px(28)
    words = min(text.width(banner.sentence, theme.body) + theme.xs, widest)
    heading = min(text.width(banner.headline, style), widest - flanks)
    lines = min(2, len(text.wrap(banner.sentence, theme.body, widest))) * theme.body.line_height
    tall = theme.px(56 if banner.final else 40)
    plate = Rect(theme.m, theme.s, 0, tall + theme.px(16) + lines)
    plate.w = max(words, heading + flanks) + 2 * theme.l
    ribbon = Surface(plate.inflate(2 * theme.m, 2 * theme.m).size, pygame.SRCALPHA)
    paint.shadow(ribbon, plate, theme.m, theme.s, 150)
    paint.rounded(ribbon, plate, RED_BRIGHT, theme.m, GOLD, theme.px(2), RED)
    paint.rounded(ribbon, plate.inflate(-theme.px(9), -theme.px(9)), None, theme.s, GOLD_DARK)
    top = Rect(plate.centerx - heading // 2, plate.y + theme.px(6), heading, tall)
    text.draw_text(ribbon, banner.headline, style, top, "center", elide=banner.final)
    ribbon.blit(lotus, lotus.get_rect(midright=(top.left - theme.m, top.centery)))
    ribbon.blit(lotus, lotus.get_rect(midleft=(top.right + theme.m, top.centery)))
    below = Rect(plate.x + theme.l, top.bottom, plate.w - 2 * theme.l, lines)
    text.draw_text(ribbon, banner.sentence, theme.body, below, "center", wrap=True, elide=True)
    return ribbon
