"""The match's score sheet. Each game on it opens that game's result."""

from collections.abc import Sequence

from game.i18n.language import _
from game.scenes.table.result import ResultScene
from game.session.presenter.screen import SeatScreen
from game.session.window_seats import WindowSeats
from game.ui import art
from game.ui.avatars import name_within, seat_face
from game.ui.dialog import Modal, button_row
from game.ui.scene import Shell
from game.ui.theme import BAD, EGGSHELL, GOLD_LIGHT, GOOD, MUTED
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Divider,
    Heading,
    Label,
    Picture,
    Row,
    Spacer,
    VirtualList,
    Widget,
)
from game.ui.widgets.label import StyleName

_ROW_UNITS, _MOST_ROWS = 34, 7
_INKS = {"+": GOOD, "−": BAD}


class ScoreSheetScene(Modal):
    default_focus = "close"

    def __init__(self, app: Shell, seats: WindowSeats, screen: SeatScreen) -> None:
        super().__init__(app)
        self._seats, self._title, self._sheet = seats, screen.title, screen.sheet
        self.width = max(460, 120 + 116 * len(screen.sheet.players))

    def content(self) -> Sequence[Child]:
        theme, sheet, count = self.theme, self._sheet, len(self._sheet.rows)
        heads = (
            Column(
                seat_face(self.app, player, 48),
                Label(
                    name_within(player.name, theme.strong, theme.text_px(100)), "strong", elide=True
                ),
                align="center",
                gap=0,
            )
            for player in sheet.players
        )
        games: Widget = Label(_("No game has finished yet."), ink=MUTED, align="center")
        if count:
            games = VirtualList(
                "games", _("Games"), count, _ROW_UNITS, self._game, self._explain, None, count - 1
            ).sized(
                height=min(count, _MOST_ROWS) * _ROW_UNITS * theme.text_px(100) / theme.span(100)
                + 1
            )
        totals = (
            _points(total, "heading").named(f"{player.name} {total}")
            for player, total in zip(sheet.players, sheet.totals, strict=True)
        )
        bar = count > _MOST_ROWS
        return [
            Row(Heading(_("Score sheet")), Spacer(), Label(self._title, ink=MUTED)),
            _row(Spacer(0), *heads, bar=bar),
            games,
            Divider(),
            _row(Label(_("Total"), "strong", GOLD_LIGHT, align="center"), *totals, bar=bar),
            button_row(
                count > 0 and Label(_("Choose a game to see how it was scored."), "caption").grow(),
                Button("close", _("Close"), self.back, "primary"),
            ),
        ]

    def _game(self, index: int) -> Row:
        number, scores, winner = self._sheet.rows[index]
        cells = (
            Row(
                place == winner and Picture(lambda side: art.ornament("crown", side), 15),
                _points(points or "–", "strong").named(f"{player.name} {points or '–'}"),
                gap=4,
                justify="center",
            )
            for place, (player, points) in enumerate(zip(self._sheet.players, scores, strict=True))
        )
        title = Label(str(number), ink=MUTED, align="center").named(_("Game {n}").format(n=number))
        return _row(title, *cells)

    def _explain(self, index: int) -> None:
        if result := self._seats.onlooker.result_of(self._sheet.rows[index].number):
            self.app.push(ResultScene(self.app, self._seats, result, None))


def _row(first: Widget, *cells: Widget, bar: bool = False) -> Row:
    """With `bar`, it leaves room for the list's scroll bar, so that the columns line up."""
    return Row(first.sized(64), *(cell.grow() for cell in cells), bar and Spacer(14), gap=0)


def _points(points: str, style: StyleName) -> Label:
    return Label(points, style, _INKS.get(points[0], EGGSHELL), align="center", lines=1)
