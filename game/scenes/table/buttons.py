"""Draws a screen's actions as buttons on each side of the hand, clear of every card."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.i18n.language import _
from game.session.presenter.screen import SeatAction, SeatQuestion, SeatScreen, Slot
from game.ui import text
from game.ui.board.board import Board
from game.ui.dialog import Action, Dialog
from game.ui.layout import rows
from game.ui.scene import Scene, Shell
from game.ui.widgets import Button, Kind

Press = Callable[[str], object]
"""Does the action with that name."""

_ICONS = {
    "sort": "sort",
    "group": "cards",
    "hint": "hint",
    "peek": "eye",
    "skip": "last",
    "end": "trophy",
}
_RISKY = ("sam", "play-anyway")
_HEIGHTS = (54, 42, 34)
"""Of the main button, the one above it, and the rest."""


def button_for(action: SeatAction, press: Press) -> Button:
    button = Button(
        action.name,
        action.label,
        partial(press, action.name),
        _kind(action),
        "check" if action.on else _ICONS.get(action.name),
        selected=action.on,
        enabled=action.enabled,
        tooltip=action.note,
    )
    return button.irreversible(action.irreversible and action.label)


def ask(
    app: Shell, question: SeatQuestion, press: Press, *, private: bool = False, withheld: str = ""
) -> None:
    """Put a confirmation to the person. Enter cancels, unless an answer is the likely one."""
    answers = [
        Action(
            answer.name,
            text.shorten(answer.label, app.theme.strong, app.theme.px(160)),
            partial(press, answer.name),
            _kind(answer),
            irreversible=answer.irreversible,
        )
        for answer in question.answers
    ]
    dialog = Dialog(app, question.title, question.text, [Action("no", _("Cancel")), *answers])
    dialog.private, dialog.withheld = private, withheld * private
    app.push(dialog)


def _kind(action: SeatAction) -> Kind:
    return "primary" if action.primary else "danger" if action.name in _RISKY else "normal"


def add_hand_buttons(scene: Scene, board: Board, screen: SeatScreen, press: Press) -> None:
    def buttons(slot: Slot, *but: str) -> list[Button]:
        actions = (a for a in screen.actions if a.slot is slot and a.name not in but)
        return [button_for(action, press) for action in actions]

    main, early = buttons(Slot.MAIN), screen.action("pass-early")
    if early and not main[1].enabled:
        # There is no room for both, and they mean the same, so the guard takes them for one.
        main[1] = button_for(early, press).irreversible(main[1].deed)
        main[1].id = "pass"
    extras = [*buttons(Slot.EXTRA, "pass-early"), *buttons(Slot.MENU, "undo", "redo")]
    stack_buttons(scene, board, [*(buttons(Slot.ANSWER) or main), *extras])
    geometry = board.geometry
    plate, gap = geometry.plate(geometry.bottom), geometry.px(4)
    room = Rect(plate.x, plate.bottom + gap, plate.w, geometry.px(70))
    for button, place in zip(buttons(Slot.HAND, "deselect"), rows(room, 2, gap), strict=False):
        scene.add(button, place)


def stack_buttons(scene: Scene, board: Board, buttons: list[Button]) -> None:
    """Upwards from the bottom right corner, the main one first."""
    geometry, theme = board.geometry, scene.theme
    room = geometry.rect.inflate(-2 * geometry.margin, -2 * geometry.margin)
    bottom = room.bottom
    for number, button in enumerate(buttons):
        height = geometry.px(_HEIGHTS[min(number, 2)])
        if not number and text.width(button.text, theme.heading) < geometry.column * 0.7:
            button.style = theme.heading
        scene.add(
            button, Rect(room.right - geometry.column, bottom - height, geometry.column, height)
        )
        bottom -= height + geometry.px(6)
