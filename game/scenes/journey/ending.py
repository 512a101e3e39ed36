"""Winning Tết: the whole cast gathers, Bà Hai speaks, and the champion is given three things."""

from functools import partial

import pygame
from pygame import Rect, Surface, Vector2

from game.characters import Character, roster
from game.i18n.language import _
from game.journey.stops import prizes, stops
from game.places import League, Place, StandingPage
from game.scenes.ceremony.podium import RISE_SECONDS
from game.scenes.ceremony.stage import CLIMAX, DRUM_ROLL, Ceremony
from game.scenes.ceremony.steps import Podium, Step
from game.scenes.journey.prizes import stars_won_text, use_button
from game.scenes.journey.traveller import Traveller
from game.scenes.standing.badges import badge
from game.standing.achievements import achievements
from game.ui import art
from game.ui.avatars import seat_face, seat_picture
from game.ui.layout import inset
from game.ui.occasion import Beat
from game.ui.scene import Shell
from game.ui.stars import star_picture
from game.ui.theme import GOLD_LIGHT
from game.ui.tween import ease_out, ease_out_back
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

_EACH_GUEST, _ARRIVAL_SECONDS = 0.09, 0.35
_FOOT = 480, 388  # of the crowd, on the stage


def _crowd() -> list[tuple[Character, Vector2, int]]:
    """As for a photograph: the champions in front, and everyone else in two rows behind them.

    Bà Hai is not among them, since she speaks. They are in the order in which they arrive.
    """
    guests = [each for each in roster().values() if each.id != stops()[-1].champion.id]
    front, back = ([each for each in guests if each.champion is c] for c in (True, False))
    places = []
    for number, guest in enumerate(back):
        column, row = divmod(number // 2, 2)
        aside = 158 + 64 * column + 32 * row
        places.append((guest, Vector2((-1) ** number * aside, -124 - 62 * row), 60))
    for number, guest in enumerate(front):
        step = number - (len(front) - 1) / 2
        places.append((guest, Vector2(82 * step + (86 if step > 0 else -86), -42), 76))
    return places


class EndingScene(Ceremony):
    painting = "journey/celebration"
    default_focus = "onward"

    def __init__(self, app: Shell, traveller: Traveller, match_id: str = "") -> None:
        """`match_id` is that of the win, if it is being shown for the first time."""
        super().__init__(app)
        self._traveller, self._match_id, self._crowd = traveller, match_id, _crowd()
        self._giving = False
        names = ", ".join(guest.name for guest, *_place in self._crowd)
        self._gathered = _("Everyone has come: {names}").format(names=names)
        arrivals = (
            Beat(guest.id, _EACH_GUEST, "seeds" * (number % 2))
            for number, (guest, *_place) in enumerate(self._crowd)
        )
        title = _("You are the champion of Tết!")
        self.begin([Beat("opening", 0.6), *arrivals, DRUM_ROLL, self.climax(title)])

    def build(self) -> None:
        seat = self._traveller.seat
        room = self.area(380, _FOOT[1] - 292, 200, 292)
        self._podium = Podium(self.app, [Step(seat, 1, seat.name, "")], room)
        super().build()
        self.add(Canvas(self._draw_crowd, self._gathered), self.area(0, 110, 960, _FOOT[1] - 110))
        if self.over:
            below = self._gifts() if self._giving else self._speech()
            self.add(below, self.area(24, _FOOT[1] + 4, 912, 200))
        if self._giving:
            leave = IconButton("back", "back", self.back, _("The map"))
            self.add(
                corner(leave, "start"), inset(self.rect, self.theme.px(104), self.theme.px(16))
            )

    def animate(self) -> None:
        super().animate()
        self.prepare()
        self._podium.prepare([0])
        if self.reached(CLIMAX) or not self.reached(DRUM_ROLL.name):
            self.invalidate(self.area(0, 60, 960, _FOOT[1] - 50))

    def back(self) -> None:
        if self._giving:
            super().back()
        else:
            self._give()

    def draw_scenery(self, surface: Surface) -> None:
        share = self.since(CLIMAX, RISE_SECONDS)
        self.draw_spotlight(surface, self._podium.places[0])
        if share:
            self._podium.draw_glories(surface, ease_out(share))
        self._podium.draw(surface, [ease_out_back(share) if share else 0])

    def _draw_crowd(self, surface: Surface, _rect: Rect) -> None:
        for guest, offset, side in self._crowd:
            x, y = offset + _FOOT - (side / 2, side / 2)
            place = self.area(x, y, side, side)
            share = self.since(guest.id, _ARRIVAL_SECONDS)
            if share and surface.get_clip().colliderect(place.scale_by(1.3)):
                face = seat_picture(self.app, guest.seat, place.w, "happy")
                _draw_growing(surface, face, place.center, ease_out_back(share))

    def _give(self) -> None:
        self._giving = True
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
            _gift(Picture(partial(badge, medal), 92), _(medal.name), _(medal.about), see),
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
