"""The menu over a paused table, with the rules in force at a glance."""

from functools import partial

from pygame import Rect

from game.i18n.language import _
from game.places import Place, RulesPage
from game.scenes.names import rules_name
from game.scenes.rules.glance_list import glance_list
from game.scenes.table.controls_sheet import ControlsSheet
from game.scenes.table.stand_ins import StandIns
from game.session.window_seats import WindowSeats
from game.session.words import match_progress
from game.ui.dialog import Modal
from game.ui.layout import FILL, Stack, columns, rows
from game.ui.scene import Shell
from game.ui.theme import BAD, MUTED
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Divider, Label


class PauseScene(Modal):
    default_focus = "resume"

    def __init__(self, app: Shell, window_seats: WindowSeats) -> None:
        super().__init__(app)
        self._window_seats, self._progress, self._rules = (
            window_seats,
            window_seats.update.progress,
            window_seats.view.rules,
        )
        self._is_saving = app.is_saving()

    def modal_size(self) -> tuple[int, int]:
        return self.theme.text_px(690), self.theme.text_px(430)

    def build_modal(self, inner: Rect) -> None:
        theme, go = self.theme, self.app.go
        menu, line, glance = columns(inner, [theme.text_px(230), theme.xs, FILL], theme.m)
        stack = Stack(menu, theme.s)
        self.add(Label(stack.take(theme.px(44)), _("Paused"), theme.title))
        self.add(
            Button("resume", stack.take(theme.px(46)), _("Resume"), self.back, "primary", "play")
        )
        saved = self._progress.saved
        open_table = saved and not self._progress.rated
        away = Place.MENU if open_table else Place.AWAY_FROM_TABLE
        for control, label, action, icon in (
            ("seats", _("Who is playing"), self._show_seats, "people"),
            ("rules", _("Rules"), partial(go, RulesPage(self._rules)), "book"),
            ("controls", _("Controls"), self._show_controls, "info"),
            ("settings", _("Settings"), partial(go, Place.TABLE_SETTINGS), "settings"),
            ("leave", _("Leave the table"), partial(go, away), "quit"),
        )[not open_table :]:
            self.add(Button(control, stack.take(theme.control), label, action, icon=icon))
        if saved:
            note, ink = _("Every move is saved, so you can come back at any time."), MUTED
            if not self._is_saving:
                note, ink = _("The latest moves could not be saved. The game keeps trying."), BAD
            rest = stack.take(menu.h - stack.used - theme.s)
            self.add(Label(rest, note, theme.caption.tinted(ink), valign="bottom", wrap=True))
        self.add(Divider(line))
        self._build_rules(glance)

    def _build_rules(self, room: Rect) -> None:
        theme = self.theme
        small = theme.caption.line_height
        top, under, body, foot = rows(
            room, [theme.heading.line_height, small, FILL, small], theme.xs
        )
        self.add(Label(top, rules_name(self.app, self._rules), theme.heading, elide=True))
        if self._progress.saved:
            self.add(Label(under, match_progress(self._progress), theme.caption))
        self.add(glance_list(self._rules), body)
        if seal := self._progress.fingerprint:
            words = _("The deal is sealed as {seal}, so it cannot be changed.")
            self.add(Label(foot, words.format(seal=seal), theme.caption))

    def _show_seats(self) -> None:
        self.app.push(StandIns(self.app, self._window_seats))

    def _show_controls(self) -> None:
        self.app.push(ControlsSheet(self.app))
