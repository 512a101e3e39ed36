"""A game's result itemised: the places, the hands left, and each line of the points."""

import re
from collections.abc import Sequence
from functools import partial

from game.cast import short_names
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.places import DealPage, Place, Review
from game.scenes.names import rules_name
from game.scenes.table.buttons import Press, button_for
from game.scenes.table.over_table import OverTable, next_button
from game.session.presenter.screen import GameResult, ResultRow, ScoreLine, cards_of
from game.session.presenter.wording import rematch_news
from game.session.window_seats import WindowSeats
from game.ui import art, paint
from game.ui.avatars import name_within, seat_face
from game.ui.paintings import cloth
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, GOLD, MUTED, points_colour
from game.ui.widgets import (
    Button,
    CardRow,
    Child,
    Column,
    Label,
    Picture,
    Row,
    Scroll,
    Spacer,
    Widget,
)

_TALLEST_LINES = 150  # layout units; more of them scroll
_IN_A_ROW = 7  # cards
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
        self._counted_for: object = None
        self._recount()

    def update(self, dt: float) -> None:
        if self._recount():
            self.refresh()
        super().update(dt)

    def _recount(self) -> bool:
        """Whether the result has changed, as an evening's does when a phone corrects it."""
        seats, before = self.window_seats, self._result
        if self._counted_for is not seats.update:
            self._counted_for, self._result = seats.update, seats.onlooker.as_it_counts(before)
        return self._result != before

    def title(self) -> str:
        return self._result.title

    def tools(self) -> Sequence[Child]:
        game = _("Game {n}").format(n=self._result.number)
        rules, progress = self.window_seats.view.rules, self.window_seats.update.progress
        last = self._result.reason or rules_name(self.app, rules, progress.rules_picked_as)
        return [Label(f"{game} · {last}", elide=True), *self._looks_back()]

    def content(self) -> Widget:
        rows, height = self._result.rows, self._lines_height()
        sheet = Row(*(self._card(row, height).grow() for row in rows), align="stretch")
        seats = self.window_seats
        onward = next_button(self, seats, self._deal)
        if self._press and self.is_current and seats.onlooker.screen.standings:
            onward = Button(
                "podium", _("Podium"), partial(self._close_and_press, PODIUM), "primary"
            )
            self.default_focus = onward.id
        return Column(sheet.grow(), Row(*self._other_ways(), Spacer(), onward.sized(210)))

    def _card(self, row: ResultRow, lines_height: float) -> Widget:
        """A figure is given once: a total only where it differs, and a line's only among others."""
        won, theme, rows = row.seat == self._result.winner, self.theme, self._result.rows
        gain, total = points_text(row.points), "" if row.total is None else points_text(row.total)
        in_all = total and any(each.total not in (None, each.points) for each in rows)
        name = name_within(row.player.name, theme.heading, theme.span(170))
        figure = Label(gain, "display", points_colour(row.points), align="center", lines=1, size=32)
        score = Column(
            figure.named(_("This game") + " " + gain),
            in_all and Label(_("Total") + " " + total, ink=MUTED, align="center", lines=1, size=13),
            gap=-4,
        )
        is_roomy = lines_height < _TALLEST_LINES / 2 and theme.text_scale == 1
        face = seat_face(
            self.app, row.player, 124 if is_roomy else 92, "happy" if won else "neutral"
        )
        card = Column(
            Label(name, "heading", align="center", elide=True),
            Label(row.standing, align="center", elide=True, size=14),
            Column(face, score, gap=0)
            if is_roomy
            else Row(face, score.grow(most=110), gap=2, justify="center"),
            Column(self._left(row), padding=5, justify="center", ground=cloth("jade")).grow(),
            Scroll(f"scores-{row.seat}", self._lines(row)).sized(height=lines_height).grow(0),
            row.luck and Label(row.luck, "caption", align="center", lines=2, size=11.5),
            gap=4,
            padding=(10, 8),
            ground=partial(paint.plate, selected=won),
        )
        return card.named(row.player.name)

    def _lines(self, row: ResultRow) -> Column:
        return Column(*(self._line(line, alone=len(row.lines) == 1) for line in row.lines), gap=3)

    def _lines_height(self) -> float:
        """In layout units. It is the same on every card, so that the hands lie level."""
        theme, blocks = self.theme, list(map(self._lines, self._result.rows))
        page = min(self.rect.w - theme.px(48), theme.px(self.widest))
        for block in blocks:
            block.attach(self)
        tallest = max(block.wanted_height(page // len(blocks) - theme.span(44)) for block in blocks)
        return min(_TALLEST_LINES, 8 + 100 * tallest / theme.span(100))

    def _left(self, row: ResultRow) -> Widget:
        if not row.cards:
            lotus = Picture(partial(art.ornament, "lotus", colour=GOLD), 84, aspect=None)
            words = Label(_("No cards left"), "caption", EGGSHELL, align="center", lines=1)
            return Column(lotus.grow(most=70), words, gap=2, justify="center").grow()
        hand = CardRow(cards_of(row.cards), 88, "center", overlap=True)
        if len(hand.cards) <= _IN_A_ROW:
            return hand.grow()
        half = (len(hand.cards) + 1) // 2
        halves = hand.cards[:half], hand.cards[half:]
        return Column(
            *(CardRow(part, 76, "center", overlap=True).grow() for part in halves), gap=2
        ).grow()

    def _line(self, line: ScoreLine, alone: bool) -> Widget:
        """A name stays on one line with the sum that follows it."""
        words = line.words
        for row in self._result.rows:
            for name in short_names([row.player]):
                whole = re.escape(name) + r"( \d+)?"
                words = re.sub(whole, lambda found: found[0].replace(" ", "\u00a0"), words)
        if not alone:
            return score_line(line._replace(words=words))
        return Label(words.replace(" · ", "\n"), align="center", size=14).named(line.words)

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


def score_line(line: ScoreLine) -> Row:
    figure = Label(
        points_text(line.points), "strong", points_colour(line.points), align="right", size=13
    )
    return Row(
        figure.sized(36), Label(line.words, "caption", EGGSHELL, size=13).grow(), align="start"
    )
