"""Between two games of a match: someone joins, leaves or changes places."""

from collections.abc import Callable

from pygame import Rect

from game.engine.record import Seat
from game.i18n.language import _
from game.modes.acquaintance import Acquaintance
from game.modes.seating import seating_problem
from game.scenes.setup.seat_cards import SeatCards
from game.storage.profiles import Profiles
from game.ui.layout import FILL, centred, columns, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import BAD
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label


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

    def build_page(self, body: Rect) -> None:
        theme, seats = self.theme, self._cards.seats
        cards, foot = rows(centred(body, body.w, theme.px(400)), [FILL, theme.px(50)], theme.l)
        self._cards.build(cards)
        words, button = columns(foot, [FILL, (foot.w - 3 * theme.m) // 4], theme.xl)
        problem = seating_problem(seats)
        note = _("Everyone keeps their score, even while sitting out. A newcomer starts from 0.")
        style = theme.strong.tinted(BAD) if problem else theme.body
        self.add(Label(words, problem or note, style, wrap=True))
        deal = Button("deal", button, _("Deal"), lambda: self._deal(seats), "primary", "cards")
        self.add(deal).enabled = not problem
