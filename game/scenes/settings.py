"""The player's preferences. Each takes effect as it is changed."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.cards import cards_in, parse_cards
from game.i18n.language import LANGUAGES, N_, _, current_language
from game.places import Place
from game.scenes.galleries import back_gallery, table_gallery
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.theme import TEXT_SCALES
from game.ui.widgets import (
    Button,
    CardRow,
    Child,
    Column,
    Divider,
    IconDisc,
    Label,
    Layers,
    Panel,
    Row,
    Scroll,
    Segmented,
    Slider,
    Spacer,
    Tabs,
    Toggle,
    Widget,
    with_note,
)

_SPEEDS = ((0.65, N_("Relaxed")), (1.0, N_("Steady")), (1.7, N_("Fast")), (3.0, N_("Fastest")))
TEXT_SIZES = tuple(zip(TEXT_SCALES, (N_("Standard"), N_("Large"), N_("Largest")), strict=True))
_AIDS = (
    (
        "offer_plays",
        N_("Suggest the rest of a play"),
        N_("Outlines the cards that would complete the lowest answer."),
    ),
    ("double_click", N_("Double-click to play"), N_("Turn it off if cards go out by accident.")),
    (
        "show_order",
        N_("Show the order of the cards"),
        N_("Ranks and suits, from lowest to highest."),
    ),
    ("dim_unplayable", N_("Dim unplayable cards"), N_("Cards that fit no answer fade back.")),
    (
        "auto_pass",
        N_("Pass automatically"),
        N_("When nothing you hold beats the table, and you are the only person playing."),
    ),
    (
        "tracker",
        N_("Card tracker"),
        N_("Shows which cards have been played, and which are still out."),
    ),
    ("table_talk", N_("Table talk"), N_("Opponents say a word now and then.")),
)
_ICONS = {
    "language": "globe",
    "text_size": "book",
    "full_screen": "screen",
    "reduce_motion": "pause",
    "effects_volume": "sound",
    "music_volume": "music",
    "muted": "mute",
    "speed": "last",
    "offer_plays": "hint",
    "double_click": "target",
    "show_order": "sort",
    "dim_unplayable": "cards",
    "auto_pass": "next",
    "tracker": "eye",
    "table_talk": "people",
}


class SettingsScene(Page):
    """Three tabs of rows. A control's id is the name of the setting that it changes."""

    widest = 800

    def __init__(self, app: Shell, tab: str = "general") -> None:
        super().__init__(app)
        self.tab, self._at_a_table = tab, tab == "play"

    def title(self) -> str:
        return _("Settings")

    def tools(self) -> Sequence[Child]:
        if self._at_a_table:
            return ()
        backups, about = (partial(self.app.go, to) for to in (Place.BACKUPS, Place.ABOUT))
        return [
            Button("backups", _("Back up and restore"), backups, icon="export"),
            Button("about", _("About"), about, icon="info"),
        ]

    def content(self) -> Widget:
        pages = {
            "general": (_("General"), self._general),
            "play": (_("At the table"), self._play),
            "look": (_("Cards and table"), self._look),
        }
        tabs = [(name, label) for name, (label, _rows) in pages.items()]
        rows = [each for row in pages[self.tab][1]() for each in (Divider(), row)][1:]
        gap = 4 if self.tab == "general" else 12  # Its rows spread out to fill the page.
        return Panel(
            Tabs("tabs", _("Settings"), tabs, self.tab, partial(setattr, self, "tab")),
            Scroll(f"page-{self.tab}", Column(*rows, gap=gap, padding=(8, gap // 2)).grow()),
        )

    def _general(self) -> list[Widget]:
        name, change = _("Language"), self._changer("language")
        language = Segmented("language", name, list(LANGUAGES.items()), current_language(), change)
        rows = [
            _row("language", name, "", language),
            self._steps("text_size", _("Text size"), "", TEXT_SIZES),
            self._switch("full_screen", _("Full screen"), _("F11 or Alt+Enter, on any screen.")),
            self._switch(
                "reduce_motion", _("Reduce motion"), _("No shaking, particles or moving scenery.")
            ),
            self._volume("effects_volume", _("Sound effects")),
            self._volume("music_volume", _("Music and background sound")),
            self._switch("muted", _("Mute"), _("The M key, on any screen.")),
        ]
        return [row.grow(most=56) for row in rows]

    def _play(self) -> list[Widget]:
        speed = self._steps("speed", _("Speed"), _("How fast cards move and bots play."), _SPEEDS)
        return [speed, *(self._switch(field, _(name), _(note)) for field, name, note in _AIDS)]

    def _look(self) -> list[Widget]:
        aces = Row(CardRow(cards_in(parse_cards("AS AC AD AH")), 60), Spacer(60), justify="end")
        colours = self._switch(
            "four_colour", _("Four-colour deck"), _("Each suit has its own colour.")
        )
        return [
            table_gallery(self.app),
            Layers(colours, aces),
            self._switch("large_cards", _("Large cards"), _("Your hand takes more of the window.")),
            self._switch(
                "large_index", _("Large-index faces"), _("A big rank and suit on every card.")
            ),
            back_gallery(self.app),
        ]

    def _changer(self, field: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{field: value})

    def _switch(self, field: str, name: str, note: str) -> Widget:
        value = getattr(self.app.settings, field)
        switch = Toggle(field, name, value, self._changer(field), note=note)
        return Row(IconDisc(_ICONS[field]), switch.grow(), gap=12) if field in _ICONS else switch

    def _steps(
        self, field: str, name: str, note: str, steps: Sequence[tuple[float, str]]
    ) -> Widget:
        value = getattr(self.app.settings, field)
        closest = min((step for step, _label in steps), key=lambda step: abs(step - value))
        options = [(step, _(label)) for step, label in steps]
        return _row(
            field, name, note, Segmented(field, name, options, closest, self._changer(field))
        )

    def _volume(self, field: str, name: str) -> Widget:
        def change(level: float) -> None:
            self.app.change_settings(**{field: level})
            if field == "effects_volume":
                self.app.sound.play("select")

        level = getattr(self.app.settings, field)
        figure = Label(f"{level:.0%}", align="right", lines=1).sized(52)
        return _row(field, name, "", Row(Slider(field, name, level, change).grow(), figure))


def _row(field: str, name: str, note: str, control: Widget) -> Widget:
    return Row(IconDisc(_ICONS[field]), with_note(name, note).grow(), control.sized(350), gap=12)
