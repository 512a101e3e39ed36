"""The small buttons in the top left corner, and their keys."""

from functools import partial

import pygame
from pygame import Event, Rect

from game.engine.view import ONLOOKER
from game.i18n.language import _
from game.places import Place
from game.scenes.table.last_trick import LastTrick
from game.scenes.table.score_sheet import ScoreSheetScene
from game.session.messages import Act
from game.session.window_seats import WindowSeats
from game.ui.board.board import Board
from game.ui.dialog import confirm
from game.ui.scene import Scene, Shell
from game.ui.widgets.buttons import IconButton

TOOL_UNITS = 36


class Toolbar:
    def __init__(self, app: Shell, board: Board, window_seats: WindowSeats) -> None:
        self._app, self._board, self._window_seats = app, board, window_seats

    def add_to(self, scene: Scene) -> None:
        update, geometry = self._window_seats.update, self._board.geometry
        tools = [
            ("menu", "menu", _("Menu") + " (Esc)", scene.back, True),
            ("last-trick", "history", _("Last trick") + " (T)", self._look_back, self._has_pile),
            ("sheet", "chart", _("Score sheet"), self._show_sheet, True),
            ("tracker", "cards", _("Card tracker"), self._toggle_tracker, True),
            ("undo", "undo", _("Undo") + " (Z)", self._undo, update.undoer is not None),
            ("redo", "redo", _("Redo") + " (Y)", self._redo, update.may_redo),
        ]
        if update.progress.rated:
            del tools[-2:]
        if self._window_seats.elsewhere:
            tools.append(
                ("phones", "phone", _("Phones"), partial(self._app.go, Place.PHONES), True)
            )
        side = geometry.px(TOOL_UNITS)
        place = Rect(geometry.rect.x + geometry.margin, geometry.margin, side, side)
        for control, icon, tooltip, action, enabled in (
            tools if update.progress.saved else tools[:2]
        ):
            button = scene.add(IconButton(control, place, icon, action, tooltip, enabled=enabled))
            button.selected = control == "tracker" and self._app.settings.tracker
            place = place.move(side + geometry.px(6), 0)

    def key(self, event: Event) -> bool:
        if event.key == pygame.K_y or (event.key == pygame.K_z and event.mod & pygame.KMOD_SHIFT):
            self._redo()
        elif event.key == pygame.K_z:
            self._undo()
        elif event.key == pygame.K_t:
            self._look_back()
        else:
            return False
        return True

    @property
    def _has_pile(self) -> bool:
        return bool(self._window_seats.view.pile)

    def _toggle_tracker(self) -> None:
        self._app.change_settings(tracker=not self._app.settings.tracker)

    def _show_sheet(self) -> None:
        self._window_seats.cover()
        self._app.push(ScoreSheetScene(self._app, self._window_seats))

    def _look_back(self) -> None:
        if self._has_pile:
            self._window_seats.cover()
            self._app.push(LastTrick(self._app, self._window_seats.view, self._board.names))

    def _undo(self) -> None:
        if (seat := self._window_seats.update.undoer) is not None:
            name = self._board.names[seat]
            self._rewind(Act.UNDO, _("Undo"), _("Take back {name}’s last move?").format(name=name))

    def _redo(self) -> None:
        if self._window_seats.update.may_redo:
            self._rewind(Act.REDO, _("Redo"), _("Put back the moves that were undone?"))

    def _rewind(self, act: Act, verb: str, question: str) -> None:
        def rewind() -> None:
            self._window_seats.send(act, ONLOOKER)
            self._app.sound.play("slide")

        if self._window_seats.shared:
            self._window_seats.cover()
            terms = _("Everyone at the table should agree. The game will be marked as assisted.")
            confirm(self._app, question, terms, verb, rewind)
        else:
            rewind()
