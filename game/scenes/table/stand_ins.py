"""Who is playing each person's seat: they are, or a bot is until they come back."""

from functools import partial

from pygame import Rect

from game.cast import told_apart
from game.i18n.language import _
from game.places import Place
from game.scenes.setup.agreements import Agreements
from game.session.window_seats import WindowSeats
from game.ui.avatars import seat_picture
from game.ui.dialog import Modal
from game.ui.layout import FILL, Stack, centred, columns, rows
from game.ui.scene import Shell
from game.ui.widgets.buttons import Button, button_width
from game.ui.widgets.choices import Segmented
from game.ui.widgets.labels import Label, Picture

STAND_IN = "normal"


class StandIns(Modal):
    default_focus = "close"

    def __init__(self, app: Shell, window_seats: WindowSeats) -> None:
        super().__init__(app)
        seats = enumerate(told_apart(window_seats.update.progress.seats))
        self._window_seats, self._people = (
            window_seats,
            {n: seat for n, seat in seats if not seat.bot},
        )

    def modal_size(self) -> tuple[int, int]:
        return self.theme.text_px(600), self.theme.text_px(200) + self.theme.px(
            60 * len(self._people)
        )

    def build_modal(self, inner: Rect) -> None:
        theme, window_seats = self.theme, self._window_seats
        sizes = [theme.heading.line_height, 2 * theme.body.line_height, FILL, theme.control]
        title, note, body, foot = rows(inner, sizes, theme.s)
        self.add(Label(title, _("Who is playing"), theme.heading))
        words = _(
            "A bot can look after a seat until its owner is back. "
            "People can join, leave or swap between games."
        )
        self.add(Label(note, words, theme.body, wrap=True))
        stack, ways = Stack(body, theme.s), [(False, _("Playing")), (True, _("Bot playing"))]
        for number, seat in self._people.items():
            row = stack.take(theme.px(52))
            face, name, choice = columns(row, [row.h, FILL, theme.text_px(270)], theme.m)
            self.add(Picture(face, seat_picture(self.app, seat, face.w)))
            self.add(Label(name, seat.name, theme.strong, elide=True))
            choice, away = (
                centred(choice, choice.w, theme.control),
                number in window_seats.update.stand_ins,
            )
            self.add(
                Segmented(f"seat-{number}", choice, ways, away, partial(self._hand_over, number))
            )
        labels = _("Phones"), _("Agree as a table")
        widths = [button_width(theme, label) for label in labels]
        phones, agree, _gap, close = columns(foot, [*widths, FILL, theme.px(120)], theme.s)
        self.add(Button("phones", phones, labels[0], partial(self.app.go, Place.PHONES)))
        if len(self._people) > 1:
            self.add(Button("agree", agree, labels[1], lambda: self.app.push(Agreements(self.app))))
        self.add(Button("close", close, _("Close"), self.back, "primary"))

    def _hand_over(self, seat: int, away: bool) -> None:
        self._window_seats.stand_in(seat, STAND_IN if away else None)
