"""A game's result itemised: the places, the hands left, and each line of the points."""

from collections.abc import Sequence
from functools import partial

from game.i18n.language import _
from game.i18n.numbers import points_text
from game.places import DealPage, Place, Review
from game.scenes.names import rules_name
from game.scenes.table.buttons import Press, button_for
from game.scenes.table.over_table import OverTable, next_button
from game.session.presenter.screen import GameResult, ResultRow, ScoreLine, cards_of
from game.session.presenter.wording import rematch_news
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

PODIUM = "podium"
"""The name by which the table is asked for it."""


class ResultScene(OverTable):
    def __init__(
        self,
        app: Shell,
        seats: WindowSeats,
        result: GameResult,
        deal: int | None,
        press: Press | None = None,
    ) -> None:
        """`press` does one of the table's actions."""
        super().__init__(app, seats, deal)
        self._result, self._press = result, press

    def title(self) -> str:
        return self._result.title

    def tools(self) -> Sequence[Child]:
        game = _("Game {n}").format(n=self._result.number)
        last = self._result.reason or rules_name(self.app, self.window_seats.view.rules)
        return [Label(f"{game} · {last}", elide=True), *self._looks_back()]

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
        seats = self.window_seats
        onward = next_button(self, seats, self._deal)
        if self._press and self.is_current and seats.onlooker.screen.standings:
            onward = Button(
                "podium", _("Podium"), partial(self._close_and_press, PODIUM), "primary"
            )
            self.default_focus = onward.id
        return Column(sheet.grow(), Row(*self._other_ways(), Spacer(), onward.sized(210)))

    def _row(self, row: ResultRow) -> Row:
        won, theme = row.seat == self._result.winner, self.theme
        mood = "happy" if won else "neutral"
        about = Column(
            Label(
                name_within(row.player.name, theme.strong, theme.span(130)), "strong", elide=True
            ),
            row.standing and Label(row.standing, "caption", GOLD_LIGHT, elide=True),
            row.luck and Label(row.luck, "caption", size=11, lines=2, elide=True),
            gap=0,
        )
        gain, total = points_text(row.points), "" if row.total is None else points_text(row.total)
        large = partial(Label, style="title", align="center", lines=1, size=23)
        line = _columns(
            Row(seat_face(self.app, row.player, 54, mood), about.grow()),
            CardRow(cards_of(row.cards)),
            Column(*map(score_line, row.lines), gap=0),
            large(gain, ink=points_colour(row.points)).named(_("This game") + " " + gain),
            large(total, ink=EGGSHELL).named(total and _("Total") + " " + total),
        )
        line.ground = partial(paint.plate, selected=won)
        return line.named(row.player.name)

    def _looks_back(self) -> list[Child]:
        """They are about the game on the table, so an earlier result has none."""
        go, seats = self.app.go, self.window_seats
        if not (self.is_current and (record := seats.finished_record())):
            return []
        deal = DealPage(record, seats.bottom)
        return [
            bool(seats.view.moves)
            and Button("review", _("Review"), partial(go, Review(record)), icon="chart"),
            Button("deal", _("This deal"), partial(go, deal), icon="cards"),
        ]

    def _other_ways(self) -> list[Child]:
        go, seats = self.app.go, self.window_seats
        table, progress = seats.onlooker.screen, seats.update.progress
        if not (self.is_current and (record := seats.finished_record())):
            rematch = self._deal is not None and progress.number == 1 and not progress.in_evening
            return [rematch and Label(rematch_news(seats.update), "strong", elide=True).announced()]
        onward, end = table.action("next"), table.action("end")
        may_reseat = bool(onward and onward.act)
        reseat = Button("seats", _("Seats"), partial(go, Place.EVENING), icon="people")
        if not progress.in_evening:
            may_reseat &= not (progress.fixed or record.occasion)
            reseat = Button("seats", _("Players"), partial(go, Place.SEATS), icon="people")
        return [
            Button("leave", _("Main menu"), partial(go, Place.MENU), icon="menu"),
            may_reseat and reseat,
            end
            and self._press
            and not progress.in_evening
            and button_for(end, self._close_and_press),
        ]

    def _close_and_press(self, name: str) -> None:
        assert self._press
        self.app.pop()
        self._press(name)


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
