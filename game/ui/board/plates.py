"""Each seat's name plate. They glide to their new places when the table turns."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.i18n.characters import strength_of
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.i18n.plates import Plate, TagKind
from game.ui import art, paint, text
from game.ui.avatars import name_within, seat_picture
from game.ui.board.geometry import Geometry, portrait_in
from game.ui.display import Display
from game.ui.layout import rows
from game.ui.puppet import frosted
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
    def __init__(self, app: Display, totals: bool = True) -> None:
        """With `totals`, the points on the plates are the match's, and not one game's."""
        self._totals = totals
        self.strengths = True
        """Whether a bot's plate says how strong it is."""
        self.plates: list[Plate] = []
        self.moods: dict[int, str] = {}
        """By seat: a brief reaction, shown in place of the plate's own mood."""
        self.points_hidden = False
        self._app = app
        self._places: list[Rect] = []
        self._corners: list[tuple[float, float]] = []
        self._medals: dict[int, Tween] = {}
        self._unit, self._nearest = 1.0, 0
        self._dirty: list[Rect] = []

    @property
    def areas(self) -> list[Rect]:
        gap = self._app.theme.l
        areas = [rect.inflate(2 * gap, 2 * gap) for rect in self._rects()]
        for seat in self._medals:  # which are larger while they drop
            areas[seat].inflate_ip(3 * gap, 3 * gap)
        return areas

    def show(self, plates: Sequence[Plate], totals: Sequence[int]) -> None:
        plates = [plate._replace(total=n) for plate, n in zip(plates, totals, strict=True)]
        for seat, (old, new) in enumerate(zip(self.plates, plates, strict=False)):
            if new != old:
                self._dirty.append(self.areas[seat])
            if new.medal and not old.medal and not self._app.settings.reduce_motion:
                self._medals[seat] = Tween(2.2, 1, _MEDAL_SECONDS, ease_out_back)
        self.plates = plates

    def hide_points(self, hidden: bool) -> None:
        """For totals that would only repeat the gains beside them."""
        if hidden != self.points_hidden:
            self.points_hidden = hidden
            self._dirty += self.areas

    def head_for(self, geometry: Geometry) -> None:
        places = [geometry.plate(seat) for seat in range(geometry.players)]
        if places != self._places:
            self._dirty += self.areas
            self._places, self._unit, self._nearest = places, geometry.lettering, geometry.bottom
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
        clip, areas = surface.get_clip(), self.areas
        for seat, (plate, rect) in enumerate(zip(self.plates, self._rects(), strict=False)):
            if clip.colliderect(areas[seat]):
                self._draw_plate(surface, seat, plate, rect)

    def _rects(self) -> list[Rect]:
        return [Rect(at, to.size) for at, to in zip(self._corners, self._places, strict=True)]

    def _draw_plate(self, surface: Surface, seat: int, plate: Plate, rect: Rect) -> None:
        px, nearest = self._px, seat == self._nearest
        pill = rows(rect, 2)[1] if nearest else rect
        paint.shadow(surface, pill, px(9), px(7), 130)
        if plate.on_turn:
            paint.rounded(surface, pill, RED, px(9), GOLD_LIGHT, px(2), PANEL_LIGHT)
        else:
            paint.rounded(surface, pill, PANEL_LIGHT, px(9), GOLD_DARK, px(0.85), PANEL)
        words, count = pill.inflate(-px(16), -px(4)), Rect(0, 0, px(24), px(29))
        if nearest:
            face = portrait_in(rect)
            self._draw_portrait(surface, seat, plate, face)
            count.bottomleft = face.right + px(3), pill.y - px(3)
        elif plate.medal or plate.playing:
            count.midleft = pill.x + px(5), pill.centery
            words = Rect(count.right + px(6), words.y, words.right - count.right - px(6), words.h)
        self._draw_words(surface, plate, words)
        if plate.medal:
            drop = self._medals.get(seat)
            medal = medal_picture(plate.medal, px(31))
            medal = pygame.transform.smoothscale_by(medal, drop.value) if drop else medal
            surface.blit(medal, medal.get_rect(center=count.center))
        elif plate.playing:
            ground, ink = (RED_BRIGHT, EGGSHELL) if plate.count == 1 else (EGGSHELL, INK)
            paint.rounded(surface, count, ground, px(4), GOLD_DARK, px(0.85))
            text.draw_text(surface, str(plate.count), Style(px(17), "bold", ink), count, "center")
        if plate.badge:
            style = Style(px(13), "bold", GOLD_LIGHT)
            badge = Rect(0, 0, text.width(plate.badge, style) + px(12), style.line_height)
            badge.bottomright = pill.right - px(6), pill.y + px(3)
            if nearest:  # Its gains are shown in that corner.
                badge.midbottom = face.centerx, face.y + px(7)
            paint.rounded(surface, badge, RED_BRIGHT, badge.h, GOLD_LIGHT, px(0.85))
            text.draw_text(surface, plate.badge, style, badge, "center")

    def _draw_portrait(self, surface: Surface, seat: int, plate: Plate, face: Rect) -> None:
        if plate.on_turn:
            paint.disc(surface, face.center, face.w / 2 + self._px(3), (*GOLD_LIGHT, 150))
        picture = seat_picture(self._app, plate.player, face.w, self.moods.get(seat, plate.mood))
        surface.blit(_frosted(picture) if plate.kind == "frozen" else picture, face)

    def _draw_words(self, surface: Surface, plate: Plate, room: Rect) -> None:
        """The name and the points, over the tag or, while there is none, a bot's strength."""
        px, scale = self._px, self._app.theme.text_scale
        strength = strength_of(plate.player) if self.strengths else ""
        # Beside a finished game's own points, the plate says which number this is.
        total = 0 if self.points_hidden else plate.total
        label = _("total") if total and self._totals and not plate.playing else ""
        upper, lower = rows(room, [1.1, 1.0]) if plate.tag or strength or label else (room, room)
        if total:
            score, bold = points_text(total), Style(px(14 * scale), "bold", GOLD_LIGHT)
            upper.w -= text.draw_text(surface, score, bold, upper, "right").w + px(4)
        strong = Style(px(14 * scale), "semibold")
        name = name_within(plate.player.name, strong, upper.w)
        text.draw_text(surface, name, strong, upper, elide=True)
        small = Style(px(11 * scale), colour=EGGSHELL if plate.on_turn else MUTED)
        said = text.width(plate.tag or strength, Style(small.size, "bold")) + px(14) * bool(
            plate.tag
        )
        if label and said + text.width(label, small) <= lower.w:
            text.draw_text(surface, label, small, lower, "right")
        if plate.tag:
            ground, ink = _TAGS[plate.kind]
            style = Style(small.size, "bold", ink)
            lower.w = min(lower.w, text.width(plate.tag, style) + px(12))
            paint.rounded(surface, lower.inflate(0, -px(1)), ground, lower.h)
            text.draw_text(surface, plate.tag, style, lower.inflate(-px(4), 0), "center")
        elif strength:
            text.draw_text(surface, strength, small, lower)

    def _px(self, units: float) -> int:
        return max(1, round(units * self._unit))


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
    picture = frosted(portrait)
    picture.blit(art.ornament("snowflake", picture.width * 2 // 5, EGGSHELL), (0, 0))
    return picture
