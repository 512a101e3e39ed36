"""Screens that stand over a finished game, and the ways on from them."""

from functools import partial

from pygame import Rect

from game.places import Place
from game.session.messages import NextAction
from game.session.window_seats import WindowSeats
from game.ui.dialog import Action, Dialog
from game.ui.scene import Scene, Shell
from game.ui.widgets.buttons import Button


def go_on(app: Shell, window_seats: WindowSeats, way: NextAction) -> None:
    if way.destination:
        app.go(way.destination)
    else:
        window_seats.play_on()


class OverTable(Scene):
    """It closes when the next game is dealt, which someone on a phone can ask for too."""

    def __init__(self, app: Shell, window_seats: WindowSeats) -> None:
        super().__init__(app)
        self.window_seats, self._deal = window_seats, window_seats.update.deal

    def update(self, dt: float) -> None:
        if self.window_seats.update.deal != self._deal:
            self.app.pop()

    def add_way_on(self, place: Rect) -> None:
        if ending := self.window_seats.update.ending:
            onward = partial(go_on, self.app, self.window_seats, ending.ways[-1])
            self.add(Button("next", place, ending.ways[-1].label, onward, "primary", "play"))


class EndingDialog(Dialog):
    """A mode's last words. Nothing is left to do at the table below, so Esc closes that too."""

    def __init__(self, app: Shell, window_seats: WindowSeats) -> None:
        ending = window_seats.update.ending
        assert ending
        actions = [
            Action(way.id, way.label, partial(go_on, app, window_seats, way)) for way in ending.ways
        ]
        actions[-1] = actions[-1]._replace(kind="primary")
        super().__init__(app, ending.title, ending.words, actions)

    def back(self) -> None:
        self.app.go(Place.AWAY_FROM_TABLE)
