"""The seats of an open table: where each hand is, and handing it on."""

from functools import partial

from pygame import Rect

from game.cast import told_apart
from game.engine.record import MAX_PLAYERS, Seat
from game.i18n.language import N_, _
from game.i18n.names import level_name
from game.phones.table import PhoneTable, Where
from game.places import Place
from game.scenes.phones import joining
from game.ui.avatars import seat_picture
from game.ui.layout import FILL, Stack, centred, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import BAD, EGGSHELL, GOLD_LIGHT, GOOD, MUTED
from game.ui.widgets.buttons import Button, button_width
from game.ui.widgets.labels import Label, Panel, Picture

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

    def build_page(self, body: Rect) -> None:
        theme, table = self.theme, self.table
        body.h = min(body.h, theme.px(560))
        label = _("Trouble joining?")
        place = columns(self.header, [FILL, button_width(theme, label, icon=True)])[1]
        self.add(Button("help", place, label, self._help, "quiet", "info"))
        cards, foot = rows(body, [FILL, theme.px(50)], theme.m)
        seats, where = told_apart(table.seats), table.whereabouts()
        wide = (cards.w + theme.m) * len(seats) // MAX_PLAYERS - theme.m
        for number, card in enumerate(columns(centred(cards, wide, cards.h), len(seats), theme.m)):
            inner = inset(self.add(Panel(card)).rect, theme.m)
            self._build_seat(number, seats[number], where.get(number), inner)
        if not self._gathering:
            foot, done = columns(foot, [FILL, theme.px(220)], theme.m)
            self.add(Button("done", done, _("Back to the table"), self.back, "primary"))
        words = self._note(Where.OPEN in where.values())
        self.add(Label(foot, words, theme.body, "center" if self._gathering else "left", wrap=True))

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

    def _build_seat(self, number: int, seat: Seat, where: Where | None, inner: Rect) -> None:
        theme, room, button = self.theme, self.table.room, self.theme.px(36)
        sizes = [theme.px(30), theme.px(24), FILL, 3 * button + 2 * theme.px(6)]
        name, state, picture, actions = rows(inner, sizes, theme.xs)
        self.add(Label(name, seat.name, theme.heading.tinted(EGGSHELL), "center", elide=True))
        words, ink = _STATES[where] if where else ("", MUTED)
        words = _(words) or level_name(seat.bot or "")
        self.add(Label(state, words, theme.body.tinted(ink), "center"))
        if where is Where.OPEN and room.address:
            player = self.table.players[number]
            code, short = rows(picture, [FILL, theme.px(32)])
            self.add(joining.qr_code(inset(code, 0, theme.xs), room.link(player), theme))
            words = _("Code {code}").format(code=room.guests.invitations[player].code)
            self.add(Label(short, words, theme.heading, "center"))
        else:
            self.add(Picture(picture, seat_picture(self.app, seat, theme.px(132))))
        if where:
            self._build_actions(number, where, Stack(actions, theme.px(6)), button)

    def _build_actions(self, number: int, where: Where, stack: Stack, height: int) -> None:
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
        for name, label, action in actions:
            enabled = (name, where) not in (("here", Where.HERE), ("bot", Where.BOT))
            place, act = stack.take(height), partial(action, number)
            self.add(Button(f"{name}-{number}", place, label, act, enabled=enabled))

    def _help(self) -> None:
        self.app.push(joining.HelpScene(self.app, self.table.room, self.table.move_to))
