"""Winning Tết: the whole cast gathers, Bà Hai speaks, and the champion is given three things."""

from functools import partial
from random import Random

import pygame
from pygame import Event, Rect, Surface, Vector2

from game.characters import Character, roster
from game.i18n.language import _
from game.journey.stops import prizes, stops
from game.places import League, Place, StandingPage
from game.scenes.journey.pictures import Painting, halo
from game.scenes.journey.prizes import stars_won_text, use_button
from game.scenes.journey.traveller import Traveller
from game.scenes.standing.badges import badge
from game.standing.achievements import achievements
from game.ui import art
from game.ui.avatars import seat_face, seat_picture
from game.ui.board.particles import Petal, Ripple, confetti
from game.ui.flourish import Flourish
from game.ui.layout import centred, inset
from game.ui.scene import Scene, Shell
from game.ui.stars import star_picture
from game.ui.theme import GOLD_LIGHT, INK
from game.ui.tween import Tween, ease_out_back
from game.ui.widgets import (
    Button,
    Canvas,
    Column,
    Heading,
    IconButton,
    Label,
    Panel,
    Picture,
    Row,
    Widget,
    corner,
)

_FIRST_GUEST, _EACH_GUEST = 0.5, 0.11  # seconds
_FIREWORKS, _EACH_FIREWORK = 12, 0.7
_SPARKS = ((255, 216, 106), (255, 138, 112), (240, 143, 160), (127, 224, 192))
_CHAMPION = Vector2(0, -66), 124  # from the foot of the crowd, and across, in design units


def _crowd() -> list[tuple[Character, Vector2, int]]:
    """As for a photograph: the champions in front, and everyone else in a curve behind them.

    Bà Hai is not among them, since she speaks. They are in the order in which they arrive.
    """
    guests = [each for each in roster().values() if each.id != stops()[-1].champion.id]
    front, back = ([each for each in guests if each.champion is c] for c in (True, False))
    places = []
    for number, guest in enumerate(back):
        across = 2 * number / (len(back) - 1) - 1
        places.append((guest, Vector2(416 * across, -186 + 56 * across**2), 56))
    for number, guest in enumerate(front):
        step = number - (len(front) - 1) / 2
        places.append((guest, Vector2(82 * step + (76 if step > 0 else -76), -46), 76))
    return places


class EndingScene(Scene):
    music = True
    default_focus = "onward"

    def __init__(self, app: Shell, traveller: Traveller, match_id: str = "") -> None:
        """`match_id` is that of the win, if it is being shown for the first time."""
        super().__init__(app)
        self._traveller, self._match_id, self._crowd = traveller, match_id, _crowd()
        delays = [_FIRST_GUEST + _EACH_GUEST * n for n in range(len(self._crowd))]
        self._arrivals = [Tween(0, 1, 0.35, ease_out_back, delay) for delay in delays]
        self._crowning = Tween(0, 1, 0.6, ease_out_back, delays[-1] + 0.5)
        self._particles = Flourish()
        self._painting: Painting | None = None
        self._foot = Vector2()
        self._seconds, self._fired = 0.0, 0
        self._gathered = self._giving = False

    def build(self) -> None:
        theme, title = self.theme, _("You are the champion of Tết!")
        names = ", ".join(guest.name for guest, *_place in self._crowd)
        crowd = Canvas(self._draw_crowd, _("Everyone has come: {names}").format(names=names))
        below = (self._gifts() if self._giving else self._speech()) if self._gathered else Column()
        page = Column(
            Heading(title, theme.display.sized(theme.px(42)), align="center"),
            crowd.grow(),
            below.sized(height=190),
            gap=4,
        )
        self.add(page, centred(self.rect, theme.px(912), theme.px(572)))
        if self._giving:
            leave = IconButton("back", "back", self.back, _("The map"))
            self.add(corner(leave, "start"), inset(self.rect, theme.px(24), theme.px(16)))
        self._foot = Vector2(crowd.rect.midbottom)

    def update(self, dt: float) -> None:
        still = self.app.settings.reduce_motion
        places = [*(place[1:] for place in self._crowd), _CHAMPION]
        for tween, (offset, side) in zip((*self._arrivals, self._crowning), places, strict=True):
            if tween.step(60 if still else dt):
                self.invalidate(self._place(offset, side).scale_by(1.7))
        if self._crowning.done and not self._gathered:
            self._gather()
        self._seconds += dt
        if not still and self._fired < min(_FIREWORKS, self._seconds / _EACH_FIREWORK):
            self._fire()
        self._particles.step(self, dt)

    def handle(self, event: Event) -> bool:
        """A click or a key brings everyone at once, and does nothing else."""
        if self._gathered or event.type not in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            return False
        for tween in (*self._arrivals, self._crowning):
            tween.finish()
        self._gather()
        return True

    def back(self) -> None:
        if self._giving:
            super().back()
        else:
            self._give()

    def leave(self) -> None:
        self._painting = None

    def draw(self, surface: Surface) -> None:
        place = Rect(0, 0, 16, 9).scale_by(max(surface.width / 16, surface.height / 9) + 0.2)
        if self._painting is None or self._painting.size != place.size:
            self._painting = Painting("celebration", place.size)
        surface.blit(self._painting.surface, centred(self.rect, *place.size))
        self._particles.draw(surface)

    def _place(self, offset: Vector2, side: int) -> Rect:
        scale = self.theme.px(1000) / 1000
        return centred(Rect(self._foot + offset * scale, (0, 0)), *[self.theme.px(side)] * 2)

    def _draw_crowd(self, surface: Surface, _rect: Rect) -> None:
        for (guest, offset, side), arrival in zip(self._crowd, self._arrivals, strict=True):
            place = self._place(offset, side)
            if surface.get_clip().colliderect(place.scale_by(1.3)):
                face = seat_picture(self.app, guest.seat, place.w, "happy")
                _draw_growing(surface, face, place.center, arrival.value)
        place = self._place(*_CHAMPION)
        _draw_growing(surface, halo(place.w * 4 // 3), place.center, self._crowning.value)
        surface.blit(seat_picture(self.app, self._traveller.seat, place.w, "happy"), place)
        top = place.centerx, place.y - place.h // 14
        for share, colour in ((0.53, INK), (0.45, GOLD_LIGHT)):
            crown = art.ornament("crown", round(place.w * share), colour)
            _draw_growing(surface, crown, top, self._crowning.value)

    def _fire(self) -> None:
        theme, rng = self.theme, Random(self._fired)
        self._fired += 1
        side, colour = (-1) ** self._fired, rng.choice(_SPARKS)
        centre = self._place(
            Vector2(side * rng.uniform(120, 420), -rng.uniform(230, 290)), 0
        ).center
        spark = art.ornament("blossom", theme.px(10), colour)
        self._particles.append(Ripple(Vector2(centre), (0, theme.px(46)), colour, 0.4, 0))
        for turn in range(0, 360, 15):
            speed = Vector2(theme.px(130 if turn % 30 else 190), 0).rotate(turn)
            self._particles.append(Petal(spark, Vector2(centre), speed, 1.2, theme.px(50)))

    def _gather(self) -> None:
        self._gathered = True
        self.app.sound.play("instant_win")
        if not self.app.settings.reduce_motion:
            self._particles += confetti(self.theme, Vector2(self._place(*_CHAMPION).center))
        self.focus_on("onward")

    def _give(self) -> None:
        self._gathered = self._giving = True
        self.app.sound.play("medal")
        if self._match_id:
            self._traveller.log.mark_shown(self._match_id)
        self.focus_on("onward")

    def _speech(self) -> Widget:
        tet = stops()[-1]
        won, aims = self._traveller.progress.stars_in(tet.title_match), len(tet.title_match.aims)
        stars = (Picture(partial(star_picture, met=n in won or None), 40) for n in range(aims))
        take = Button("onward", _("Take the deck"), self._give, "primary", "cards").irreversible()
        opened = Label(self._opened_text(), "caption", GOLD_LIGHT)
        words = Column(
            Label(_(tet.farewell), size=18).announced(),
            Row(
                Row(*stars).named(stars_won_text(len(won), aims)),
                opened.grow(),
                take.sized(230, 44),
                gap=16,
            ),
            gap=16,
            justify="center",
        )
        face = seat_face(self.app, tet.champion.seat, 132, "happy")
        return Panel(Row(face, words.grow(), gap=24).grow())

    def _opened_text(self) -> str:
        """What the final's own stars have opened, if anything."""
        if not self._match_id:
            return ""
        progress = self._traveller.progress
        had, has = progress.before(self._match_id).opened, progress.after(self._match_id).opened
        names = ", ".join(_(prize.name) for prize in has if prize.stars and prize not in had)
        return names and _("Your stars have opened: {prize}").format(prize=names)

    def _gifts(self) -> Widget:
        deck = next(prize for prize in prizes() if prize.stars is None)
        final = stops()[-1].title_match.id
        medal = next(each for each in achievements().values() if each.journey_match == final)
        person, go = self._traveller.seat.profile, self.app.go
        see = Button("medal", _("Achievements"), partial(go, StandingPage(person, medal.id)))
        accept = Button("onward", _("Go to the League"), self._join, "primary", "trophy")
        return Row(
            _gift(
                Picture(partial(art.card_back, deck.id), 76, aspect=7 / 5),
                _(deck.name),
                _("Yours to play with, at any table."),
                use_button(self.app, deck),
            ),
            _gift(Picture(partial(badge, medal), 92), _(medal.name), _("A new achievement."), see),
            _gift(
                Picture(partial(art.emblem, "envelope"), 92),
                _("An invitation"),
                _("The League has heard of you, and keeps you a seat."),
                accept.irreversible(),
            ),
            gap=10,
        )

    def _join(self) -> None:
        self.app.go(Place.MENU)
        self.app.go(League(self._traveller.seat.profile))


def _gift(picture: Widget, title: str, words: str, action: Widget) -> Widget:
    about = Column(
        Heading(title, "strong", GOLD_LIGHT), Label(words, size=13), gap=2, justify="center"
    )
    return Panel(Row(picture, about.grow(), gap=12).grow(), action, padding=12).grow()


def _draw_growing(
    surface: Surface, picture: Surface, centre: tuple[int, int], share: float
) -> None:
    if share > 0.05:
        picture = picture if share == 1 else pygame.transform.smoothscale_by(picture, share)
        surface.blit(picture, picture.get_rect(center=centre))
