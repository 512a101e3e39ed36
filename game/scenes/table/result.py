"""A game's result itemised: the places, the hands left, and each line of the points."""

from collections.abc import Sequence
from functools import partial

from game.i18n.language import _
from game.i18n.numbers import points_text
from game.places import DealPage, Place, Review
from game.scenes.names import rules_name
from game.scenes.table.over_table import OverTable
from game.session.presenter.screen import GameResult, ResultRow, ScoreLine, cards_of
from game.session.window_seats import WindowSeats
from game.ui import paint
from game.ui.avatars import name_within, seat_face
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD_LIGHT, points_colour
from game.ui.widgets import (
    Button,
    CardRow,
    Child,
    Column,
    Label,
    Panel,
    Row,
    Scroll,
    Spacer,
    Widget,
)


class ResultScene(OverTable):
    def __init__(
        self, app: Shell, seats: WindowSeats, result: GameResult, deal: int | None
    ) -> None:
        super().__init__(app, seats, deal)
        self._result = result

    def title(self) -> str:
        return self._result.title

    def tools(self) -> Sequence[Child]:
        game = _("Game {n}").format(n=self._result.number)
        last = self._result.reason or rules_name(self.app, self.window_seats.view.rules)
        return [Label(f"{game} · {last}", elide=True)]

    def content(self) -> Widget:
        titles = (_("Cards left"), _("Points"), _("This game"), _("Total"))
        heads = (
            Label(title, "caption", align="center" if number > 1 else "left", lines=1)
            for number, title in enumerate(titles)
        )
        rows = (self._row(row).grow() for row in self._result.rows)
        sheet = Panel(
            _columns(Spacer(), *heads), Scroll("scores", *rows, gap=4), gap=0, padding=(12, 8)
        )
        return Column(sheet.grow(), Row(*self._links(), Spacer(), self.next_button().sized(210)))

    def _row(self, row: ResultRow) -> Row:
        won, theme = row.seat == self._result.winner, self.theme
        mood = "happy" if won else "sad" if row.points < 0 else "neutral"
        about = Column(
            Label(
                name_within(row.player.name, theme.strong, theme.span(130)), "strong", elide=True
            ),
            row.standing and Label(row.standing, "caption", GOLD_LIGHT, elide=True),
            row.luck and Label(row.luck, "caption", size=11, elide=True),
            gap=0,
        )
        gain, total = points_text(row.points), points_text(row.total)
        large = partial(Label, style="title", align="center", lines=1, size=23)
        line = _columns(
            Row(seat_face(self.app, row.player, 54, mood), about.grow()),
            CardRow(cards_of(row.cards)),
            Column(*map(score_line, row.lines), gap=0),
            large(gain, ink=points_colour(row.points)).named(_("This game") + " " + gain),
            large(total, ink=EGGSHELL).named(_("Total") + " " + total),
        )
        line.ground = partial(paint.plate, selected=won)
        return line.named(row.player.name)

    def _links(self) -> list[Button]:
        """They are about the game on the table, so an earlier result has none."""
        go, seats = self.app.go, self.window_seats
        if not (self.is_current and (record := seats.finished_record())):
            return []
        review = Button("review", _("Review game"), partial(go, Review(record)), icon="chart")
        return [
            Button("leave", _("Main menu"), partial(go, Place.MENU), icon="menu"),
            *[review] * bool(seats.view.moves),
            Button(
                "deal", _("This deal"), partial(go, DealPage(record, seats.bottom)), icon="cards"
            ),
        ]


def _columns(who: Widget, cards: Widget, lines: Widget, gain: Widget, total: Widget) -> Row:
    cells = who.grow(0).sized(210), cards.grow(0.5), lines.grow(), gain.sized(68), total.sized(68)
    return Row(*cells, padding=(8, 4))


def score_line(line: ScoreLine) -> Row:
    figure = Label(
        points_text(line.points), "strong", points_colour(line.points), align="right", size=13
    )
    return Row(
        figure.sized(36), Label(line.words, "caption", EGGSHELL, size=13).grow(), align="start"
    )
