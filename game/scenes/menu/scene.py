"""The first screen. It only names where it leads, which keeps the launch short."""

from functools import partial

from pygame import Event, Rect, Surface

from game.i18n.language import LANGUAGES, N_, _, current_language, pgettext
from game.places import Place
from game.scenes.menu.fan import Fan
from game.storage.store import Store
from game.ui import art, paint
from game.ui.layout import FILL, Stack, centred, columns, grid, inset, rows
from game.ui.scene import Scene, Shell
from game.ui.text import draw_text
from game.ui.theme import EGGSHELL, GOLD_DARK, INK
from game.ui.widgets.buttons import Button, IconButton, button_width
from game.ui.widgets.labels import Canvas, Label, Picture

_PLACES = (
    ("learn", N_("Learn"), "learn", Place.LEARN),
    ("rules", N_("Rules"), "book", Place.RULES),
    ("history", N_("History"), "history", Place.HISTORY),
    ("statistics", N_("Statistics"), "chart", Place.STATISTICS),
    ("players", N_("Players"), "people", Place.PLAYERS),
    ("settings", N_("Settings"), "settings", Place.SETTINGS),
)


class MenuScene(Scene):
    """The title and the ways in on the left, a fan of cards on the right."""

    music = True

    def __init__(self, app: Shell, store: Store) -> None:
        super().__init__(app)
        self._store = store
        self._fan = Fan(app)
        self._unfinished = False

    def enter(self) -> None:
        self._unfinished = self._store.has_match()
        self.default_focus = "continue" if self._unfinished else "play"
        if self._unfinished:
            self.focus_on("continue")

    def leave(self) -> None:
        self._fan.put_away()

    def back(self) -> None:
        self.focus_on("quit")

    def build(self) -> None:
        theme = self.theme
        stage = centred(self.rect, min(self.rect.w, theme.px(1040)), theme.px(600))
        left, right = columns(inset(stage, theme.px(52), 0), [theme.px(356), FILL], theme.l)
        bottom = self._build_column(left)
        offering = not self.app.settings.tutorial_offered
        self._fan.place(right.move(theme.px(14), -theme.px(26 if offering else 0)))
        if offering:
            plate = centred(right, theme.text_px(390), theme.text_px(66)).move(theme.px(14), 0)
            plate.bottom = bottom
            self._build_offer(plate)
        self._build_corner()

    def update(self, dt: float) -> None:
        self._fan.update(dt)

    def handle(self, event: Event) -> bool:
        self._fan.follow(self.app.pointer)
        return False

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self._fan.draw(surface)

    def _build_column(self, column: Rect) -> int:
        """Add the title and the buttons under it, and say where they end."""
        theme, app = self.theme, self.app
        big, small = theme.px(56), theme.px(44)
        title = art.title(column.w)
        needed = title.height + theme.px(304) + (big if self._unfinished else 0)
        stack = Stack(centred(column, column.w, needed), theme.px(10))
        self.add(Picture(stack.take(title.height), title))
        stack.skip(-theme.m)
        tagline = _("The card game of Vietnam")
        self.add(Label(stack.take(theme.px(26)), tagline, theme.body, "center"))
        stack.skip(theme.s)
        large = theme.heading.sized(theme.px(22))
        if self._unfinished:
            resume = partial(app.go, Place.CONTINUE)
            row = stack.take(big)
            self.add(Button("continue", row, _("Continue"), resume, "primary", "play", style=large))
        play, set_up = columns(stack.take(small if self._unfinished else big), 2, theme.px(10))
        deal = partial(app.go, Place.LAST_TABLE)
        button = Button("play", play, pgettext("menu", "Play"), deal, icon="cards")
        if not self._unfinished:
            button.kind, button.icon, button.style = "primary", "play", large
        button.tooltip = _("Deal at once, at the last table you set up")
        self.add(button)
        routed = partial(app.go, Place.SETUP)
        note = _("Choose the players, the rules and the length")
        self.add(Button("new", set_up, _("New game"), routed, icon="plus", tooltip=note))
        self.add(Picture(stack.take(theme.px(26)), art.ornament("divider", theme.px(200))))
        cells = grid(stack.take(3 * small + theme.px(20)), 2, 3, theme.px(10))
        for cell, (name, label, icon, place) in zip(cells, _PLACES, strict=True):
            self.add(Button(name, cell, _(label), partial(app.go, place), icon=icon))
        return cells[-1].bottom

    def _build_offer(self, plate: Rect) -> None:
        theme, app = self.theme, self.app
        start = _("Teach me")
        sizes = [FILL, button_width(theme, start), theme.px(30)]
        words, button, close = columns(inset(plate, theme.px(14), theme.px(11)), sizes, theme.s)

        def draw(surface: Surface, rect: Rect) -> None:
            paint.rounded(surface, rect, (*INK, 190), theme.px(14), GOLD_DARK, theme.hairline)
            top, below = rows(words, [1.2, FILL])
            draw_text(surface, _("New to Tiến Lên?"), theme.strong, top)
            line = _("Learn by playing, in a few minutes.")
            draw_text(surface, line, theme.caption.tinted(EGGSHELL), below)

        self.add(Canvas(plate, draw))
        button = centred(button, button.w, theme.control)
        self.add(Button("tutorial", button, start, self._start_tutorial))
        decline = partial(app.change_settings, tutorial_offered=True)
        close, note = centred(close, close.w, close.w), _("No thanks. It stays under Learn.")
        self.add(IconButton("no-tutorial", close, "close", decline, note, "quiet"))

    def _start_tutorial(self) -> None:
        self.app.change_settings(tutorial_offered=True)
        self.app.go(Place.NEXT_LESSON)

    def _build_corner(self) -> None:
        theme, app = self.theme, self.app
        side, muted = theme.control, app.settings.muted
        bar = Rect(0, theme.m, self.rect.w - theme.m, side)
        codes = list(LANGUAGES)
        code = codes[(codes.index(current_language()) + 1) % len(codes)]
        name = LANGUAGES[code]
        widths = [button_width(theme, label, icon=True) - theme.l for label in (name, _("Quit"))]
        places = columns(bar, [FILL, widths[0], side, side, widths[1]], theme.xs)[1:]
        speak = partial(app.change_settings, language=code)
        self.add(Button("language", places[0], name, speak, "quiet", "globe"))
        icon, note = ("mute", _("Turn sound on (M)")) if muted else ("sound", _("Mute (M)"))
        mute = partial(app.change_settings, muted=not muted)
        self.add(IconButton("mute", places[1], icon, mute, note, "quiet"))
        about = partial(app.go, Place.ABOUT)
        self.add(IconButton("about", places[2], "info", about, _("About"), "quiet"))
        self.add(Button("quit", places[3], _("Quit"), app.quit, "quiet", "quit"))
