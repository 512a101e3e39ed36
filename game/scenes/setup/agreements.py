"""What people who share a table decide together."""

from collections.abc import Sequence

from game.i18n.language import _, ngettext
from game.ui.dialog import Modal, button_row
from game.ui.scene import Shell
from game.ui.widgets import Button, Child, Column, Heading, Row, Stepper, Toggle, with_note

_CHOP_SECONDS = (4.0, 6.0, 10.0, 15.0, 30.0)


class Agreements(Modal):
    default_focus = "close"
    width = 620

    def content(self) -> Sequence[Child]:
        settings, change = self.app.settings, self.app.change_settings
        hints = Toggle(
            "hints",
            _("Allow hints"),
            settings.allow_hints,
            lambda on: change(allow_hints=on),
            note=_("Everyone sees when one is taken."),
        )
        name, why = _("Time to chop"), _("How long everyone has to ask for a play out of turn.")
        times = [
            (n, _seconds_text(round(n))) for n in sorted({*_CHOP_SECONDS, settings.chop_seconds})
        ]
        chop = Stepper("chop", name, times, settings.chop_seconds, lambda n: change(chop_seconds=n))
        choices = skip_toggle(self.app), hints, Row(with_note(name, why).grow(), chop.sized(200))
        return [
            Heading(_("Agree as a table")),
            Column(*choices, gap=24, padding=(0, 12)),
            button_row(Button("close", _("Close"), self.back, "primary")),
        ]


def skip_toggle(app: Shell) -> Toggle:
    def agree(on: bool) -> None:
        app.change_settings(skip_beaten=on)

    words = _("Skip people who cannot answer")
    note = _("Quicker, but it shows that they had nothing higher.")
    return Toggle("skip", words, app.settings.skip_beaten, agree, note=note)


def _seconds_text(seconds: int) -> str:
    return ngettext("{n} second", "{n} seconds", seconds).format(n=seconds)
