"""Each seat's portrait and name plate. They glide to their new places when the table turns."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.characters import bot_rating, character_at
from game.i18n.names import level_name
from game.i18n.numbers import points_text
from game.i18n.plates import Plate, TagKind
from game.ui import art, paint, text
from game.ui.avatars import name_within, seat_picture
from game.ui.board.geometry import Geometry, portrait_in
from game.ui.display import Display
from game.ui.layout import rows
from game.ui.surface_cache import cached
from game.ui.theme import (
    EGGSHELL,
    GOLD,
    GOLD_DARK,
    GOLD_LIGHT,
    INK,
    MUTED,
    PANEL,
    PANEL_LIGHT,
    RED,
    RED_BRIGHT,
    Colour,
    Style,
    mix,
)
from game.ui.tween import Tween, approach, ease_out_back

SLATE: Colour = (70, 74, 86)
ICE: Colour = (190, 228, 255)
METALS: tuple[Colour, ...] = (GOLD, (206, 212, 222), (214, 146, 96))
_MEDAL_SECONDS = 0.45
_TAGS: dict[TagKind, tuple[Colour, Colour]] = {
    "idle": (SLATE, EGGSHELL),
    "place": (SLATE, EGGSHELL),
    "turn": (GOLD, INK),
    "last-card": (RED_BRIGHT, EGGSHELL),
    "frozen": (ICE, INK),
}
"""A tag's ground and ink."""


class Plates:
    def __init__(self, app: Display) -> None:
        self.plates: list[Plate] = []
        self.moods: dict[int, str] = {}
        """By seat: a brief reaction, shown in place of the plate's own mood."""
        self._app = app
        self._places: list[Rect] = []
        self._corners: list[tuple[float, float]] = []
        self._medals: dict[int, Tween] = {}
        self._zoom = 1.0
        self._dirty: list[Rect] = []

    @property
    def areas(self) -> list[Rect]:
        gap = self._app.theme.l
        areas = [rect.inflate(3 * gap, 2 * gap) for rect in self._rects()]
        for seat in self._medals:  # which are larger while they drop
            areas[seat].inflate_ip(2 * gap, 2 * gap)
        return areas

    def show(self, plates: Sequence[Plate], totals: Sequence[int]) -> None:
        plates = [plate._replace(total=n) for plate, n in zip(plates, totals, strict=True)]
        for seat, (old, new) in enumerate(zip(self.plates, plates, strict=False)):
            if new != old:
                self._dirty.append(self.areas[seat])
            if new.medal and not old.medal and not self._app.settings.reduce_motion:
                self._medals[seat] = Tween(2.2, 1, _MEDAL_SECONDS, ease_out_back)
        self.plates = plates

    def head_for(self, geometry: Geometry) -> None:
        places = [geometry.plate(seat) for seat in range(geometry.players)]
        if places != self._places:
            self._dirty += self.areas
            self._places, self._zoom = places, 1.3 if geometry.shared_display else 1.0
            if not self._corners:
                self.settle()
            self._dirty += self.areas

    def settle(self) -> None:
        self._corners, self._medals = [place.topleft for place in self._places], {}

    def update(self, dt: float) -> list[Rect]:
        """Move on by `dt`, and return the areas to draw again."""
        dirty, self._dirty = self._dirty, []
        if not self._medals and self._corners == [place.topleft for place in self._places]:
            return dirty
        before = self.areas
        self._medals = {seat: drop for seat, drop in self._medals.items() if drop.step(dt)}
        self._corners = [
            (approach(x, place.x, 14, dt, snap=1), approach(y, place.y, 14, dt, snap=1))
            for (x, y), place in zip(self._corners, self._places, strict=True)
        ]
        return dirty + before + self.areas

    def draw(self, surface: Surface) -> None:
        clip = surface.get_clip()
        for seat, (plate, rect) in enumerate(zip(self.plates, self._rects(), strict=False)):
            if clip.colliderect(self.areas[seat]):
                self._draw_plate(surface, seat, plate, rect)

    def _rects(self) -> list[Rect]:
        return [Rect(at, to.size) for at, to in zip(self._corners, self._places, strict=True)]

    def _draw_plate(self, surface: Surface, seat: int, plate: Plate, rect: Rect) -> None:
        theme, face = self._app.theme, portrait_in(rect)
        upright = face.h < rect.h
        if upright:
            pill = Rect(rect.x, face.bottom - theme.px(4), rect.w, 0)
            pill.h = rect.bottom - pill.y
            words, radius = pill.inflate(-theme.m, -theme.s).move(0, theme.px(2)), theme.px(12)
        else:
            pill = Rect(face.centerx, 0, rect.right - face.centerx, round(rect.h * 0.7))
            pill.centery, radius = rect.centery - theme.px(2), pill.h // 2
            words = Rect(face.right + theme.px(10), pill.y + theme.px(3), 0, pill.h - theme.px(8))
            words.w = pill.right - words.x - theme.px(10)
        paint.shadow(surface, pill, radius, theme.px(8), 130)
        if plate.on_turn:
            paint.rounded(surface, pill, RED, radius, GOLD_LIGHT, theme.px(2), PANEL_LIGHT)
            paint.disc(surface, face.center, face.w / 2 + theme.px(5), (*GOLD_LIGHT, 150))
        else:
            paint.rounded(surface, pill, PANEL_LIGHT, radius, GOLD_DARK, theme.hairline, PANEL)
        picture = seat_picture(self._app, plate.player, face.w, self.moods.get(seat, plate.mood))
        surface.blit(_frosted(picture) if plate.kind == "frozen" else picture, face)
        self._draw_words(surface, plate, words, upright)
        if plate.medal:
            drop = self._medals.get(seat)
            medal = medal_picture(plate.medal, round(face.w * 0.54))
            medal = pygame.transform.smoothscale_by(medal, drop.value) if drop else medal
            x, y = _corner(face, upright)
            surface.blit(medal, medal.get_rect(center=(x - face.w // 16, y)))  # clear of the score
        elif plate.playing:
            count = Rect(0, 0, round(face.w * 0.36), round(face.w * 0.44))
            count.center = _corner(face, upright)
            ground, ink = (RED_BRIGHT, EGGSHELL) if plate.count == 1 else (EGGSHELL, INK)
            paint.rounded(surface, count, ground, theme.xs, GOLD_DARK, theme.hairline)
            number = Style(round(face.w * 0.24), "bold", ink)
            text.draw_text(surface, str(plate.count), number, count, "center")
        if plate.tag and not (plate.medal and plate.kind == "place"):  # The medal says it.
            self._draw_tag(surface, plate, pill, words, upright)
        if plate.badge:
            style = Style(round(face.w * 0.2), "bold", GOLD_LIGHT)
            badge = Rect(
                face.topleft, (text.width(plate.badge, style) + theme.s, style.line_height)
            )
            paint.rounded(surface, badge, RED_BRIGHT, badge.h, GOLD_LIGHT, theme.hairline)
            text.draw_text(surface, plate.badge, style, badge, "center")

    def _draw_words(self, surface: Surface, plate: Plate, room: Rect, upright: bool) -> None:
        theme = self._app.theme
        strong = theme.strong.sized(round(theme.strong.size * self._zoom))
        small = Style(round(theme.caption.size * self._zoom), colour=MUTED)
        small = small.tinted(EGGSHELL) if plate.on_turn else small
        bold = Style(round(theme.text_px(14) * self._zoom), "bold", GOLD_LIGHT)
        score = points_text(plate.total) if plate.total else ""
        level = level_name(plate.player.bot) if plate.player.bot else ""
        if character_at(plate.player):
            level = f"({bot_rating(plate.player)})"
        if score or level:
            room, lower = rows(room, [1.15, 1.0])
            beside = text.width(score, bold) + theme.xs * bool(score and level)
            level = text.shorten(level, small, lower.w - beside)
            lower.x += (lower.w - beside - text.width(level, small)) // 2 * upright
            lower.x = text.draw_text(surface, level, small, lower).right + theme.xs * bool(level)
            text.draw_text(surface, score, bold, lower)
        name = name_within(plate.player.name, strong, room.w)
        text.draw_text(surface, name, strong, room, "center" if upright else "left", elide=True)

    def _draw_tag(
        self, surface: Surface, plate: Plate, pill: Rect, words: Rect, upright: bool
    ) -> None:
        theme, (ground, ink) = self._app.theme, _TAGS[plate.kind]
        style = Style(round(theme.caption.size * self._zoom), "bold", ink)
        place = Rect(
            0,
            0,
            min(pill.w, text.width(plate.tag, style) + theme.m),
            style.line_height + theme.px(1),
        )
        place.centerx = words.centerx
        place.y = pill.y - style.line_height + theme.px(3) if upright else pill.bottom - theme.px(5)
        paint.rounded(surface, place, ground, place.h, INK, theme.hairline)
        text.draw_text(surface, plate.tag, style, place.inflate(-theme.xs, 0), "center")


@cached(megabytes=0.3)
def medal_picture(place: int, size: int) -> Surface:
    """Gold, silver, bronze, and then plain wood."""
    metal = METALS[place - 1] if place <= len(METALS) else (150, 112, 84)
    picture = Surface((size, round(size * 1.3)), pygame.SRCALPHA)
    middle, radius = (size / 2, size * 0.48), size * 0.46
    for side in (-1, 1):
        tail = ((0.0, 0.7), (0.3, 0.6), (0.42, 1.2), (0.22, 1.12), (0.12, 1.29))
        paint.polygon(picture, [(size * (0.5 + side * x), size * y) for x, y in tail], RED_BRIGHT)
    paint.disc(picture, middle, radius, mix(metal, INK, 0.35))
    paint.disc(picture, middle, radius * 0.9, metal)
    paint.ring(picture, middle, radius * 0.76, mix(metal, EGGSHELL, 0.6), max(1, size // 24))
    number = text.render(str(place), Style(round(size * 0.5), "bold", INK))
    picture.blit(number, number.get_rect(center=(middle[0], middle[1] - size * 0.02)))
    return picture


@cached(megabytes=0.3)
def _frosted(portrait: Surface) -> Surface:
    picture = portrait.copy()
    picture.fill((110, 135, 150), special_flags=pygame.BLEND_RGB_MULT)
    picture.fill((62, 88, 105), special_flags=pygame.BLEND_RGB_ADD)
    picture.blit(art.ornament("snowflake", picture.width * 2 // 5, EGGSHELL), (0, 0))
    return picture


def _corner(face: Rect, upright: bool) -> tuple[int, int]:
    if upright:
        return face.right + face.w // 9, face.centery - face.h // 8
    return face.right - face.w // 9, face.bottom - face.h // 5
