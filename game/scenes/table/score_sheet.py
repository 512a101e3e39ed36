"""The match's score sheet, game by game."""

from pygame import Rect, Surface

from game.cast import told_apart
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.session.window_seats import WindowSeats
from game.session.words import match_progress
from game.ui import art, text
from game.ui.avatars import name_within, seat_picture
from game.ui.dialog import Modal
from game.ui.layout import FILL, columns, rows
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT, MUTED, points_colour
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Divider, Label, Picture
from game.ui.widgets.scrolling import VirtualList

_ROW_UNITS, _MOST_ROWS = 34, 7


class ScoreSheetScene(Modal):
    default_focus = "close"

    def __init__(self, app: Shell, window_seats: WindowSeats) -> None:
        super().__init__(app)
        self._progress = window_seats.update.progress
        self._sheet = self._progress.sheet

    def modal_size(self) -> tuple[int, int]:
        theme, games = self.theme, min(max(2, len(self._sheet.rows)), _MOST_ROWS)
        across = max(460, 120 + 116 * len(self._sheet.players))
        return theme.text_px(across), theme.text_px(250 + _ROW_UNITS * games)

    def build_modal(self, inner: Rect) -> None:
        theme, sheet = self.theme, self._sheet
        heights = [theme.heading.line_height, theme.text_px(72), FILL, theme.xs, theme.text_px(34)]
        title, heads, games, line, sums, foot = rows(inner, [*heights, theme.control], theme.xs)
        self.add(Label(title, _("Score sheet"), theme.heading))
        self.add(Label(title, match_progress(self._progress), theme.body.tinted(MUTED), "right"))
        row = theme.text_px(_ROW_UNITS)
        bar = theme.px(14) * (len(sheet.rows) * row > games.h)
        heads.w = sums.w = games.w - bar
        for player, cell in zip(told_apart(sheet.players), self._cells(heads)[1:], strict=True):
            face, name = rows(cell, [FILL, theme.strong.line_height])
            self.add(Picture(face, seat_picture(self.app, player, min(face.size))))
            shown = name_within(player.name, theme.strong, name.w)
            self.add(Label(name, shown, theme.strong, "center", elide=True))
        if count := len(sheet.rows):
            self.add(VirtualList("games", games, count, row, self._draw_row, int, None, count - 1))
        else:
            self.add(
                Label(games, _("No game has finished yet."), theme.body.tinted(MUTED), "center")
            )
        self.add(Divider(line))
        label, *cells = self._cells(sums)
        self.add(Label(label, _("Total"), theme.strong.tinted(GOLD_LIGHT), "center"))
        for total, cell in zip(sheet.totals, cells, strict=True):
            self.add(
                Label(
                    cell, points_text(total), theme.heading.tinted(points_colour(total)), "center"
                )
            )
        close = columns(foot, [FILL, theme.px(140)])[1]
        self.add(Button("close", close, _("Close"), self.back, "primary"))

    def _cells(self, row: Rect) -> list[Rect]:
        return columns(row, [self.theme.text_px(64), *[FILL] * len(self._sheet.players)])

    def _draw_row(self, surface: Surface, rect: Rect, number: int) -> None:
        theme, (scores, winner) = self.theme, self._sheet.rows[number]
        label, *cells = self._cells(rect)
        text.draw_text(surface, str(number + 1), theme.body.tinted(MUTED), label, "center")
        for player, (points, cell) in enumerate(zip(scores, cells, strict=True)):
            style = theme.strong.tinted(MUTED if points is None else points_colour(points))
            drawn = text.draw_text(
                surface, "–" if points is None else points_text(points), style, cell, "center"
            )
            if player == winner:
                crown = art.ornament("crown", theme.text_px(15))
                surface.blit(crown, crown.get_rect(midright=(drawn.x - theme.xs, cell.centery)))
