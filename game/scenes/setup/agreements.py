"""What people who share a table decide together."""

from pygame import Rect

from game.i18n.language import _, ngettext
from game.ui.dialog import Modal
from game.ui.layout import FILL, centred, columns, rows
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Stepper, Toggle
from game.ui.widgets.labels import Canvas, Label, draw_heading_and_note

_CHOP_SECONDS = (4.0, 6.0, 10.0, 15.0, 30.0)


class Agreements(Modal):
    default_focus = "close"

    def modal_size(self) -> tuple[int, int]:
        return self.theme.text_px(620), self.theme.text_px(370)

    def build_modal(self, inner: Rect) -> None:
        theme, settings, change = self.theme, self.app.settings, self.app.change_settings
        sizes = [theme.heading.line_height, FILL, FILL, FILL, theme.control]
        title, skip, hints, chop, foot = rows(inner, sizes, theme.s)
        self.add(Label(title, _("Agree as a table"), theme.heading))
        self.add(skip_toggle(self, skip))
        words, note = _("Allow hints"), _("Everyone sees when one is taken.")
        self.add(
            Toggle(
                "hints",
                hints,
                words,
                settings.allow_hints,
                lambda on: change(allow_hints=on),
                note=note,
            )
        )
        said, place = columns(chop, [FILL, theme.text_px(190)], theme.m)
        heading, why = _("Time to chop"), _("How long everyone has to ask for a play out of turn.")
        self.add(Canvas(said, lambda s, rect: draw_heading_and_note(s, rect, theme, heading, why)))
        times = [
            (
                seconds,
                ngettext("{n} second", "{n} seconds", round(seconds)).format(n=round(seconds)),
            )
            for seconds in sorted({*_CHOP_SECONDS, settings.chop_seconds})
        ]
        place = centred(place, place.w, theme.control)
        self.add(
            Stepper("chop", place, times, settings.chop_seconds, lambda s: change(chop_seconds=s))
        )
        self.add(
            Button(
                "close", columns(foot, [FILL, theme.px(140)])[1], _("Close"), self.back, "primary"
            )
        )


def skip_toggle(scene: Scene, room: Rect) -> Toggle:
    def agree(on: bool) -> None:
        scene.app.change_settings(skip_beaten=on)

    words = _("Skip people who cannot answer")
    note = _("Quicker, but it shows that they had nothing higher.")
    return Toggle("skip", room, words, scene.app.settings.skip_beaten, agree, note=note)
