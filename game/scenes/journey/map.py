"""The map: the stops, the roads between them, and the person on it."""

from functools import partial
from itertools import pairwise

import pygame
from pygame import Event, Rect, Surface, Vector2

from game.engine.record import Seat
from game.i18n.language import _
from game.journey.progress import most_stars
from game.journey.stops import Challenge, Part, Stop, main_stops, stops
from game.journey.words import why_locked
from game.places import Place
from game.scenes.journey.medallion import SIDE_ROAD, Medallion, radius_of
from game.scenes.journey.pictures import MAP_UNITS, map_painting
from game.scenes.journey.prizes import PrizesScene, next_prize, star_total
from game.scenes.journey.road import road_to, route
from game.scenes.journey.stop import StopScene
from game.scenes.journey.traveller import Traveller
from game.ui import paint
from game.ui.avatars import seat_colour, seat_face, seat_picture
from game.ui.layout import centred, inset
from game.ui.scene import Scene, Shell
from game.ui.surface_cache import cached
from game.ui.theme import GOLD, GOLD_DARK, GOLD_LIGHT, INK, PANEL, RED, Colour
from game.ui.tween import Tween, ease_in_out
from game.ui.widgets import (
    Button,
    Column,
    Decoration,
    Heading,
    Icon,
    IconButton,
    Label,
    Layers,
    Row,
    Tile,
    Widget,
    corner,
)

# The middle of the painting, in its own units. The rest may be cropped to fill the window.
_MUST_SHOW = (960, 560)
_STEPS_A_SECOND = 15
_LONGEST_WALK = 3.5  # seconds
_SLABS = 3  # to each step of a road
_ROADS = {False: (GOLD, RED), True: (GOLD_DARK, PANEL)}
"""The edge and the middle of the main road, and of a side road."""


class MapScene(Scene):
    music = None
    default_focus = "onward"

    def __init__(self, app: Shell, traveller: Traveller) -> None:
        super().__init__(app)
        self.traveller = traveller
        progress = traveller.progress
        # The map is drawn as it was last seen, until the marker has walked to where it now belongs.
        self._seen = progress.before(progress.unshown) if progress.unshown else progress
        self._at = self._seen.here if progress.attempts else None
        self._route: list[Vector2] = []
        self._walk: Tween | None = None
        self._place, self._scale = Rect(), 1.0
        self._beads: list[tuple[Rect, Stop, Vector2]] = []
        self._paving: list[tuple[Rect, bool]] = []

    def build(self) -> None:
        window, theme = self.rect, self.theme
        self._progress = self.traveller.progress
        arrived = self._at is self._progress.here
        self._seen = self._progress if arrived else self._seen
        cover = max(window.w / MAP_UNITS[0], window.h / MAP_UNITS[1])
        self._scale = min(cover, window.w / _MUST_SHOW[0], window.h / _MUST_SHOW[1])
        self._place = centred(window, *(round(side * self._scale) for side in MAP_UNITS))
        self._beads = [
            (centred(Rect(self._on_screen(step), (0, 0)), side, side), stop, step)
            for stop in stops()
            for side in [theme.px(7 if stop.part is Part.SIDE else 9)]
            for step in road_to(stop)[:-1]
            if not stop.flight  # Dots across that sea would read as a maritime claim.
        ]
        self._paving = [
            (centred(Rect(self._on_screen(point), (0, 0)), side, side), stop.part is Part.SIDE)
            for stop in stops()
            if not stop.flight
            for side in [theme.px(12 if stop.part is Part.SIDE else 16)]
            for start, end in pairwise(road_to(stop))
            for point in (start.lerp(end, n / _SLABS) for n in range(_SLABS))
        ]
        room = inset(window.clip(self._place), theme.px(24), theme.px(16))
        self.add(Column(self._header()), room)
        for stop in stops():
            here, opening = arrived and stop is self._at, partial(self._open, stop)
            centre = Rect(self._on_screen(road_to(stop)[-1]), (0, 0))
            self.add(Medallion(stop, self._seen, here, opening), centre)
        self.add(corner(self._onward(), down="end"), room)

    def update(self, dt: float) -> None:
        if self._walk is None and self._at is not self._progress.here:
            self._route = route(self._at, self._progress.here)
            steps = len(self._route) - 1
            seconds = min(_LONGEST_WALK, 0.6 + steps / _STEPS_A_SECOND)
            self._walk = Tween(0, steps, seconds, ease_in_out, delay=0.35)
        if self._walk is None:
            return
        before, walked = self._marker(), len(self._walked())
        self._walk.step(60 if self.app.settings.reduce_motion else dt)
        fresh = self._walked()[walked:]
        passed = [bead for bead, _stop, step in self._beads if step in fresh]
        touched = set(self._touching(before)) ^ set(self._touching(self._marker()))
        for area in (before, self._marker(), *passed, *(each.rect for each in touched)):
            self.invalidate(area.inflate(self.theme.s, self.theme.s))
        if self._walk.done:
            self._at, self._walk = self._progress.here, None
            self.app.sound.play("medal")
            self.refresh()

    def handle(self, event: Event) -> bool:
        if self._walk and event.type == pygame.MOUSEBUTTONDOWN:
            self._walk.finish()
        return False

    def draw(self, surface: Surface) -> None:
        theme, clip = self.theme, surface.get_clip()
        if not self._place.contains(clip):
            super().draw(surface)
            edge = self._place.inflate(2 * theme.px(2), 2 * theme.px(2))
            pygame.draw.rect(surface, GOLD, edge, theme.px(2))
        surface.blit(map_painting(self._place.size), self._place)
        self._draw_roads(surface)
        walked, reached = self._walked(), {s.id for s in stops() if self._seen.is_open(s)}
        for bead, stop, step in self._beads:
            if clip.colliderect(bead.inflate(theme.xs, theme.xs)):
                colour = SIDE_ROAD if stop.part is Part.SIDE else GOLD_LIGHT
                picture = _bead(bead.w, colour, stop.id in reached or step in walked)
                surface.blit(picture, centred(bead, *picture.size))

    def _draw_roads(self, surface: Surface) -> None:
        """Overlapping discs make a smooth band: first all of its edges, and then its middle."""
        clip, edge = surface.get_clip(), self.theme.px(1.5)
        shown = [slab for slab in self._paving if clip.colliderect(slab[0])]
        for layer in range(2):
            surface.fblits(
                (_slab(rect.w, _ROADS[side][layer], edge * layer), rect) for rect, side in shown
            )

    def draw_over(self, surface: Surface) -> None:
        marker = self._marker()
        if surface.get_clip().colliderect(marker.inflate(self.theme.s, self.theme.s)):
            _draw_pin(surface, marker, self.app, self.traveller.seat)
        for medallion in self._touching(marker):  # The pin passes behind the names.
            if surface.get_clip().colliderect(medallion.rect):
                medallion.draw_name(surface)

    def _touching(self, marker: Rect) -> list[Medallion]:
        near = (widget for widget in self.controls.widgets if widget.rect.colliderect(marker))
        return [widget for widget in near if isinstance(widget, Medallion)]

    def _on_screen(self, point: Vector2) -> Vector2:
        return point * self._scale + self._place.topleft

    def _walked(self) -> list[Vector2]:
        return self._route[: round(self._walk.value)] if self._walk else []

    def _marker(self) -> Rect:
        """Where the player's pin is. Near a stop it rises, so as not to hide the stop's picture."""
        point = road_to(self._at)[-1] if self._at else road_to(stops()[0])[0]
        if self._walk:
            (whole, part), steps = divmod(self._walk.value, 1), self._route
            point = steps[int(whole)].lerp(steps[min(int(whole) + 1, len(steps) - 1)], part)
        nearest, radius = min((point.distance_to(s.road[-1]), radius_of(s)) for s in stops())
        lift = self.theme.px(radius - 5) * ease_in_out(max(0.0, 1 - nearest / radius / 1.8))
        marker = Rect(0, 0, self.theme.px(42), self.theme.px(52))
        marker.midbottom = self._on_screen(point) - (0, lift)
        return marker

    def _header(self) -> Widget:
        characters, total = partial(self.app.go, Place.CHARACTERS), star_total(self._progress)
        return Row(
            IconButton("back", "back", self.back, _("Back")),
            Heading(_("The journey"), "title").grow(),
            self._champions(),
            Button("characters", _("Characters"), characters, icon="people"),
            Tile("prizes", self._show_prizes, total, padding=(20, 0), tooltip=_("Prizes")),
            gap=12,
        ).sized(height=38)

    def _champions(self) -> Tile | None:
        """Those who stand between the person and Tết. It leads to the first who is unbeaten."""
        progress = self._progress
        if progress.is_open(stops()[-1]):
            return None

        def shade(surface: Surface, rect: Rect) -> None:
            paint.disc(surface, rect.center, min(rect.size) / 2, (*INK, 170))

        def face(stop: Stop) -> Widget:
            picture = seat_face(self.app, stop.champion.seat, 30)
            ticked = Layers(picture, Decoration(shade), Icon("check", 20, GOLD_LIGHT))
            return ticked if progress.has_beaten(stop) else picture

        left = [stop for stop in main_stops() if not progress.has_beaten(stop)]
        tip = why_locked(stops()[-1].title_match, progress)
        row = Row(Label(_("To Tết"), "strong", lines=1), *map(face, main_stops()), gap=5)
        challenge = partial(self._open, left[0], left[0].title_match)
        return Tile("champions", challenge, row, padding=(12, 0), tooltip=tip).named(tip)

    def _onward(self) -> Widget:
        progress = self._progress
        stop, prize = progress.here, progress.next_prize
        label = _(stop.name)
        if progress.has_beaten(stop):
            label = _("Play for more stars")
            stop = next((s for s in stops() if progress.stars_at(s) < most_stars(s)), stop)
        near = next_prize(progress, prize, 40) if prize and progress.attempts else None
        return Column(
            near and Tile("next-prize", self._show_prizes, near, padding=(8, 6)),
            not progress.attempts and self._other_start(),
            Button("onward", label, partial(self._open, stop), "primary", "play").sized(260, 46),
        ).sized(260)

    def _other_start(self) -> Button:
        label, stop = _("I know Southern already"), main_stops()[0]
        if self._progress.knows_southern:
            label, stop = _("Start from the beginning"), stops()[0]
        return Button("other-start", label, partial(self._open, stop))

    def _open(self, stop: Stop, chosen: Challenge | None = None) -> None:
        self._at, self._walk = self._progress.here, None
        self.app.push(StopScene(self.app, self.traveller, stop, chosen))

    def _show_prizes(self) -> None:
        self.app.push(PrizesScene(self.app, self.traveller))


@cached(megabytes=0.05)
def _slab(side: int, colour: Colour, margin: int) -> Surface:
    slab = Surface((side, side), pygame.SRCALPHA)
    paint.disc(slab, (side / 2, side / 2), side / 2 - margin, colour)
    return slab


@cached(megabytes=0.05)
def _bead(side: int, colour: Colour, lit: bool) -> Surface:
    bead = Surface((side + 2, side + 2), pygame.SRCALPHA)
    centre, radius = bead.get_rect().center, side * (0.54 if lit else 0.42)
    paint.disc(bead, centre, radius, (*INK, 210))
    paint.disc(bead, centre, radius - side * 0.16, (*colour, 255 if lit else 215))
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
