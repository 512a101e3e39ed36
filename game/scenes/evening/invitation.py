"""The evening's one code, beside the list of people or over any other page."""

from collections.abc import Sequence

from game.i18n.language import _
from game.phones.evening import PhoneEvening
from game.phones.guests import ANYONE
from game.scenes.names import for_everyone
from game.scenes.phones import joining
from game.ui.dialog import Modal, button_row
from game.ui.paintings import cloth
from game.ui.scene import Scene, Shell
from game.ui.theme import EGGSHELL, GOLD_LIGHT
from game.ui.widgets import Button, Child, Column, Kind, Label, Panel, Spacer, Widget

_BESIDE_THE_ROOM = 152


class Invitation:
    def __init__(self, scene: Scene, phones: PhoneEvening) -> None:
        self._scene, self._phones, self._opened = scene, phones, scene.app.time

    def situation(self) -> object:
        room = self._phones.room
        invitation = room.guests.invitations.get(ANYONE)
        return room.address, invitation, self._phones.wanted, self._needs_help()

    def panel(self) -> Widget:
        return Panel(*self.lines(_BESIDE_THE_ROOM), self.help_button(), gap=4, padding=12)

    def lines(self, side: int | None = None) -> list[Child]:
        """The QR code fills what room there is, or lies on a cloth at that size."""
        app, theme, room = self._scene.app, self._scene.theme, self._phones.room
        if not self._phones.wanted:
            words = _(
                "If this computer asks about its firewall, choose Allow, for public networks too."
            )
            start = Button("listen", _("Let phones join"), self._phones.listen, "primary", "phone")
            return [Spacer(), start, Label(words, align="center"), Spacer()]
        if not room.address:
            return [Label(joining.why_not_listening(room), align="center").grow()]
        large, code = (
            theme.title.sized(theme.px(18 if side else 22)),
            room.guests.invitations[ANYONE].code,
        )
        scan = for_everyone(app, lambda: _("Scan with your phone’s camera"), "\n")
        top = [Label(line, "strong", align="center") for line in scan.splitlines()]
        if self._needs_help():
            top = [Label(joining.short_advice(), "caption", GOLD_LIGHT, align="center")]
        picture = joining.qr_code(room.link(ANYONE), theme)
        if side:
            card = Column(
                picture.grow(most=side), justify="center", padding=10, ground=cloth("jade")
            )
            picture = card.grow()
        return [
            *top,
            picture,
            Label(_("Or type this into its browser"), "caption", align="center"),
            Label(str(room.address), large, align="center", lines=1),
            Label(_("Code {code}").format(code=code), large, EGGSHELL, align="center", lines=1),
        ]

    def help_button(self) -> Child:
        app, phones = self._scene.app, self._phones
        kind: Kind = "normal" if self._needs_help() else "quiet"

        def show() -> None:
            app.push(joining.HelpScene(app, phones.room, phones.move_to))

        return phones.wanted and Button("help", _("Trouble joining?"), show, kind, "info")

    def _needs_help(self) -> bool:
        room, waited = self._phones.room, self._scene.app.time - self._opened
        return not room.address or (waited > joining.PATIENCE_SECONDS and not room.guests.devices)


class InvitationScene(Modal):
    default_focus = "close"
    width = 520

    def __init__(self, app: Shell, phones: PhoneEvening) -> None:
        super().__init__(app)
        self._phones, self._invitation = phones, Invitation(self, phones)
        self._built_for = self._invitation.situation()

    def update(self, dt: float) -> None:
        if (now := self._invitation.situation()) != self._built_for:
            self._built_for = now
            self.refresh()

    def content(self) -> Sequence[Child]:
        tip = _("The old one stops working. Phones that have joined stay.")
        renew = Button("renew", _("New code"), self._phones.renew_code, "quiet", tooltip=tip)
        return [
            Column(*self._invitation.lines(), gap=4).sized(height=410),
            button_row(
                self._invitation.help_button(),
                self._phones.wanted and renew,
                Spacer(),
                Button("close", _("Close"), self.back, "primary"),
            ),
        ]
