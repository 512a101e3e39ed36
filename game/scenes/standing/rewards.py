"""What a finished game has brought the people at the table, in a corner where no card lies."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.cast import short_names
from game.engine.record import Record, Seat
from game.i18n.language import _, ngettext
from game.i18n.numbers import points_text
from game.i18n.standing import rank_name, rank_text, replaced_loss_text
from game.places import StandingPage
from game.scenes.standing.badges import badge, rank_medal
from game.standing.achievements import achievements
from game.storage.careers import Career, Latest
from game.storage.matches import is_duplicate
from game.ui import text
from game.ui.avatars import seat_face
from game.ui.dialog import Modal, button_row
from game.ui.layout import FILL, rows
from game.ui.scene import Scene, Shell
from game.ui.theme import EGGSHELL, GOLD_LIGHT, points_colour
from game.ui.tween import Tween, ease_out_back
from game.ui.widgets import (
    Button,
    Column,
    Decoration,
    Heading,
    Label,
    Picture,
    Row,
    Scroll,
    Tile,
    Widget,
    with_note,
)

Careers = Callable[[str], Career | None]


class _Honour(NamedTuple):
    """A new rank or achievement."""

    seat: Seat
    name: str
    about: str
    picture: Callable[[int], Surface]
    achievement: str = ""


class Rewards:
    """It only reads the stored games, so showing it twice or not at all changes nothing."""

    def __init__(self, scene: Scene, careers: Careers) -> None:
        self._scene, self._careers = scene, careers
        self._shown: dict[Seat, Latest] = {}
        self._awaits_field, self._room = False, Rect()
        self._arrival = Tween(1, 1, 0)

    def update(self, dt: float, finished: Record | None) -> None:
        """`finished` is the match, once its game has been settled."""
        found = self._latest(finished) if finished else {}
        self._awaits_field = bool(finished and is_duplicate(finished.id))
        if found != self._shown:
            before, self._shown = len(self._honours()), found
            if len(self._honours()) > before:
                self._scene.app.sound.play("medal")
                seconds = 0 if self._scene.app.settings.reduce_motion else 0.6
                self._arrival = Tween(0, 1, seconds, ease_out_back)
            self._scene.rebuild_widgets()
        if self._arrival.step(dt):
            self._scene.invalidate(self._room)

    def add_to(self, room: Rect) -> None:
        self._room = room
        rated = [(seat, latest) for seat, latest in self._shown.items() if latest.change]
        tiles = [self._rating(seat, latest, alone=len(rated) == 1).grow() for seat, latest in rated]
        if tiles and not self._awaits_field:  # The change would give away how the field did.
            line, room = rows(room, [self._scene.theme.px(40), FILL], self._scene.theme.xs)
            self._scene.add(Row(*tiles, gap=4), line)
        if honours := self._honours():
            self._add_honours(honours, room)

    def _latest(self, record: Record) -> dict[Seat, Latest]:
        people = {seat.profile: seat for seat in record.seats if seat.profile and not seat.bot}
        careers = {seat: self._careers(profile) for profile, seat in people.items()}
        return {
            seat: career.latest
            for seat, career in careers.items()
            if career and career.latest and career.latest[:2] == (record.id, record.games_dealt)
        }

    def _honours(self) -> list[_Honour]:
        found = []
        for seat, latest in self._shown.items():
            if (rank := latest.new_rank) is not None and not self._awaits_field:
                name = _("New rank: {rank}").format(rank=rank_name(rank))
                found.append(_Honour(seat, name, "", partial(rank_medal, rank)))
            for each in (achievements()[name] for name in latest.earned):
                words = _(each.name), _(each.about)
                found.append(_Honour(seat, *words, partial(badge, each), each.id))
        if len(self._shown) > 1:
            return [
                each._replace(name=f"{short_names([each.seat])[0]}: {each.name}") for each in found
            ]
        return found

    def _rating(self, seat: Seat, latest: Latest, alone: bool) -> Widget:
        assert latest.change
        app, theme, (_before, after, replaces) = self._scene.app, self._scene.theme, latest.change
        change = latest.change.moved
        moved, ink = points_text(change), points_colour(change)
        # The corner does not grow with the text size, so neither does this text.
        strong, small = theme.strong.sized(theme.px(14)), theme.caption.sized(theme.px(11))
        figure = None
        if alone:
            note = replaced_loss_text() if replaces else rank_text(after)
            if latest.number > 1 and not replaces:
                whole = points_text(round(after.value) - round(latest.before_match.value))
                note += " · " + _("{change} in this match").format(change=whole)
            top = Label(_("Rating {value}").format(value=round(after.value)), strong, lines=1)
            below = Label(note, small, lines=1)
            figure = Label(moved, strong.sized(theme.px(18)), ink, lines=1)
        else:
            top = Label(moved, strong, ink, align="center", lines=1)
            below = Label(str(round(after.value)), small, align="center", lines=1)
        face = seat_face(app, seat, 28).named(seat.name)
        row = Row(face, Column(top, below, gap=0).grow(), figure, gap=4)
        opening = partial(app.go, StandingPage(seat.profile))
        tile = Tile(f"rating-{seat.profile}", opening, row, padding=(5, 0))
        if not alone:  # The screen has room for only the figures, which would pass for scores.
            rating = _("Rating {value}").format(value=round(after.value))
            tile.named(f"{seat.name}, {rating}, {moved}")
        return tile.announced()

    def _add_honours(self, honours: list[_Honour], room: Rect) -> None:
        """Each says what it was given for. Those that do not fit are a click away."""
        app, theme = self._scene.app, self._scene.theme
        high, slim = theme.text_px(58), theme.span(28)
        fit = len(honours) if len(honours) * high <= room.h else max(1, (room.h - slim) // high)
        for number, honour in enumerate(honours[:fit]):
            place = room.move_to(y=room.y + number * high, h=high - theme.xs)
            self._scene.add(self._honour_tile(honour, f"honours{number or ''}"), place)
        if rest := len(honours) - fit:
            words = Label(
                ngettext("See {n} more award", "See {n} more awards", rest).format(n=rest),
                theme.strong.sized(theme.text_px(13)),
                align="center",
                lines=1,
            )
            every = partial(app.push, _HonoursDialog(app, honours))
            more = Tile("more-honours", every, words, padding=0, selected=True).announced()
            self._scene.add(more, room.move_to(y=room.y + fit * high, h=slim))

    def _honour_tile(self, honour: _Honour, name: str) -> Tile:
        theme = self._scene.theme
        strong = theme.strong.sized(theme.text_px(14))
        small = theme.caption.sized(theme.text_px(11))
        lines = 1 + (text.width(honour.about, small) > self._room.w - theme.span(64))
        words = Column(
            Label(honour.name, strong, GOLD_LIGHT, elide=True),
            honour.about and Label(honour.about, small, EGGSHELL, elide=True, lines=lines),
            gap=0,
        )
        medal = Decoration(partial(self._draw_medal, honour)).sized(44)
        opening = partial(self._scene.app.go, StandingPage(honour.seat.profile, honour.achievement))
        row = Row(medal, words.grow()).grow()
        return Tile(name, opening, row, padding=(6, 0), selected=True).announced()

    def _draw_medal(self, honour: _Honour, surface: Surface, rect: Rect) -> None:
        picture, grown = honour.picture(min(rect.size)), self._arrival.value
        if grown != 1:
            picture = pygame.transform.rotozoom(picture, 90 * (1 - grown), max(grown, 0.01))
        surface.blit(picture, picture.get_rect(center=rect.center))


class _HonoursDialog(Modal):
    default_focus = "close"

    def __init__(self, app: Shell, honours: list[_Honour]) -> None:
        super().__init__(app)
        self._honours = honours

    def content(self) -> list[Widget]:
        lines = (
            Row(Picture(each.picture, 64), with_note(each.name, each.about).grow(), gap=12)
            for each in self._honours
        )
        close = Button("close", _("Close"), self.back, "primary")
        return [Heading(_("Won in this game")), Scroll("won", *lines, gap=8), button_row(close)]
