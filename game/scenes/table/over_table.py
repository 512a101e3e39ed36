"""Screens that stand over a finished game, and the ways on from them."""

from functools import partial

from pygame import Rect

from game.places import Place
from game.session.messages import Onward
from game.session.turns import Turns
from game.ui.dialog import Action, Dialog
from game.ui.scene import Scene, Shell
from game.ui.widgets.buttons import Button


def go_on(app: Shell, turns: Turns, way: Onward) -> None:
    if way.destination:
        app.go(way.destination)
    else:
        turns.play_on()


class OverTable(Scene):
    """It closes when the next game is dealt, which someone on a phone can ask for too."""

    def __init__(self, app: Shell, turns: Turns) -> None:
        super().__init__(app)
        self.turns, self._deal = turns, turns.update.deal

    def update(self, dt: float) -> None:
        if self.turns.update.deal != self._deal:
            self.app.pop()

    def add_way_on(self, place: Rect) -> None:
        if ending := self.turns.update.ending:
            onward = partial(go_on, self.app, self.turns, ending.ways[-1])
            self.add(Button("next", place, ending.ways[-1].label, onward, "primary", "play"))


class EndingDialog(Dialog):
    """A mode's last words. Nothing is left to do at the table below, so Esc closes that too."""

    def __init__(self, app: Shell, turns: Turns) -> None:
        ending = turns.update.ending
        assert ending
        actions = [
            Action(way.id, way.label, partial(go_on, app, turns, way)) for way in ending.ways
        ]
        actions[-1] = actions[-1]._replace(kind="primary")
        super().__init__(app, ending.title, ending.words, actions)

    def back(self) -> None:
        self.app.go(Place.AWAY_FROM_TABLE)
