"""The menu over a paused table, with the rules in force at a glance."""

from collections.abc import Sequence
from functools import partial

from game.i18n.language import _
from game.places import Place, RulesPage
from game.scenes.desktop import copy_text
from game.scenes.names import rules_name
from game.scenes.rules.glance_list import glance_list
from game.scenes.seal import SealDialog
from game.scenes.table.controls_sheet import ControlsSheet
from game.scenes.table.leaving import ask_before_leaving
from game.scenes.table.opponents import OpponentCard, with_cards
from game.scenes.table.stand_ins import StandIns
from game.session.window_seats import WindowSeats
from game.ui.dialog import Action, Modal, close_action
from game.ui.scene import Shell
from game.ui.theme import BAD, MUTED
from game.ui.widgets import Button, Child, Column, Divider, Heading, Label, Row, Spacer


class PauseScene(Modal):
    """Nobody can move while it is open, on a phone either."""

    default_focus = "resume"
    width = 690
    gives_way = True

    def __init__(self, app: Shell, seats: WindowSeats) -> None:
        super().__init__(app)
        self._seats, self._is_saving = seats, app.is_saving()
        self._progress, self._rules = seats.update.progress, seats.view.rules
        seats.pause(True)

    def close(self) -> None:
        self._seats.pause(False)

    def content(self) -> Sequence[Child]:
        return [Row(self._menu(), Divider(upright=True), self._rules_in_force(), gap=12)]

    def _menu(self) -> Column:
        app, progress = self.app, self._progress
        note, ink = _("Every move is saved, so you can come back at any time."), MUTED
        if not self._is_saving:
            note, ink = _("The latest moves could not be saved. The game keeps trying."), BAD
        stand_ins, controls = StandIns(app, self._seats), ControlsSheet(app)
        return Column(
            Heading(_("Paused"), "title"),
            Button("resume", _("Resume"), self.back, "primary", "play"),
            progress.saved
            and not (progress.rated or progress.fixed)
            and Button("seats", _("Who is playing"), partial(app.push, stand_ins), icon="people"),
            Button("rules", _("Rules"), partial(app.go, RulesPage(self._rules)), icon="book"),
            Button("controls", _("Controls"), partial(app.push, controls), icon="info"),
            Button(
                "settings", _("Settings"), partial(app.go, Place.TABLE_SETTINGS), icon="settings"
            ),
            Button("leave", _("Family evening"), self._leave, icon="people")
            if progress.in_evening
            else Button("leave", _("Leave the table"), self._leave, icon="quit"),
            Spacer(),
            progress.saved and Label(note, "caption", ink),
        ).sized(240)

    def _rules_in_force(self) -> Column:
        table = self._seats.onlooker.screen
        fair = Button("fair", _("Is the deal fair?"), self._show_seal, "quiet", "lock")
        cards = bool(with_cards(self._progress)) and Button(
            "opponents", _("Opponents"), self._show_opponents, "quiet", "people"
        )
        return Column(
            Heading(
                rules_name(self.app, self._rules, self._progress.rules_picked_as),
                elide=True,
            ),
            table.rating and Label(f"{table.title} · {table.rating}", "caption"),
            glance_list(self._rules),
            Row(cards, self._progress.fingerprint and fair, justify="end", gap=0),
            gap=4,
        ).grow()

    def _show_opponents(self) -> None:
        self.app.push(OpponentCard(self.app, self._progress))

    def _show_seal(self) -> None:
        words = _(
            "No bot sees a hidden card, and no card changes after the deal. To check that, note "
            "this fingerprint, and compare it with the one under This deal when the game is over."
        )
        app, seal = self.app, self._progress.fingerprint
        copy = Action("copy-seal", _("Copy"), partial(copy_text, app, seal), closes=False)
        app.push(SealDialog(app, _("Is the deal fair?"), words, seal, [copy, close_action()]))

    def _leave(self) -> None:
        ordinary = self._progress.saved and not (self._progress.fixed or self._progress.in_evening)
        leave = partial(self.app.go, Place.MENU if ordinary else Place.AWAY_FROM_TABLE)
        if not ask_before_leaving(self.app, self._seats, leave):
            leave()
