"""Drawing one game or match: as a row of the list, and as a table of its seats."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.engine.record import MAX_PLAYERS
from game.i18n.dates import when_text
from game.i18n.language import _, ngettext
from game.i18n.names import level_name, place_name
from game.i18n.numbers import number_text, points_text
from game.scenes.names import rules_name, seat_name
from game.storage.history import PastGame, PastMatch, UnfinishedMatch
from game.storage.standings import Standing
from game.ui import paint
from game.ui.avatars import seat_picture
from game.ui.display import Display
from game.ui.icons import icon
from game.ui.layout import FILL, centred, columns, inset, rows
from game.ui.text import draw_text, shorten, width
from game.ui.theme import EGGSHELL, GOLD, GOLD_DARK, INK, WELL, points_colour

Entry = PastGame | PastMatch | UnfinishedMatch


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


def games_text(games: int) -> str:
    return ngettext("{n} game", "{n} games", games).format(n=number_text(games))


def entry_details(app: Display, entry: Entry) -> str:
    parts = [rules_name(app, entry.rules)]
    if isinstance(entry, PastMatch):
        parts.append(games_text(entry.games))
    else:
        parts.append(_("Game {n}").format(n=entry.number))
    if not isinstance(entry, UnfinishedMatch) and entry.assisted:
        parts.append(_("Assisted"))
    return " · ".join(parts)


def draw_row(
    surface: Surface, rect: Rect, app: Display, entry: Entry, me: Standing | None, going_on: bool
) -> None:
    """Told as it went for `me`, or else by who won."""
    theme = app.theme
    face, room, order = theme.px(28), inset(rect, theme.m, theme.xs), ranked(entry.standings)
    sizes = [theme.px(40), FILL, face + 3 * theme.px(21), theme.text_px(56)]
    badge, words, faces, points = columns(room, sizes, theme.m)
    if me is None:
        _draw_winner(surface, badge, app, order[0], going_on)
        me, order = order[0], order[1:]
    else:
        _draw_badge(surface, inset(badge, theme.xs), app, me.place)
    top, bottom = rows(words, [1.25, 1.0])
    draw_text(surface, _headline(app, entry, me, top.w, going_on), theme.strong, top, elide=True)
    details = f"{when_text(entry.played)} · {entry_details(app, entry)}"
    if width(details, theme.caption) > bottom.w:  # The faces move up to make room.
        bottom.w, faces.h = faces.right - bottom.x, top.h
    draw_text(surface, details, theme.caption, bottom, elide=True)
    for number, standing in reversed(list(enumerate(order[:4]))):
        corner = faces.x + number * theme.px(21), faces.centery - face // 2
        surface.blit(seat_picture(app, standing.seat, face), corner)
    style = theme.heading.tinted(points_colour(me.points))
    draw_text(surface, points_text(me.points), style, points, "right", elide=True)


def draw_standing(
    surface: Surface, rect: Rect, app: Display, standing: Standing, players: int
) -> None:
    theme, seat = app.theme, standing.seat
    side = min(rect.h - theme.xs, theme.text_px(38))
    style = theme.strong.tinted(points_colour(standing.points))
    score = points_text(standing.points)
    face, words, points = columns(rect, [side, FILL, width(score, style)], theme.s)
    surface.blit(seat_picture(app, seat, side), (face.x, face.centery - side // 2))
    notes = []
    if standing.frozen:
        notes.append(_("Frozen"))
    elif MAX_PLAYERS <= standing.place < players:  # People came and went.
        notes.append(f"#{standing.place}")
    elif standing.place:
        notes.append(place_name(standing.place, players))
    if seat.bot:
        stood_in = _("{level} stood in") if standing.stood_in_for else "{level}"
        notes.append(stood_in.format(level=level_name(seat.bot)))
    top, bottom = rows(inset(words, 0, (words.h - side) // 2), [1.25, 1.0])
    draw_text(surface, seat_name(app, seat), theme.strong, top if notes else words, elide=True)
    if notes:
        draw_text(surface, " · ".join(notes), theme.caption, bottom, elide=True)
    draw_text(surface, score, style, points, "right")


def ranked(standings: Sequence[Standing]) -> list[Standing]:
    return sorted(standings, key=lambda standing: (standing.place, -standing.points))


def _headline(app: Display, entry: Entry, me: Standing, room: int, going_on: bool) -> str:
    if isinstance(entry, UnfinishedMatch):
        return ", ".join(seat_name(app, standing.seat) for standing in entry.standings)
    if isinstance(entry, PastMatch) and sum(seat.place == 1 for seat in entry.standings) > 1:
        sentence = _("{name} shares the lead") if going_on else _("{name} shared the win")
    elif me.place == 1:
        sentence = _("{name} leads") if going_on else _("{name} won")
    elif me.frozen:
        sentence = _("{name} was frozen")
    elif me.place == len(entry.standings):
        sentence = _("{name} came last")
    else:
        sentence = _("{name} came second") if me.place == 2 else _("{name} came third")
    style = app.theme.strong
    name = shorten(seat_name(app, me.seat), style, room - width(sentence.format(name=" "), style))
    return sentence.format(name=name)


def _draw_winner(surface: Surface, rect: Rect, app: Display, who: Standing, going_on: bool) -> None:
    face = centred(rect, rect.w, rect.w)
    surface.blit(seat_picture(app, who.seat, face.w, "neutral" if going_on else "happy"), face)
    pin = Rect(0, 0, face.w // 2, face.w // 2)
    pin.bottomright = face.right + app.theme.xs, face.bottom + app.theme.px(2)
    _draw_badge(surface, pin, app, 0 if going_on else 1)


def _draw_badge(surface: Surface, rect: Rect, app: Display, place: int) -> None:
    """A trophy for a win, the place for a loss, and a pause sign for a match that waits."""
    theme, radius = app.theme, rect.w / 2
    paint.disc(surface, rect.center, radius, GOLD if place == 1 else WELL)
    if place != 1:
        paint.ring(surface, rect.center, radius, GOLD_DARK, theme.hairline)
    if place > 1:
        draw_text(surface, str(place), theme.strong.tinted(EGGSHELL), rect, "center")
    else:
        picture = icon("trophy" if place else "pause", rect.w * 3 // 5, INK if place else GOLD)
        surface.blit(picture, picture.get_rect(center=rect.center))
