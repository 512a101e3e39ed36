"""Who is playing each person's seat: they are, or a bot is until they come back."""

from collections.abc import Sequence
from functools import partial

from game.engine.record import STAND_IN_LEVEL
from game.i18n.language import _
from game.i18n.plates import Plate
from game.places import Place
from game.scenes.setup.agreements import Agreements
from game.session.window_seats import WindowSeats
from game.ui.avatars import seat_face
from game.ui.dialog import Modal, button_row
from game.ui.scene import Shell
from game.ui.widgets import Button, Child, Heading, Label, Row, Segmented, Spacer


class StandIns(Modal):
    default_focus = "close"
    gives_way = True
    width = 600

    def __init__(self, app: Shell, seats: WindowSeats) -> None:
        super().__init__(app)
        self._seats = seats

    def content(self) -> Sequence[Child]:
        app = self.app
        people = [plate for plate in self._seats.onlooker.screen.plates if not plate.player.bot]
        words = _(
            "A bot can look after a seat until its owner is back or you close the table. "
            "People can join, leave or swap between games."
        )
        return [
            Heading(_("Who is playing")),
            Label(words),
            *map(self._row, people),
            button_row(
                Button("phones", _("Phones"), partial(app.go, Place.PHONES)),
                len(people) > 1
                and Button("agree", _("Agree as a table"), lambda: app.push(Agreements(app))),
                Spacer(),
                Button("close", _("Close"), self.back, "primary"),
            ),
        ]

    def _row(self, plate: Plate) -> Row:
        ways = [(False, _("Playing")), (True, _("Bot playing"))]
        seat, name, away = plate.seat, plate.player.name, plate.seat in self._seats.update.stand_ins
        return Row(
            seat_face(self.app, plate.player, 52),
            Label(name, "strong", elide=True).grow(),
            Segmented(f"seat-{seat}", name, ways, away, partial(self._hand_over, seat)),
            gap=12,
        )

    def _hand_over(self, seat: int, away: bool) -> None:
        self._seats.stand_in(seat, STAND_IN_LEVEL if away else None)
