"""Between two games of a match: someone joins, leaves or changes places."""

from collections.abc import Callable

from game.engine.record import Seat
from game.i18n.language import _
from game.modes.acquaintance import Acquaintance
from game.modes.seating import seating_problem
from game.scenes.setup.seat_cards import SeatCards, deal_button
from game.storage.profiles import Profiles
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import BAD
from game.ui.widgets import (
    Column,
    Label,
    Row,
    Widget,
)


class NextSeatsScene(Page):
    default_focus = "deal"
    widest = 1000

    def __init__(
        self,
        app: Shell,
        profiles: Profiles,
        seats: tuple[Seat, ...],
        deal: Callable[[list[Seat]], None],
        known: Callable[[], Acquaintance],
    ) -> None:
        super().__init__(app)
        self._cards, self._deal = SeatCards(self, profiles, seats, known), deal

    def title(self) -> str:
        return _("Who plays the next game?")

    def content(self) -> Widget:
        seats = self._cards.seats
        problem = seating_problem(seats)
        note = _("Everyone keeps their score, even while sitting out. A newcomer starts from 0.")
        words = Label(problem, "strong", BAD).announced() if problem else Label(note)
        deal = deal_button(self.theme, lambda: self._deal(seats), enabled=not problem)
        cards = self._cards.row().sized(height=330)
        return Column(cards, Row(words.grow(), deal, gap=32), gap=20, justify="center")
