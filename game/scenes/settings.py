"""The player's preferences. Each takes effect as it is changed."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.engine.cards import cards_in, parse_cards
from game.i18n.language import LANGUAGES, N_, _, current_language
from game.journey.stops import prizes
from game.ui import art, text
from game.ui.layout import FILL, Stack, centred, columns, grid, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.stars import draw_locked
from game.ui.theme import GOLD_LIGHT, TEXT_SCALES
from game.ui.widgets.buttons import Tile
from game.ui.widgets.choices import Segmented, Slider, Tabs, Toggle
from game.ui.widgets.labels import Canvas, CardRow, Divider, Label, Panel, draw_heading_and_note
from game.ui.widgets.scrolling import ScrollArea

_ROW_HEIGHTS = {"general": 59, "play": 66, "look": 66}
_ACROSS = 5
_SPEEDS = ((0.65, N_("Relaxed")), (1.0, N_("Steady")), (1.7, N_("Fast")), (3.0, N_("Fastest")))
TEXT_SIZES = tuple(zip(TEXT_SCALES, (N_("Standard"), N_("Large"), N_("Largest")), strict=True))
_BACKS = {
    "drum": N_("Bronze drum"),
    "lotus": N_("Lotus"),
    "crane": N_("Cranes"),
    "lantern": N_("Lanterns"),
}
_TABLES = {
    "jade": N_("Jade felt"),
    "lacquer": N_("Red lacquer"),
    "indigo": N_("Indigo cloth"),
    "wood": N_("Rosewood"),
}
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


class SettingsScene(Page):
    """Three tabs of rows. A control's id is the name of the setting that it changes."""

    widest = 800
    _area: ScrollArea
    _stack: Stack

    def __init__(self, app: Shell, tab: str = "general") -> None:
        super().__init__(app)
        self.tab = tab

    def title(self) -> str:
        return _("Settings")

    def build_page(self, body: Rect) -> None:
        theme = self.theme
        pages = {
            "general": (_("General"), self._build_general),
            "play": (_("At the table"), self._build_play),
            "look": (_("Cards and table"), self._build_look),
        }
        top, room = rows(self.add(Panel(body)).inner(theme), [theme.control, FILL], theme.s)
        tabs = [(name, label) for name, (label, _build) in pages.items()]
        self.add(Tabs("tabs", top, tabs, self.tab, partial(setattr, self, "tab")))
        self._area = self.add(ScrollArea(f"page-{self.tab}", room))
        self._stack = Stack(self._area.content(theme))
        pages[self.tab][1]()

    def _build_general(self) -> None:
        change = self._changer("language")
        place = self._row(_("Language"))
        self._area.add(
            Segmented("language", place, list(LANGUAGES.items()), current_language(), change)
        )
        self._steps("text_size", _("Text size"), "", TEXT_SIZES)
        self._switch("full_screen", _("Full screen"), _("F11 or Alt+Enter, on any screen."))
        self._switch("reduce_motion", _("Reduce motion"), _("No shaking and no particles."))
        self._volume("effects_volume", _("Sound effects"))
        self._volume("music_volume", _("Music"))
        self._switch("muted", _("Mute"), _("The M key, on any screen."))

    def _build_play(self) -> None:
        self._steps("speed", _("Speed"), _("How fast cards move and bots play."), _SPEEDS)
        for field, label, note in _AIDS:
            self._switch(field, _(label), _(note))

    def _build_look(self) -> None:
        theme, settings = self.theme, self.app.settings
        note = _("Each suit has its own colour.")
        place = self._switch("four_colour", _("Four-colour deck"), note)
        sample = centred(place, place.w - theme.px(140), theme.px(60))
        self._area.add(CardRow(sample, list(cards_in(parse_cards("AS AC AD AH"))), "right"))
        self._switch("large_cards", _("Large cards"), _("Your hand takes more of the window."))
        self._switch("large_index", _("Large-index faces"), _("A big rank and suit on every card."))
        self._gallery("card_back", _("Card back"), _BACKS, settings.card_back, _back_sample)
        self._gallery("table", _("Table"), _TABLES, settings.table, art.table_swatch)

    def _changer(self, field: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{field: value})

    def _next_row(self) -> Rect:
        theme = self.theme
        if self._stack.used:
            self._area.add(Divider(self._stack.take(theme.hairline)))
        return inset(self._stack.take(theme.px(_ROW_HEIGHTS[self.tab])), theme.s, theme.xs)

    def _row(self, label: str, note: str = "") -> Rect:
        """Add a row's words, and give back the place for its control."""
        theme = self.theme
        words, place = columns(self._next_row(), [FILL, theme.text_px(370)], theme.m)
        self._area.add(
            Canvas(words, partial(draw_heading_and_note, theme=theme, heading=label, note=note))
        )
        return centred(place, place.w, theme.control)

    def _switch(self, field: str, label: str, note: str) -> Rect:
        row, value = self._next_row(), getattr(self.app.settings, field)
        self._area.add(Toggle(field, row, label, value, self._changer(field), note=note))
        return row

    def _steps(self, field: str, label: str, note: str, steps: Sequence[tuple[float, str]]) -> None:
        value = getattr(self.app.settings, field)
        closest = min((step for step, _name in steps), key=lambda step: abs(step - value))
        options = [(step, _(name)) for step, name in steps]
        self._area.add(
            Segmented(field, self._row(label, note), options, closest, self._changer(field))
        )

    def _volume(self, field: str, label: str) -> None:
        def change(level: float) -> None:
            self.app.change_settings(**{field: level})
            if field == "effects_volume":
                self.app.sound.play("select")

        level = getattr(self.app.settings, field)
        slider, figure = columns(self._row(label), [FILL, self.theme.text_px(48)], self.theme.s)
        self._area.add(Slider(field, slider, level, change))
        self._area.add(Label(figure, f"{level:.0%}", self.theme.body, "right"))

    def _gallery(
        self,
        field: str,
        label: str,
        names: dict[str, str],
        chosen: str,
        sample: Callable[[str, tuple[int, int]], Surface],
    ) -> None:
        """`names` are those that are free. The journey's prizes follow them."""
        theme, stars = self.theme, self.app.stars()
        won = [prize for prize in prizes() if prize.kind == field]
        names = names | {prize.id: prize.name for prize in won}
        chosen = chosen if chosen in names else next(iter(names))
        locks = {
            prize.id: prize.stars for prize in won if prize.stars > stars and prize.id != chosen
        }

        def draw(name: str, surface: Surface, rect: Rect) -> None:
            top, words = rows(inset(rect, theme.s), [FILL, theme.px(22)], theme.xs)
            picture = sample(name, top.size)
            surface.blit(picture, centred(top, *picture.size))
            if name in locks:
                draw_locked(surface, top, theme, locks[name])
            style = theme.strong.tinted(GOLD_LIGHT) if name == chosen else theme.body
            text.draw_text(
                surface, ("✓ " if name == chosen else "") + _(names[name]), style, words, "center"
            )

        heading = inset(self._stack.take(theme.px(34)), theme.s, 0)
        self._area.add(Label(heading, label, theme.strong))
        if locks:
            note = _("Stars from the journey open more. You have {n}.").format(n=stars)
            self._area.add(Label(heading, note, theme.caption, "right"))
        down = -(-len(names) // _ACROSS)
        cells = grid(self._stack.take(down * theme.px(138)), _ACROSS, down, theme.s)
        for cell, name in zip(cells, names, strict=False):
            choose, paint = partial(self._changer(field), name), partial(draw, name)
            tile = Tile(f"{field}-{name}", cell, choose, paint, name == chosen, name not in locks)
            self._area.add(tile)


def _back_sample(name: str, room: tuple[int, int]) -> Surface:
    return art.card_back(name, room[1] * 5 // 7)
