"""The end of a match: its podium, and a few facts about it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.engine.record import Record
from game.engine.score_sheet import ScoreSheet
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.places import Place
from game.scenes.ceremony.podium import PodiumCeremony
from game.scenes.ceremony.steps import Step
from game.scenes.table.over_table import next_button
from game.scenes.table.score_sheet import ScoreSheetScene
from game.session.match_facts import MatchFact, facts_of
from game.session.presenter.screen import SeatScreen
from game.session.presenter.wording import rematch_news
from game.session.window_seats import WindowSeats
from game.ui import text
from game.ui.avatars import name_within, seat_face
from game.ui.scene import Shell
from game.ui.theme import GOLD_LIGHT, points_colour
from game.ui.widgets import Button, Child, Column, Label, Row, Spacer, Widget

_MOST_FACTS = 3
_LINGER_SECONDS = 3.0


class TableEnd(NamedTuple):
    """A finished game as the window last had it. A phone may have dealt the next one since."""

    deal: int
    screen: SeatScreen
    record: Record | None
    sheet: ScoreSheet


def end_of(seats: WindowSeats) -> TableEnd:
    update = seats.update
    return TableEnd(
        update.deal, seats.onlooker.screen, seats.finished_record(), update.progress.sheet
    )


class PodiumScene(PodiumCeremony):
    default_focus = "next"

    def __init__(self, app: Shell, seats: WindowSeats, end: TableEnd) -> None:
        standings = end.screen.standings
        assert standings
        steps = [
            Step(
                each.player,
                each.place,
                each.player.name,
                points_text(each.total),
                points_colour(each.total),
            )
            for each in standings.places
        ]
        title = standings.title
        if steps[1].level > 1:  # The board has room for more of a name than a phone has.
            name = name_within(steps[0].name, app.theme.title, app.theme.px(290))
            title = _("{name} wins the match").format(name=name)
        super().__init__(app, steps, title)
        self._seats, self._end = seats, end
        self._is_current, self._lingered = seats.update.deal == end.deal, 0.0
        self._facts = facts_of(end.record, end.sheet)[:_MOST_FACTS] if end.record else []

    def story(self) -> Widget:
        facts = [self._fact(fact) for fact in self._facts]
        if len(facts) > 1:  # A lone one is as wide as its words, and so stands in the middle.
            facts = [fact.grow(most=self._fact_room[0]) for fact in facts]
        return Row(*facts, gap=14, justify="center").named(_("The story of the match"))

    def buttons(self) -> Sequence[Child]:
        app, seats = self.app, self._seats
        sheet = partial(app.push, ScoreSheetScene(app, seats, self._end.screen))
        onward = next_button(self, seats, self._end.deal).sized(240)
        if not self._is_current:
            news = Label(rematch_news(seats.update), "strong", align="right", elide=True)
            return [news.announced().grow(), onward]
        return [
            Button("leave", _("Main menu"), partial(app.go, Place.MENU), icon="menu"),
            Button("sheet", _("Score sheet"), sheet, icon="chart"),
            Spacer(),
            onward,
        ]

    def update(self, dt: float) -> None:
        """A phone's rematch never cuts it short. With nobody here to close it, it closes itself."""
        super().update(dt)
        if self._is_current and self._seats.update.deal != self._end.deal:
            self._is_current = False
            self.refresh()
        if self.over and not (self._is_current or self._seats.people):
            self._lingered += dt
            if self._lingered >= _LINGER_SECONDS:
                self.app.pop()

    @property
    def _fact_room(self) -> tuple[int, int]:
        """A fact's greatest width and the size of its words. The fewer there are, the larger."""
        return {1: (880, 18), 2: (440, 15)}.get(len(self._facts), (340, 13))

    def _fact(self, fact: MatchFact) -> Row:
        width, size = self._fact_room
        small = self.theme.body.sized(self.theme.px(size))  # The room does not grow with the text.
        lines = len(text.wrap(fact.words, small, self.theme.px(width - 110)))
        lines = min(3 if len(self._facts) == _MOST_FACTS else 2, lines)
        words = Column(
            Label(fact.title, "strong", GOLD_LIGHT, lines=1, size=size + 1),
            Label(fact.words, small, lines=lines, elide=True),
            gap=0,
        )
        return Row(seat_face(self.app, fact.seat, size * 3.5, "happy"), words.grow(), gap=10)
