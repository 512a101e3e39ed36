"""The map: the stops, the road between them, and the person on it."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, Rect, Surface, Vector2

from game.engine.record import Seat
from game.i18n.language import _
from game.journey.progress import most_stars
from game.journey.stops import Stop, stops
from game.places import Place
from game.scenes.journey.pictures import MAP_UNITS, MapPainting, halo, rim, stop_picture
from game.scenes.journey.prizes import PrizesScene, next_prize, star_total, stars_won_text
from game.scenes.journey.road import road
from game.scenes.journey.stop import StopScene
from game.scenes.journey.traveller import Traveller
from game.ui import paint, text
from game.ui.avatars import seat_colour, seat_picture
from game.ui.icons import icon
from game.ui.layout import centred, inset
from game.ui.scene import Scene, Shell
from game.ui.stars import draw_star_count
from game.ui.surface_cache import cached
from game.ui.theme import EGGSHELL, GOLD, GOLD_DARK, GOLD_LIGHT, INK, MUTED, RED, mix
from game.ui.tween import Tween, ease_in_out
from game.ui.widgets import Button, Column, Control, Heading, IconButton, Row, Tile, Widget, corner

# The middle of the painting, in its own units. The rest may be cropped to fill the window.
_MUST_SHOW = (960, 560)
_RADIUS = 39
_STEPS_A_SECOND = 15


class MapScene(Scene):
    music = None
    default_focus = "onward"

    def __init__(self, app: Shell, traveller: Traveller) -> None:
        super().__init__(app)
        self.traveller = traveller
        progress = traveller.progress
        seen = progress.before(progress.unshown) if progress.unshown else progress
        self._at = seen.reached if progress.attempts else -1  # the marker's last stop
        self._walk: Tween | None = None
        self._painting: MapPainting | None = None
        self._place, self._scale = Rect(), 1.0
        self._beads: list[tuple[Rect, int, int]] = []

    def build(self) -> None:
        window, theme = self.rect, self.theme
        self._progress = self.traveller.progress
        cover = max(window.w / MAP_UNITS[0], window.h / MAP_UNITS[1])
        self._scale = min(cover, window.w / _MUST_SHOW[0], window.h / _MUST_SHOW[1])
        self._place = centred(window, *(round(side * self._scale) for side in MAP_UNITS))
        if self._painting is None or self._painting.size != self._place.size:
            self._painting = MapPainting(self._place.size)
        side = theme.px(8)
        self._beads = [
            (centred(Rect(self._on_screen(step), (0, 0)), side, side), leg, number)
            for leg, steps in enumerate(road())
            for number, step in enumerate(steps[:-1])
            if not stops()[leg].flight
        ]
        room = inset(window.clip(self._place), theme.px(24), theme.px(16))
        self.add(Column(self._header()), room)
        for number, stop in enumerate(stops()):
            lit, here = number <= max(self._at, 0), number == self._at == self._progress.reached
            stars, opening = self._progress.stars_at(stop), partial(self._open, stop)
            centre = Rect(self._on_screen(road()[number][-1]), (0, 0))
            self.add(_Medallion(stop, stars, lit, here, opening), centre)
        self.add(corner(self._onward(), down="end"), room)

    def update(self, dt: float) -> None:
        if self._walk is None and self._at < self._progress.reached:
            steps = len(road()[self._at + 1]) - 1
            self._walk = Tween(0, steps, 0.6 + steps / _STEPS_A_SECOND, ease_in_out, delay=0.35)
        if self._walk is None:
            return
        before, walked = self._marker(), self._walk.value
        self._walk.step(60 if self.app.settings.reduce_motion else dt)
        passed = [
            bead
            for bead, leg, number in self._beads
            if leg == self._at + 1 and walked <= number < self._walk.value
        ]
        for area in (before, self._marker(), *passed):
            self.invalidate(area.inflate(self.theme.s, self.theme.s))
        if self._walk.done:
            self._at, self._walk = self._at + 1, None
            self.app.sound.play("medal")
            self.refresh()

    def handle(self, event: Event) -> bool:
        if self._walk and event.type == pygame.MOUSEBUTTONDOWN:
            self._walk.finish()
        return False

    def leave(self) -> None:
        self._painting = None

    def draw(self, surface: Surface) -> None:
        theme, clip = self.theme, surface.get_clip()
        if not self._place.contains(clip):
            super().draw(surface)
            edge = self._place.inflate(2 * theme.px(2), 2 * theme.px(2))
            pygame.draw.rect(surface, GOLD, edge, theme.px(2))
        self._painting = self._painting or MapPainting(self._place.size)
        surface.blit(self._painting.surface, self._place)
        walked = self._at + 1, self._walk.value if self._walk else 0
        for bead, *step in self._beads:
            if clip.colliderect(bead.inflate(theme.xs, theme.xs)):
                picture = _bead(bead.w, tuple(step) < walked)
                surface.blit(picture, centred(bead, *picture.size))

    def draw_over(self, surface: Surface) -> None:
        marker = self._marker()
        if surface.get_clip().colliderect(marker.inflate(self.theme.s, self.theme.s)):
            _draw_pin(surface, marker, self.app, self.traveller.seat)

    def _on_screen(self, point: Vector2) -> Vector2:
        return point * self._scale + self._place.topleft

    def _marker(self) -> Rect:
        """Where the player's pin is. Near a stop it rises, so as not to hide the stop's picture."""
        steps = road()[min(self._at + 1, len(road()) - 1)]
        point = steps[0] if self._at < 0 else road()[self._at][-1]
        if self._walk:
            whole, part = divmod(self._walk.value, 1)
            point = steps[int(whole)].lerp(steps[min(int(whole) + 1, len(steps) - 1)], part)
        nearest = min(point.distance_to(leg[-1]) for leg in road())
        lift = self.theme.px(_RADIUS - 5) * ease_in_out(max(0.0, 1 - nearest / _RADIUS / 1.8))
        marker = Rect(0, 0, self.theme.px(42), self.theme.px(52))
        marker.midbottom = self._on_screen(point) - (0, lift)
        return marker

    def _header(self) -> Widget:
        characters, total = partial(self.app.go, Place.CHARACTERS), star_total(self._progress)
        return Row(
            IconButton("back", "back", self.back, _("Back")),
            Heading(_("The journey"), "title").grow(),
            Button("characters", _("Characters"), characters, icon="people"),
            Tile("prizes", self._show_prizes, total, padding=(20, 0), tooltip=_("Prizes")),
            gap=12,
        ).sized(height=38)

    def _onward(self) -> Widget:
        progress = self._progress
        stop, prize = stops()[progress.reached], progress.next_prize
        label = _(stop.name)
        if not progress.next_challenge:
            label = _("Play for more stars")
            stop = next((s for s in stops() if progress.stars_at(s) < most_stars(s)), stop)
        near = next_prize(progress, prize, 40) if prize else None
        return Column(
            near and Tile("next-prize", self._show_prizes, near, padding=(8, 6)),
            Button("onward", label, partial(self._open, stop), "primary", "play").sized(260, 46),
        ).sized(260)

    def _open(self, stop: Stop) -> None:
        self._at, self._walk = self._progress.reached, None
        self.app.push(StopScene(self.app, self.traveller, stop))

    def _show_prizes(self) -> None:
        self.app.push(PrizesScene(self.app, self.traveller))


class _Medallion(Control):
    """A stop's picture, with its name and its stars below. It is placed by the picture's centre."""

    def __init__(
        self, stop: Stop, stars: int, lit: bool, here: bool, on_click: Callable[[], object]
    ) -> None:
        super().__init__(f"stop-{stop.id}")
        self._stop, self._stars, self._lit, self._here = stop, stars, lit, here
        self._on_click = on_click

    def default_name(self) -> str:
        state = stars_won_text(self._stars, most_stars(self._stop)) if self._lit else _("Locked")
        return f"{_(self._stop.name)}, {state}"

    @property
    def description(self) -> str:
        return _("You are here") if self._here else ""

    def place(self, rect: Rect) -> None:
        theme, stop = self.theme, self._stop
        self._style = theme.strong.sized(theme.px(12.5 * theme.text_scale**0.5))
        self._face = centred(rect, 2 * theme.px(_RADIUS), 2 * theme.px(_RADIUS))
        wide = min(text.width(_(stop.name), self._style) + theme.px(18), theme.px(134))
        self._plate = Rect(0, 0, wide, self._style.line_height + theme.px(3))
        self._plate.midtop = self._face.centerx, self._face.bottom - theme.px(7)
        self._tag = Rect(0, 0, theme.px(60 if self._lit else 26), self._plate.h - theme.px(2))
        self._tag.midtop = self._plate.centerx, self._plate.bottom - theme.px(2)
        super().place(self._face.unionall([self._plate, self._tag]))
        inner = inset(self._face, theme.px(2))
        self._picture = stop_picture(stop.picture, inner.size, inner.w // 2, self._lit)

    def activate(self) -> None:
        self._fire(self._on_click)

    def draw(self, surface: Surface) -> None:
        theme, face, stop = self.theme, self._face, self._stop
        glow = round(self.glow * 4) / 4
        metal = mix(GOLD if self._lit else GOLD_DARK, EGGSHELL, 0.7 * glow)
        if self._here or glow:
            light = halo(face.w + theme.px(26))
            surface.blit(light, centred(face, *light.size))
        surface.blit(self._picture, centred(face, *self._picture.size))
        ring = rim(face.w + theme.px(3), theme.px(3), metal)
        surface.blit(ring, centred(face, *ring.size))
        paint.rounded(surface, self._tag, INK, theme.s, GOLD_DARK, theme.hairline)
        ground = RED if self._here else INK
        paint.rounded(surface, self._plate, ground, theme.s, metal, theme.hairline)
        ink = self._style.tinted(EGGSHELL if self._lit else MUTED)
        text.draw_text(surface, _(stop.name), ink, inset(self._plate, theme.xs, 0), "center")
        if self._lit:
            small = self._style.tinted(GOLD_LIGHT).sized(theme.px(11.5))
            draw_star_count(surface, self._tag, f"{self._stars}/{most_stars(stop)}", small)
        else:
            lock = icon("lock", theme.px(13), MUTED)
            surface.blit(lock, centred(self._tag, *lock.size))


@cached(megabytes=0.05)
def _bead(side: int, walked: bool) -> Surface:
    bead = Surface((side + 2, side + 2), pygame.SRCALPHA)
    centre, radius = bead.get_rect().center, side * (0.54 if walked else 0.42)
    paint.disc(bead, centre, radius, (*INK, 210))
    paint.disc(bead, centre, radius - side * 0.16, GOLD_LIGHT if walked else (*EGGSHELL, 200))
    return bead


def _draw_pin(surface: Surface, rect: Rect, app: Shell, seat: Seat) -> None:
    face, colour = Rect(rect.topleft, (rect.w, rect.w)), seat_colour(app, seat)
    point = [(face.x + face.w / 4, face.bottom - face.h / 7), rect.midbottom]
    point.append((face.right - face.w / 4, point[0][1]))
    rim = app.theme.px(1.5)
    paint.disc(surface, face.center, face.w // 2 + app.theme.px(2), INK)
    paint.polygon(surface, point, INK)
    paint.polygon(surface, [(x, y - rim) for x, y in point], colour)
    surface.blit(seat_picture(app, seat, face.w, "happy"), face)
