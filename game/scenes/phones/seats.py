"""The seats of an open table: where each hand is, and handing it on."""

from collections.abc import Sequence
from functools import partial

from game.cast import told_apart
from game.characters import level_shown
from game.engine.record import MAX_PLAYERS, Seat
from game.i18n.language import N_, _
from game.i18n.names import level_name
from game.phones.table import PhoneTable, Where
from game.places import Place
from game.scenes.phones import joining
from game.ui.avatars import seat_face
from game.ui.page import Page
from game.ui.paintings import cloth
from game.ui.scene import Shell
from game.ui.theme import BAD, EGGSHELL, GOLD_LIGHT, GOOD, MUTED
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Heading,
    Label,
    Panel,
    Row,
    Spacer,
    Widget,
)

_STATES = {
    Where.HERE: (N_("At this computer"), MUTED),
    Where.PHONE: (N_("On a phone"), GOOD),
    Where.AWAY: (N_("Away"), BAD),
    Where.OPEN: (N_("Scan to take this seat"), GOLD_LIGHT),
    Where.BOT: (N_("A bot is playing"), MUTED),
}


class SeatsScene(Page):
    """While play waits for seats to be claimed, it stands in front of the table."""

    default_focus = "done"
    tallest = 560
    fades = False  # the table below may have a hand on show

    def __init__(self, app: Shell, table: PhoneTable) -> None:
        super().__init__(app)
        self.table, self._gathering, self._changed = table, table.gathering, app.time
        self._where, self._stuck = table.whereabouts(), False

    def title(self) -> str:
        return _("Phones")

    def update(self, dt: float) -> None:
        if self._gathering and not self.table.gathering:
            self.app.pop()
            return
        if (where := self.table.whereabouts()) != self._where:
            self._where, self._changed = where, self.app.time
            self.refresh()
        waited = self.app.time - self._changed > joining.PATIENCE_SECONDS
        if self._stuck != (stuck := waited and Where.OPEN in where.values()):
            self._stuck = stuck
            self.refresh()

    def back(self) -> None:
        if self._gathering:
            self.app.go(Place.AWAY_FROM_TABLE)
        else:
            self.app.pop()

    def tools(self) -> Sequence[Child]:
        return [Button("help", _("Trouble joining?"), self._help, "quiet", "info")]

    def content(self) -> Widget:
        seats, where = told_apart(self.table.seats), self.table.whereabouts()
        cards = [self._card(number, seat, where.get(number)) for number, seat in enumerate(seats)]
        if unused := MAX_PLAYERS - len(seats):
            cards = [Spacer().grow(unused / 2), *cards, Spacer().grow(unused / 2)]
        words = self._note(Where.OPEN in where.values())
        note = Label(words, align="center" if self._gathering else "left", lines=2)
        done = Button("done", _("Back to the table"), self.back, "primary").sized(220, 48)
        foot = Row(note.grow(), not self._gathering and done, gap=12)
        return Column(Row(*cards, gap=12).grow(), foot, gap=12)

    def _note(self, inviting: bool) -> str:
        room = self.table.room
        if not inviting:
            return _("A phone that is removed cannot come back without a new code.")
        if not room.address:
            return joining.why_not_listening(room)
        if self._stuck:
            return joining.short_advice()
        words = _("Or type {address} into a browser, then the seat’s code.")
        starts = _("Play starts when every seat is taken.") * self._gathering
        return f"{words.format(address=room.address)} {starts}".strip()

    def _card(self, number: int, seat: Seat, where: Where | None) -> Widget:
        room = self.table.room
        words, ink = _STATES[where] if where else ("", MUTED)
        face = seat_face(self.app, seat, 132).grow()
        shown: list[Widget] = [Column(face, padding=8, ground=cloth("jade")).grow()]
        if where is Where.OPEN and room.address:
            player = self.table.players[number]
            code = _("Code {code}").format(code=room.guests.invitations[player].code)
            shown = [
                joining.qr_code(room.link(player, on_screen=True), self.theme),
                Label(code, "heading", align="center", lines=1),
            ]
        actions = self._actions(number, where) if where else []
        card = Panel(
            Heading(seat.name, ink=EGGSHELL, align="center", elide=True),
            Label(_(words) or level_name(level_shown(seat)), ink=ink, align="center", lines=1),
            *shown,
            Column(*actions, gap=6).sized(height=118),
            gap=6,
            padding=12,
        )
        return card.named(seat.name).grow()

    def _actions(self, number: int, where: Where) -> list[Button]:
        table = self.table
        has_phone = table.room.guests.device_of(table.players[number]) is not None
        phone = _("Remove this phone") if has_phone else _("Hand to a phone")
        actions = [
            ("phone", _("New code") if where is Where.OPEN else phone, table.hand_to_phone),
            ("here", _("Play here"), table.hand_to_computer),
            ("bot", _("Hand to a bot"), table.hand_to_bot),
        ]
        if where is Where.BOT and has_phone:
            actions[2] = "return", _("Back to its phone"), table.take_back
        already = {Where.HERE: "here", Where.BOT: "bot"}.get(where)
        return [
            Button(f"{name}-{number}", label, partial(act, number), enabled=name != already).grow()
            for name, label, act in actions
        ]

    def _help(self) -> None:
        self.app.push(joining.HelpScene(self.app, self.table.room, self.table.move_to))
