"""The evening game by game, as it would be kept on paper beside the table."""

from pygame import Rect, Surface

from game.engine.record import Seat
from game.evening.model import Evening, ScoredGame
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.modes.evening_words import SeatFor, game_name, standing_rows
from game.ui import paint
from game.ui.avatars import seat_face
from game.ui.display import Display
from game.ui.theme import GOLD, GOLD_LIGHT, MUTED, Theme, points_colour
from game.ui.widgets import Column, Divider, Label, Row, Widget

COLUMNS = 6
"""The most people that the sheet has room for."""
_LATEST = 12  # games; All games lists the rest
_LINE = 34


def pad_sheet(app: Display, evening: Evening, seat_for: SeatFor) -> Widget:
    order = [guest.id for guest in evening.guests]
    rows = sorted(standing_rows(evening, seat_for), key=lambda r: _place_of(r.player, order))
    games = evening.counted
    latest = games[-_LATEST:]
    blank = Column(
        not games and Label(_("No game has finished yet."), "caption", align="center"),
        padding=(0, 4),
        ground=_draw_ruled,
    ).grow()

    def line(first: Widget, *cells: Widget) -> Row:
        return Row(first.sized(84), *(cell.grow() for cell in cells), gap=0)

    def figure(player: Seat, points: int | None) -> Widget:
        text = "–" if points is None else points_text(points)
        ink = MUTED if points is None else points_colour(points)
        return Label(text, "strong", ink, align="center", lines=1).named(f"{player.name} {text}")

    def scored(game: ScoredGame) -> Widget:
        points = game.points_by_person
        cells = (figure(row.player, points.get(row.player.profile)) for row in rows)
        name = Label(game_name(evening, game), "caption", size=12)
        return Column(line(name, *cells), Divider(), gap=6)

    # Head starts and the games that are not listed, so that each column adds up.
    before = [row.points - _sum_of(row.player, latest) for row in rows]
    carried = (figure(row.player, points) for row, points in zip(rows, before, strict=True))
    faces = (seat_face(app, row.player, 30).named(row.player.name) for row in rows)
    totals = (figure(row.player, row.points) for row in rows)
    return Column(
        line(Label(_("Game"), "caption"), *faces),
        Divider(),
        any(before) and line(Label(_("Carried over"), "caption", size=11), *carried),
        *map(scored, latest),
        blank,
        Column(line(Label(_("Total"), "strong", GOLD_LIGHT), *totals), padding=(0, 4)),
        gap=6,
    )


def _place_of(player: Seat, order: list[str]) -> int:
    return order.index(player.profile) if player.profile in order else len(order)


def _sum_of(player: Seat, games: list[ScoredGame]) -> int:
    return sum(game.points_by_person.get(player.profile, 0) for game in games)


def _draw_ruled(surface: Surface, rect: Rect, theme: Theme) -> None:
    """The lines that are still to be filled."""
    count = rect.h // max(1, theme.text_px(_LINE))
    for number in range(1, count + 1):
        y = rect.y + rect.h * number // count - theme.hairline
        paint.rounded(surface, Rect(rect.x, y, rect.w, theme.hairline), (*GOLD, 44), 0)
