"""What a table offers once its game has been settled."""

from functools import partial

from game.i18n.language import _
from game.places import Place, Review
from game.scenes.table.buttons import Press, button_for, stack_buttons
from game.scenes.table.podium import PodiumScene
from game.scenes.table.result import ResultScene
from game.session.presenter.screen import SeatQuestion
from game.session.window_seats import WindowSeats
from game.ui.board.board import Board
from game.ui.dialog import Action, Dialog
from game.ui.scene import Scene, Shell
from game.ui.widgets import Button


def add_game_over_buttons(scene: Scene, board: Board, seats: WindowSeats, press: Press) -> None:
    app, update, table = scene.app, seats.update, seats.onlooker.screen
    record, result, onward = seats.finished_record(), table.result, table.action("next")
    if not (record and result and onward and update.ending) or table.question:
        return
    main = button_for(onward, press)
    if table.standings:
        main = Button("podium", _("Podium"), partial(show_podium, app, seats), "primary")
    details = ResultScene(app, seats, result, update.deal)
    buttons = [main, Button("details", _("Details"), partial(app.push, details), icon="search")]
    if update.progress.in_evening:
        _add_evening_buttons(scene, board, buttons, deals=bool(onward.act))
        return
    if update.view.moves:
        buttons.append(Button("review", _("Review"), partial(app.go, Review(record)), icon="chart"))
    if onward.act and not (update.progress.fixed or record.occasion):
        buttons.append(Button("seats", _("Players"), partial(app.go, Place.SEATS), icon="people"))
    if end := table.action("end"):
        buttons.append(button_for(end, press))
    elif update.progress.finished:
        buttons.append(Button("leave", _("Main menu"), partial(app.go, Place.MENU), icon="menu"))
    stack_buttons(scene, board, buttons)
    scene.default_focus = main.id


def _add_evening_buttons(scene: Scene, board: Board, buttons: list[Button], deals: bool) -> None:
    """The main one says who comes in for whom, so it is as wide as that takes."""
    go, main = scene.app.go, buttons[0]
    buttons.append(Button("standings", _("Standings"), partial(go, Place.STANDINGS), icon="trophy"))
    if deals:
        buttons.append(Button("seats", _("Seats"), partial(go, Place.EVENING), icon="people"))
    stack_buttons(scene, board, buttons)
    wider = max(0, min(main.wanted_width(), 3 * main.rect.w) - main.rect.w)
    main.place(main.rect.move(-wider, 0).union(main.rect))
    scene.default_focus = main.id


def show_podium(app: Shell, seats: WindowSeats) -> None:
    if standings := seats.onlooker.screen.standings:
        app.push(PodiumScene(app, seats, standings))


class EndingDialog(Dialog):
    """A mode's last words. Nothing is left to do at the table below, so Esc closes that too."""

    def __init__(self, app: Shell, ending: SeatQuestion, press: Press) -> None:
        actions = [
            Action(
                way.name,
                way.label,
                partial(press, way.name),
                "primary" if way.primary else "normal",
                irreversible=way.irreversible,
            )
            for way in ending.answers
        ]
        super().__init__(app, ending.title, ending.text, actions)

    def back(self) -> None:
        self.app.go(Place.AWAY_FROM_TABLE)
