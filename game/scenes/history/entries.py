"""Drawing one game or unfinished match: as a row of the list, and as a table of its seats."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.i18n.dates import when_text
from game.i18n.language import _
from game.i18n.names import level_name, place_name
from game.i18n.numbers import points_text
from game.scenes.names import rules_name, seat_name
from game.storage.history import PastGame, UnfinishedMatch
from game.storage.standings import Standing
from game.ui import paint
from game.ui.avatars import seat_picture
from game.ui.display import Display
from game.ui.icons import icon
from game.ui.layout import FILL, columns, inset, rows
from game.ui.text import draw_text, shorten, width
from game.ui.theme import EGGSHELL, GOLD, GOLD_DARK, INK, WELL, points_colour

Entry = PastGame | UnfinishedMatch


def own_seat(standings: Sequence[Standing], player: str | None) -> int:
    """The seat that an entry is told from: the chosen player's, else the best-placed person's."""
    return min(
        range(len(standings)),
        key=lambda n: (
            player is not None and standings[n].player != player,
            standings[n].seat.bot is not None,
            standings[n].place,
        ),
    )


def entry_details(app: Display, entry: Entry) -> str:
    parts = [rules_name(app, entry.rules), _("Game {n}").format(n=entry.number)]
    if isinstance(entry, PastGame) and entry.assisted:
        parts.append(_("Assisted"))
    return " · ".join(parts)


def draw_row(surface: Surface, rect: Rect, app: Display, entry: Entry, player: str | None) -> None:
    theme, me = app.theme, entry.standings[own_seat(entry.standings, player)]
    face, room = theme.px(28), inset(rect, theme.m, theme.xs)
    sizes = [theme.px(32), FILL, face + 3 * theme.px(21), theme.text_px(44)]
    badge, words, faces, points = columns(room, sizes, theme.m)
    _draw_badge(surface, badge, app, me.place)
    top, bottom = rows(words, [1.25, 1.0])
    draw_text(surface, _headline(app, entry, me, top.w), theme.strong, top, elide=True)
    details = f"{when_text(entry.played)} · {entry_details(app, entry)}"
    draw_text(surface, details, theme.caption, bottom, elide=True)
    for number, standing in reversed(list(enumerate(_ranked(entry.standings)))):
        corner = faces.x + number * theme.px(21), faces.centery - face // 2
        surface.blit(seat_picture(app, standing.seat, face), corner)
    style = theme.heading.tinted(points_colour(me.points))
    draw_text(surface, points_text(me.points), style, points, "right", elide=True)


def draw_standings(surface: Surface, rect: Rect, app: Display, entry: Entry) -> None:
    theme = app.theme
    for standing, row in zip(_ranked(entry.standings), rows(rect, 4), strict=False):
        seat, side = standing.seat, min(row.h - theme.xs, theme.px(38))
        face, words, points = columns(row, [side, FILL, theme.text_px(48)], theme.s)
        surface.blit(seat_picture(app, seat, side), (face.x, face.centery - side // 2))
        notes = [place_name(standing.place, len(entry.standings))] if standing.place else []
        notes += [level_name(seat.bot)] if seat.bot else []
        top, bottom = rows(inset(words, 0, (words.h - side) // 2), [1.25, 1.0])
        draw_text(surface, seat_name(app, seat), theme.strong, top if notes else words, elide=True)
        if notes:
            draw_text(surface, " · ".join(notes), theme.caption, bottom)
        style = theme.strong.tinted(points_colour(standing.points))
        draw_text(surface, points_text(standing.points), style, points, "right", elide=True)


def _ranked(standings: Sequence[Standing]) -> list[Standing]:
    return sorted(standings, key=lambda standing: (standing.place, -standing.points))


def _headline(app: Display, entry: Entry, me: Standing, room: int) -> str:
    if isinstance(entry, UnfinishedMatch):
        return ", ".join(seat_name(app, standing.seat) for standing in entry.standings)
    if me.place == 1:
        sentence = _("{name} won")
    elif me.place == len(entry.standings):
        sentence = _("{name} came last")
    else:
        sentence = _("{name} came second") if me.place == 2 else _("{name} came third")
    style = app.theme.strong
    name = shorten(seat_name(app, me.seat), style, room - width(sentence.format(name=" "), style))
    return sentence.format(name=name)


def _draw_badge(surface: Surface, rect: Rect, app: Display, place: int) -> None:
    """A trophy for a win, the place for a loss, and a pause sign for a match that waits."""
    theme, radius = app.theme, rect.w / 2
    paint.disc(surface, rect.center, radius, GOLD if place == 1 else WELL)
    if place != 1:
        paint.ring(surface, rect.center, radius, GOLD_DARK, theme.hairline)
    if place > 1:
        draw_text(surface, str(place), theme.strong.tinted(EGGSHELL), rect, "center")
    else:
        picture = icon("trophy" if place else "pause", theme.px(18), INK if place else GOLD)
        surface.blit(picture, picture.get_rect(center=rect.center))
