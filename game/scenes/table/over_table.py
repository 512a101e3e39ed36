"""The base of the pages that stand over a finished game."""

from game.i18n.language import _
from game.scenes.table.buttons import button_for
from game.session.window_seats import WindowSeats
from game.ui.page import Page
from game.ui.scene import Scene, Shell
from game.ui.widgets import Button


def go_on(app: Shell, seats: WindowSeats, name: str) -> None:
    """Do one of the table's actions. A mode's may lead to another page."""
    prompt, ending = seats.update.prompt, seats.update.ending
    ways = [*(ending.ways if ending else ()), *([prompt.way] if prompt and prompt.way else ())]
    if destination := next((way.destination for way in ways if way.id == name), None):
        app.go(destination)
    else:
        seats.onlooker.press(name)


def next_button(page: Scene, seats: WindowSeats, deal: int | None) -> Button:
    """It closes the page and, if that deal is still the one on the table, goes on from it."""

    def close_and_go_on(name: str) -> None:
        page.app.pop()
        go_on(page.app, seats, name)

    onward = seats.onlooker.screen.action("next")
    if not (onward and seats.update.deal == deal):
        return Button("next", _("Close") if deal is None else _("Continue"), page.back, "primary")
    return button_for(onward, close_and_go_on)


class OverTable(Page):
    """It stays open when a phone deals the next game, unless everyone needs to see the table."""

    default_focus: str | None = "next"

    def __init__(self, app: Shell, seats: WindowSeats, deal: int | None) -> None:
        """`deal` is the one that has just ended, or None for a look back from the score sheet."""
        super().__init__(app)
        self.window_seats, self._deal = seats, deal
        self._seen = seats.update.deal

    @property
    def is_current(self) -> bool:
        return self.window_seats.update.deal == self._deal

    def update(self, dt: float) -> None:
        if self._seen != self.window_seats.update.deal:
            self._seen = self.window_seats.update.deal
            self.refresh()
            if not self.window_seats.people:
                self.app.pop()
