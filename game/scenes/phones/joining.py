"""How to join, as an evening and a match's seats both show it, and what to try when nobody can."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame
import segno
from pygame import Rect, Surface

from game.i18n.language import N_, _
from game.phones.addresses import networks
from game.phones.room import Room
from game.ui import paint
from game.ui.dialog import Modal, button_row
from game.ui.layout import centred
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, INK, MUTED, Theme
from game.ui.widgets import (
    Button,
    Canvas,
    Child,
    Column,
    Heading,
    Label,
    Row,
    Scroll,
    Stepper,
    Widget,
)

PATIENCE_SECONDS = 30
"""With nobody joining, before the screen says what to try."""
LOOK_SECONDS = 2
"""Between looks for a network."""
_QUIET_MODULES = 4
_ADVICE = (
    (N_("Use the same Wi-Fi"), N_("Guest networks keep devices apart. Turn off any VPN.")),
    (
        N_("Check the firewall"),
        N_(
            "Allow Tiến Lên, or Python, on public networks too. "
            "If you once chose Cancel, open the firewall’s list of apps."
        ),
    ),
    (
        N_("Turn off mobile data"),
        N_("On a Wi-Fi with no internet, an Android phone goes round it."),
    ),
    (N_("Try another address"), N_("This computer may have several. Choose one below.")),
    (N_("Use a hotspot"), N_("Turn one on in a phone, and join it from here and from the others.")),
)


def qr_code(link: str, theme: Theme) -> Widget:
    """On a white card, with every module a whole number of pixels."""

    def draw(surface: Surface, place: Rect) -> None:
        card = centred(place, min(place.size), min(place.size))
        paint.rounded(surface, card, EGGSHELL, theme.radius)
        code = _drawn(link, card.w)
        surface.blit(code, code.get_rect(center=card.center))

    return Canvas(draw, _("QR code")).grow()


@lru_cache(maxsize=4)
def _drawn(link: str, room: int) -> Surface:
    matrix = segno.make_qr(link).matrix
    small = Surface((len(matrix), len(matrix)))
    for y, row in enumerate(matrix):
        for x, dark in enumerate(row):
            small.set_at((x, y), INK if dark else EGGSHELL)
    return pygame.transform.scale_by(small, max(1, room // (len(matrix) + 2 * _QUIET_MODULES)))


def short_advice() -> str:
    return _(
        "Nobody yet? Use the same Wi-Fi, check the firewall, or try another address or a hotspot."
    )


def why_not_listening(room: Room) -> str:
    if room.trouble:
        cause = room.trouble.strerror or room.trouble
        return _("Phones cannot reach this computer: {cause}").format(cause=cause)
    return _("This computer is not on a home network. Join the Wi-Fi or a phone’s hotspot.")


class HelpScene(Modal):
    default_focus = "close"
    width = 660

    def __init__(self, app: Shell, room: Room, move_to: Callable[[str], None]) -> None:
        super().__init__(app)
        self._room, self._move_to = room, move_to
        self._networks, self._looked = networks(), app.time
        self._chosen = room.address.host if room.address else ""

    def update(self, dt: float) -> None:
        """Look for networks again, as this computer may have just joined a hotspot."""
        if self.app.time > self._looked + LOOK_SECONDS:
            before, self._networks, self._looked = self._networks, networks(), self.app.time
            if before != self._networks:
                self.refresh()

    def content(self) -> Sequence[Child]:
        steps = (
            Row(
                Label(str(number), "title", align="center").sized(30),
                Column(Label(_(step), "strong"), Label(_(how), ink=MUTED), gap=0).grow(),
            )
            for number, (step, how) in enumerate(_ADVICE, start=1)
        )
        options = [(host, f"{host}  {adapter[:24]}".strip()) for host, adapter in self._networks]
        address: list[Widget] = [Label(_("No network was found.")).grow()]
        warning = ""
        if options:
            if self._chosen not in dict(options):
                self._chosen = options[0][0]
            another = not (self._room.address and self._room.address.host == self._chosen)
            address = [
                Stepper("address", _("Address"), options, self._chosen, self._choose).grow(),
                Button("use", _("Use this address"), self._use, enabled=another),
            ]
            if another and self._room.guests.players:
                warning = _("Every phone will have to scan again.")
        return [
            Heading(_("If a phone cannot join")),
            Scroll("steps", *steps, gap=12),
            Label(warning, "caption", EGGSHELL, lines=1).announced(),
            button_row(*address, Button("close", _("Close"), self.back, "primary")),
        ]

    def _choose(self, host: str) -> None:
        self._chosen = host

    def _use(self) -> None:
        self._move_to(self._chosen)
        self.app.pop()
