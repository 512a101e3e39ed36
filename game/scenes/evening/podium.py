"""The evening's podium: its ceremony, a small one for a page, and a picture to keep."""

from collections.abc import Sequence
from datetime import datetime

import pygame
from pygame import Rect, Surface

from game.evening.model import Evening
from game.i18n.dates import date_text
from game.i18n.language import _, ngettext
from game.i18n.numbers import points_text
from game.modes.evening_words import SeatFor, StandingRow, standing_note, standing_rows, verdict
from game.scenes.ceremony.podium import PodiumCeremony
from game.scenes.ceremony.small import RIVERSIDE, draw_on_stage, draw_steps
from game.scenes.ceremony.stage import FLOOR, draw_board
from game.scenes.ceremony.steps import PODIUM_HEIGHT, Step
from game.ui import art, text
from game.ui.avatars import name_within, seat_picture
from game.ui.display import Display
from game.ui.layout import FILL, columns, inset
from game.ui.scene import Shell
from game.ui.theme import GOLD_DARK, GOLD_LIGHT, Theme, points_colour
from game.ui.widgets import Button, Child, Label, Widget

PICTURE_WIDTH = 1600
_FRONT = (24, 7, 8)  # the colour of the stage's front, on which the picture's list goes on


class EveningCeremony(PodiumCeremony):
    painting = RIVERSIDE
    default_focus = "onward"

    def __init__(self, app: Shell, evening: Evening, seat_for: SeatFor) -> None:
        self._told = _told(evening, seat_for)
        super().__init__(app, *self._told)
        self._evening, self._seat_for = evening, seat_for
        rows = standing_rows(evening, seat_for)
        self._ranked_by = standing_note(evening, any("*" in _figure(row) for row in rows))

    def is_true_of(self, evening: Evening) -> bool:
        """A phone may correct a game while the podium is up."""
        if evening is not self._evening and _told(evening, self._seat_for) == self._told:
            self._evening = evening
        return evening is self._evening

    def buttons(self) -> Sequence[Child]:
        onward = Button("onward", _("Standings"), self.back, "primary", "trophy")
        return [Label(self._ranked_by, size=12, lines=2, elide=True).grow(), onward.sized(240)]

    def story(self) -> Widget:
        return Label(_("Thank you all for playing."), "heading", align="center", lines=1)


def about_evening(evening: Evening) -> str:
    games = sum(bool(game.places) for game in evening.counted)
    day = date_text(datetime.fromtimestamp(evening.began).astimezone().date())
    return f"{day} · " + ngettext("{n} game", "{n} games", games).format(n=games)


def draw_small_podium(
    app: Display, standing: Sequence[StandingRow], surface: Surface, rect: Rect
) -> None:
    draw_on_stage(app, _steps([row for row in standing if row.place <= 3]), surface, rect)


def podium_picture(app: Display, evening: Evening, seat_for: SeatFor) -> Surface:
    """With everyone in the standing, at one size whatever the window's."""
    theme, standing = Theme((PICTURE_WIDTH, 900)), standing_rows(evening, seat_for)
    px, lines = theme.px, -(-len(standing) // 2)
    listing = Rect(px(50), px(FLOOR + 42), PICTURE_WIDTH - px(100), lines * px(42))
    picture = Surface((PICTURE_WIDTH, listing.bottom + px(48)))
    picture.fill(_FRONT)
    stage = pygame.transform.smoothscale(art.photograph(RIVERSIDE), (PICTURE_WIDTH, 900))
    picture.blit(stage, (0, 0), (0, 0, PICTURE_WIDTH, px(FLOOR + 60)))
    room = Rect(px(140), px(FLOOR - PODIUM_HEIGHT), PICTURE_WIDTH - px(280), px(PODIUM_HEIGHT))
    draw_steps(app, _steps(standing), picture, room)
    board = Rect(0, px(6), px(600), px(98)).move_to(centerx=room.centerx)
    note = f"Tiến Lên · {about_evening(evening)}"
    draw_board(picture, board, verdict(evening, seat_for), note, theme)
    halves = columns(listing, 2, px(96))
    if len(standing) > 1:
        picture.fill(GOLD_DARK, listing.move_to(x=listing.centerx, w=theme.hairline))
    for half in halves[: len(standing)]:
        *_others, points, average = _cells(half.move_to(y=half.y - px(22), h=px(22)), theme)
        for cell, heading in ((points, _("Points")), (average, _("A game"))):
            text.draw_text(picture, heading, theme.caption.tinted(GOLD_LIGHT), cell, "right")
    for number, row in enumerate(standing):
        half = halves[number // lines]
        _draw_line(
            app, picture, half.move_to(y=half.y + number % lines * px(42), h=px(42)), row, theme
        )
    foot = listing.move_to(top=listing.bottom, h=px(44))
    text.draw_text(picture, standing_note(evening), theme.caption, foot, "center", wrap=True)
    return picture


def _told(evening: Evening, seat_for: SeatFor) -> tuple[list[Step], str, str]:
    everyone = _steps(standing_rows(evening, seat_for))
    return everyone, verdict(evening, seat_for), about_evening(evening)


def _steps(standing: Sequence[StandingRow]) -> list[Step]:
    played = (row for row in standing if row.place)
    return [Step(row.player, row.place, row.player.name, _figure(row)) for row in played]


def _figure(row: StandingRow) -> str:
    return row.reached or row.average


def _cells(line: Rect, theme: Theme) -> list[Rect]:
    """For the place, the face, the words, the points and the points a game."""
    widths = [theme.px(24), theme.px(40), FILL, theme.px(56), theme.px(70)]
    return list(columns(line, widths, theme.xs))


def _draw_line(app: Display, picture: Surface, line: Rect, row: StandingRow, theme: Theme) -> None:
    place, face, words, points, average = _cells(line, theme)
    strong, ink = theme.strong, points_colour(row.points)
    text.draw_text(picture, str(row.place or "–"), strong.tinted(GOLD_LIGHT), place, "center")
    picture.blit(seat_picture(app, row.player, theme.px(36), "happy"), inset(face, 0, theme.px(3)))
    name = words.move_to(h=theme.px(23))
    text.draw_text(picture, name_within(row.player.name, strong, name.w), strong, name, elide=True)
    about = " · ".join(filter(None, (row.reached, row.games)))
    below = words.move_to(top=name.bottom - theme.px(2), h=theme.px(19))
    text.draw_text(picture, about, theme.caption, below, elide=True)
    text.draw_text(picture, points_text(row.points), theme.body.tinted(ink), points, "right")
    text.draw_text(picture, row.average, strong, average, "right")
