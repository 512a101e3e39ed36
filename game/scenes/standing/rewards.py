"""What a finished game has brought the people at the table, in a corner where no card lies."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.cast import short_names
from game.engine.record import Record, Seat
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.i18n.standing import rank_name, rank_text, rating_text
from game.places import Standing
from game.scenes.standing.badges import badge, rank_medal
from game.standing.achievements import achievements
from game.storage.careers import Career, Latest
from game.ui import text
from game.ui.avatars import seat_picture
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.scene import Scene
from game.ui.theme import EGGSHELL, GOLD_LIGHT, points_colour
from game.ui.tween import Tween, ease_out_back
from game.ui.widgets.buttons import Tile

Careers = Callable[[str], Career | None]
_MOST_MEDALS = 3


class _Honour(NamedTuple):
    """A new rank or achievement."""

    seat: Seat
    name: str
    about: str
    picture: Callable[[int], Surface]
    achievement: str = ""


class Rewards:
    """It only shows what the stored games add up to, so it can neither give nor lose anything."""

    def __init__(self, scene: Scene, careers: Careers) -> None:
        self._scene, self._careers = scene, careers
        self._shown: dict[Seat, Latest] = {}
        self._arrival, self._plate = Tween(1, 1, 0), Rect()

    def update(self, dt: float, finished: Record | None) -> None:
        """`finished` is the match, once its game has been settled."""
        found = self._latest(finished) if finished else {}
        if found != self._shown:
            before, self._shown = len(self._honours()), found
            if len(self._honours()) > before:
                self._scene.app.sound.play("medal")
                seconds = 0 if self._scene.app.settings.reduce_motion else 0.6
                self._arrival = Tween(0, 1, seconds, ease_out_back)
            self._scene.rebuild_widgets()
        if self._arrival.step(dt):
            self._scene.invalidate(self._plate.inflate(self._scene.theme.l, self._scene.theme.l))

    def add_to(self, corner: Rect) -> None:
        scene, theme = self._scene, self._scene.theme
        rated = [(seat, latest) for seat, latest in self._shown.items() if latest.change]
        line, plate = rows(corner, [theme.px(40) if rated else 0, FILL], theme.xs * bool(rated))
        for (seat, latest), cell in zip(rated, columns(line, len(rated), theme.xs), strict=True):
            opening = partial(scene.app.go, Standing(seat.profile))
            draw = partial(self._draw_rating, seat, latest, alone=len(rated) == 1)
            scene.add(Tile(f"rating-{seat.profile}", cell, opening, draw))
        if honours := self._honours():
            self._plate = Rect(plate.topleft, (plate.w, min(plate.h, theme.text_px(62))))
            opening = partial(
                scene.app.go, Standing(honours[0].seat.profile, honours[0].achievement)
            )
            scene.add(Tile("honours", self._plate, opening, partial(self._draw, honours), True))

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
            if (rank := latest.new_rank) is not None:
                name = _("New rank: {rank}").format(rank=rank_name(rank))
                found.append(_Honour(seat, name, "", partial(rank_medal, rank)))
            for each in (achievements()[name] for name in latest.earned):
                words = _(each.name), _(each.about)
                found.append(_Honour(seat, *words, partial(badge, each), each.id))
        return found

    def _draw_rating(
        self, seat: Seat, latest: Latest, surface: Surface, rect: Rect, *, alone: bool
    ) -> None:
        assert latest.change
        app, theme, (before, after) = self._scene.app, self._scene.theme, latest.change
        change = round(after.value) - round(before.value)
        strong, small = theme.strong.sized(theme.px(14)), theme.caption.sized(theme.px(11))
        sizes = [theme.px(28), FILL, theme.px(44) * alone]
        face, words, figure = columns(inset(rect, theme.xs, theme.px(2)), sizes, theme.xs)
        surface.blit(seat_picture(app, seat, face.w), centred(face, face.w, face.w))
        top, below = rows(words, [strong.line_height, FILL])
        moved = points_text(change)
        if not alone:
            text.draw_text(surface, moved, strong.tinted(points_colour(change)), top, "center")
            text.draw_text(surface, str(round(after.value)), small, below, "center")
            return
        note = rank_text(after)
        if latest.number > 1:
            whole = points_text(round(after.value) - round(latest.before_match.value))
            note += " · " + _("{change} in this match").format(change=whole)
        text.draw_text(surface, _("Rating {value}").format(value=rating_text(after)), strong, top)
        text.draw_text(surface, note, small, below)
        large = strong.sized(theme.px(18)).tinted(points_colour(change))
        text.draw_text(surface, moved, large, figure, "center")

    def _draw(self, honours: list[_Honour], surface: Surface, rect: Rect) -> None:
        theme, shown = self._scene.theme, honours[:_MOST_MEDALS]
        room = inset(rect, theme.s, theme.xs)
        side = min(room.h, theme.px(54))
        step = side * 2 // 5
        medals, words = columns(room, [side + step * (len(shown) - 1), FILL], theme.s)
        for number, honour in reversed(list(enumerate(shown))):
            picture, grown = honour.picture(side), self._arrival.value
            if grown != 1:
                picture = pygame.transform.rotozoom(picture, 90 * (1 - grown), max(grown, 0.01))
            centre = medals.x + side // 2 + number * step, medals.centery
            surface.blit(picture, picture.get_rect(center=centre))
        first = honours[0]
        heading, about = first.name, first.about
        if len(self._shown) > 1:
            names = short_names(list(dict.fromkeys(honour.seat for honour in honours)))
            heading, about = ", ".join(names), " · ".join(honour.name for honour in honours)
        elif honours[1:]:
            about = " · ".join(honour.name for honour in honours[1:])
        small = theme.caption.tinted(EGGSHELL).sized(theme.text_px(11))
        below = min(text.height(about, small, words.w), 2 * small.line_height) if about else 0
        strong = theme.strong.tinted(GOLD_LIGHT).sized(theme.text_px(14))
        top, rest = rows(centred(words, words.w, strong.line_height + below), [FILL, below])
        text.draw_text(surface, heading, strong, top, elide=True)
        if about:
            text.draw_text(surface, about, small, rest, wrap=True, elide=True)
