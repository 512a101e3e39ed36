"""The small buttons in the top left corner."""

from functools import partial

from pygame import Rect

from game.i18n.language import _
from game.places import Place
from game.scenes.table import readout
from game.scenes.table.buttons import Press
from game.scenes.table.last_trick import LastTrick
from game.scenes.table.score_sheet import ScoreSheetScene
from game.session.presenter.screen import find_action
from game.session.window_seats import WindowSeats
from game.ui.board.board import Board
from game.ui.scene import Scene, Shell
from game.ui.widgets import IconButton

_SIDE, _GAP, _ACROSS = 36, 4, 4


def add_toolbar(
    scene: Scene, board: Board, seats: WindowSeats, press: Press, offer: IconButton | None
) -> list[str]:
    """Returns the buttons' ids. None tells of a hand. A reader's `offer` is the first for Tab."""
    app, geometry, actions = scene.app, board.geometry, seats.onlooker.actions
    look_back, trick_tip = partial(show_tricks, app, seats), _("Last trick") + " (T)"
    tools = [
        IconButton("menu", "menu", scene.back, _("Menu") + " (Esc)"),
        IconButton("last-trick", "history", look_back, trick_tip, enabled=any(seats.view.played)),
    ]
    if seats.update.progress.saved:
        tracking = app.settings.tracker
        toggle = partial(app.change_settings, tracker=not tracking)
        tools += [
            IconButton("sheet", "chart", partial(_show_sheet, app, seats), _("Score sheet")),
            IconButton("tracker", "cards", toggle, _("Card tracker"), selected=tracking),
        ]
    for name, key in (("undo", "Z"), ("redo", "Y")):
        if action := find_action(actions, name):
            tip = f"{action.label} ({key})"
            tools.append(IconButton(name, name, partial(press, name), tip, enabled=action.enabled))
    if seats.update.progress.in_evening:
        tools.append(IconButton("phones", "phone", partial(app.go, Place.PHONES), _("Join code")))
    elif seats.elsewhere:
        tools.append(IconButton("phones", "phone", partial(app.go, Place.PHONES), _("Phones")))
    corner, side, step = geometry.tools(), geometry.px(_SIDE), geometry.px(_SIDE + _GAP)
    places = list(enumerate(tools))
    for number, tool in [(len(tools), offer), *places] if offer else places:
        row, column = divmod(number, _ACROSS)
        scene.add(tool, Rect(corner.x + column * step, corner.y + row * step, side, side))
    return [tool.id for tool in (offer, *tools) if tool]


def show_tricks(app: Shell, seats: WindowSeats) -> None:
    table = seats.onlooker.screen
    if table.trick or table.last_trick:
        app.push(LastTrick(app, table))
    else:
        app.announce(readout.trick(table))


def _show_sheet(app: Shell, seats: WindowSeats) -> None:
    if seats.update.progress.in_evening:
        app.go(Place.STANDINGS)
    else:
        app.push(ScoreSheetScene(app, seats, seats.onlooker.screen))
