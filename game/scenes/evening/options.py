"""How the evening is run. Any of it can change between games."""

from collections.abc import Sequence

from game.engine.record import LEVELS
from game.evening.knockout import switched
from game.evening.lineup import keeping_swaps, next_lineup, with_tables
from game.evening.model import MAX_TABLES, Evening, Knockout, Rotation
from game.i18n.language import N_, _
from game.i18n.names import level_name
from game.modes.evening import LiveEvening
from game.modes.knockout_words import how_it_goes
from game.ui.dialog import Modal, button_row, confirm
from game.ui.scene import Shell
from game.ui.widgets import (
    Button,
    Child,
    Grid,
    Heading,
    Label,
    Segmented,
    Spacer,
    Stepper,
    Toggle,
    captioned,
)

_ROTATIONS = {
    Rotation.LAST: N_("The last"),
    Rotation.WINNER: N_("The winner"),
    Rotation.TURNS: N_("Each in turn"),
    Rotation.HOST: N_("I will pick"),
}


class OptionsScene(Modal):
    default_focus = "close"
    width = 640

    def __init__(self, app: Shell, live: LiveEvening) -> None:
        super().__init__(app)
        self._live = live

    def content(self) -> Sequence[Child]:
        live, evening = self._live, self._live.evening
        gets_up, tables, gaps = (
            _("Who gets up for the bench"),
            _("Tables"),
            _("Bots in empty seats"),
        )
        rotations = [(rotation, _(words)) for rotation, words in _ROTATIONS.items()]
        counts = [(count, str(count)) for count in range(1, MAX_TABLES + 1)]
        levels = [("", _("No bots")), *((level, level_name(level)) for level in LEVELS)]
        several = _(
            "With several tables, each winner moves up and the lowest who can moves down. "
            "Those on the laptop stay at one table, so the others need phones."
        )
        knockout, about = evening.knockout, how_it_goes()
        if begun := bool(knockout and knockout.rounds):
            about = _(
                "Off, the evening goes by points alone. On again, the knock-out is back as it was."
            )
        return [
            Heading(_("Options")),
            captioned(
                gets_up,
                Segmented(
                    "rotation",
                    gets_up,
                    rotations,
                    evening.rotation,
                    lambda way: self._reseat(live.evening._replace(rotation=way, picked=None)),
                ),
            ),
            Grid(
                captioned(
                    tables,
                    Segmented("tables", tables, counts, len(evening.tables), self._set_tables),
                ),
                captioned(
                    gaps,
                    Stepper("bots", gaps, levels, evening.bots, lambda level: live.set(bots=level)),
                ),
                across=2,
                gap=12,
            ),
            Label(several, "caption"),
            Toggle(
                "knockout",
                _("Knock-out with a final"),
                bool(knockout and not knockout.set_aside),
                lambda on: self._reseat(keeping_swaps(live.evening, switched(live.evening, on))),
                note=about,
            ),
            button_row(
                begun and Button("again", _("New knock-out"), self._ask_to_start_again),
                Spacer(),
                Button("close", _("Close"), self.back, "primary"),
            ),
        ]

    def _set_tables(self, count: int) -> None:
        self._reseat(with_tables(self._live.evening, count))

    def _reseat(self, after: Evening) -> None:
        """This dialog covers the seats, so it says when the host's own have been undone."""
        before = self._live.evening
        self._live.change(lambda _evening: after)
        if before.picked and not after.picked and next_lineup(before) != next_lineup(after):
            self.app.toast(_("Seats have changed, and any swaps are undone."))

    def _ask_to_start_again(self) -> None:
        def start() -> None:
            self._reseat(self._live.evening._replace(knockout=Knockout(), picked=None))

        words = _(
            "Everyone is back in. This one’s places are forgotten, and its games keep their points."
        )
        confirm(self.app, _("Start a new knock-out?"), words, _("Start"), start, danger=True)
