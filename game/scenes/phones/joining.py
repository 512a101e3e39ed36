"""How to join, as the lobby and the seats both show it, and what to try when nobody can."""

from collections.abc import Callable
from functools import lru_cache

import pygame
import segno
from pygame import Rect, Surface

from game.i18n.language import N_, _
from game.phones.addresses import networks
from game.phones.room import Room
from game.ui import paint
from game.ui.dialog import Modal
from game.ui.layout import FILL, centred, columns, rows
from game.ui.scene import Shell
from game.ui.theme import EGGSHELL, INK, MUTED, Theme
from game.ui.widgets.buttons import Button, button_width
from game.ui.widgets.choices import Stepper
from game.ui.widgets.labels import Canvas, Label

PATIENCE_SECONDS = 30
"""With nobody joining, before the screen says what to try."""
LOOK_SECONDS = 2
"""Between looks for a network."""
_QUIET_MODULES = 4
_ADVICE = (
    (N_("Use the same Wi-Fi"), N_("Guest networks keep devices apart. Turn off any VPN.")),
    (N_("Check the firewall"), N_("Allow Tiến Lên, or Python, on private networks.")),
    (N_("Try another address"), N_("This computer may have several. Choose one below.")),
    (N_("Use a hotspot"), N_("Turn one on in a phone, and join it from here and from the others.")),
)


def qr_code(rect: Rect, link: str, theme: Theme) -> Canvas:
    """On a white card, with every module a whole number of pixels."""

    def draw(surface: Surface, place: Rect) -> None:
        card = centred(place, min(place.size), min(place.size))
        paint.rounded(surface, card, (255, 255, 255), theme.radius)
        code = _drawn(link, card.w)
        surface.blit(code, code.get_rect(center=card.center))

    return Canvas(rect, draw)


@lru_cache(maxsize=4)
def _drawn(link: str, room: int) -> Surface:
    matrix = segno.make_qr(link).matrix
    small = Surface((len(matrix), len(matrix)))
    for y, row in enumerate(matrix):
        for x, dark in enumerate(row):
            small.set_at((x, y), INK if dark else (255, 255, 255))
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

    def __init__(self, app: Shell, room: Room, move_to: Callable[[str], None]) -> None:
        super().__init__(app)
        self._room, self._move_to = room, move_to
        self._networks, self._looked = networks(), app.time
        self._chosen = room.address.host if room.address else ""

    def update(self, dt: float) -> None:
        """The host may be joining a hotspot just now."""
        if self.app.time > self._looked + LOOK_SECONDS:
            before, self._networks, self._looked = self._networks, networks(), self.app.time
            if before != self._networks:
                self.refresh()

    def modal_size(self) -> tuple[int, int]:
        return self.theme.text_px(660), self.theme.text_px(410)

    def build_modal(self, inner: Rect) -> None:
        theme, small = self.theme, self.theme.caption.line_height
        sizes = [theme.heading.line_height, FILL, small, theme.control]
        top, body, note, foot = rows(inner, sizes, theme.s)
        self.add(Label(top, _("If a phone cannot join"), theme.heading))
        for number, (row, advice) in enumerate(zip(rows(body, 4), _ADVICE, strict=True)):
            mark, words = columns(row, [theme.text_px(30), FILL], theme.s)
            self.add(Label(mark, str(number + 1), theme.title, "center"))
            heading, detail = rows(centred(words, words.w, 2 * theme.body.line_height), 2)
            self.add(Label(heading, _(advice[0]), theme.strong))
            self.add(Label(detail, _(advice[1]), theme.body.tinted(MUTED)))
        use, close = _("Use this address"), _("Close")
        widths = [FILL, button_width(theme, use), button_width(theme, close)]
        places = columns(foot, widths, theme.m)
        self.add(Button("close", places[2], close, self.back, "primary"))
        options = [(host, f"{host}  {adapter[:24]}".strip()) for host, adapter in self._networks]
        if not options:
            self.add(Label(places[0], _("No network was found."), theme.body))
            return
        if self._chosen not in dict(options):
            self._chosen = options[0][0]
        self.add(Stepper("address", places[0], options, self._chosen, self._choose))
        another = not (self._room.address and self._room.address.host == self._chosen)
        self.add(Button("use", places[1], use, self._use, enabled=another))
        if another and self._room.guests.players:
            warning = _("Every phone will have to scan again.")
            self.add(Label(note, warning, theme.caption.tinted(EGGSHELL)))

    def _choose(self, host: str) -> None:
        self._chosen = host

    def _use(self) -> None:
        self._move_to(self._chosen)
        self.app.pop()
