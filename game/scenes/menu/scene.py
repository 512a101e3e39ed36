"""The first screen. It only names where it leads, which keeps the launch short."""

from functools import partial

from pygame import Event, Rect, Surface

from game.i18n.language import LANGUAGES, N_, _, current_language, pgettext
from game.places import Place
from game.scenes.menu.fan import Fan
from game.scenes.menu.plates import News, add_person, add_plates
from game.scenes.menu.welcome import WelcomeCard
from game.storage.store import Store
from game.ui import art, paint
from game.ui.layout import FILL, Stack, centred, columns, grid, inset, rows
from game.ui.scene import Scene, Shell
from game.ui.text import draw_text
from game.ui.theme import EGGSHELL, GOLD_DARK, INK
from game.ui.widgets.buttons import Button, IconButton, button_width
from game.ui.widgets.labels import Canvas, Label, Picture

COLUMN_WIDTH = 356
_NEWS_SECONDS = 0.03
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
        self._welcome = WelcomeCard(self, partial(self._sit_down, Place.LAST_TABLE))
        self._unfinished = False
        self._news, self._news_language = News(), ""  # which is forgotten, to have them read again

    @property
    def _welcoming(self) -> bool:
        settings = self.app.settings
        return not (settings.welcomed or settings.tutorial_offered or self._store.profiles.all())

    def enter(self) -> None:
        self._unfinished, self._news_language = self._store.has_match(), ""
        self.default_focus = "continue" if self._unfinished else "play"
        if self._unfinished:
            self.focus_on("continue")
        elif self._welcoming:
            self.focus_on("name")

    def leave(self) -> None:
        self._fan.put_away()

    def back(self) -> None:
        self.focus_on("quit")

    def build(self) -> None:
        theme = self.theme
        stage = centred(self.rect, min(self.rect.w, theme.px(1040)), theme.px(600))
        left, right = columns(
            inset(stage, theme.px(52), 0), [theme.px(COLUMN_WIDTH), FILL], theme.l
        )
        self._build_column(left)
        right.x += theme.px(14)
        if self._welcoming:
            self._welcome.build(centred(right, theme.text_px(410), theme.px(450)).move(0, theme.m))
        else:
            self._build_side(rows(right, [theme.px(66), FILL, theme.px(44)])[1])
        self._build_corner()

    def update(self, dt: float) -> None:
        if self._welcoming:
            return
        if self.app.time > _NEWS_SECONDS:
            self._follow_news()
        self._fan.update(dt)

    def _follow_news(self) -> None:
        from game.scenes.menu import news  # It needs the engine, unlike the first frame.

        stale, self._news_language = self._news_language != current_language(), current_language()
        latest = news.with_career(news.news_of(self._store) if stale else self._news, self._store)
        if latest != self._news:
            self._news = latest
            self.rebuild_widgets()

    def handle(self, event: Event) -> bool:
        self._fan.follow(self.app.pointer)
        return False

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        if not self._welcoming:
            self._fan.draw(surface)

    def _sit_down(self, place: Place) -> None:
        if self._welcoming:
            self._welcome.accept()
        self.app.go(place)

    def _build_column(self, column: Rect) -> None:
        theme, app = self.theme, self.app
        big, small = theme.px(56), theme.px(44)
        title = art.title(column.w)
        needed = title.height + theme.px(322) + (theme.px(82) if self._unfinished else 0)
        stack = Stack(centred(column, column.w, needed), theme.px(10))
        self.add(Picture(stack.take(title.height), title))
        stack.skip(-theme.m)
        tagline = _("The card game of Vietnam")
        self.add(Label(stack.take(theme.px(26)), tagline, theme.body, "center"))
        stack.skip(theme.s)
        large = theme.heading.sized(theme.px(22))
        if self._unfinished:
            resume = partial(app.go, Place.CONTINUE)
            row, below = rows(stack.take(big + theme.px(24)), [big, FILL], theme.px(2))
            about = self._news.match
            self.add(Label(below, about, theme.caption.tinted(EGGSHELL), "center", elide=True))
            self.add(Button("continue", row, _("Continue"), resume, "primary", "play", style=large))
        play, set_up = columns(stack.take(small if self._unfinished else big), 2, theme.px(10))
        deal = partial(self._sit_down, Place.LAST_TABLE)
        button = Button("play", play, pgettext("menu", "Play"), deal, icon="cards")
        if not self._unfinished:
            button.kind, button.icon, button.style = "primary", "play", large
        button.tooltip = _("Deal at once, at the last table you set up")
        self.add(button)
        routed = partial(self._sit_down, Place.SETUP)
        note = _("Choose the players, the rules and the length")
        self.add(Button("new", set_up, _("New game"), routed, icon="plus", tooltip=note))
        phones = partial(self._sit_down, Place.PHONES)
        self.add(Button("phones", stack.take(small), _("Play with phones"), phones, icon="phone"))
        stack.skip(theme.xs)
        cells = grid(stack.take(theme.px(136)), 2, 3, theme.s)
        for cell, (name, label, icon, place) in zip(cells, _PLACES, strict=True):
            self.add(Button(name, cell, _(label), partial(app.go, place), icon=icon))

    def _build_side(self, side: Rect) -> None:
        theme = self.theme
        person, room = rows(side, [theme.px(52), FILL], theme.xs)
        add_person(self, person, self._news)
        room.h = add_plates(self, room, self._news) - room.y
        career = self._news.career
        if not (self.app.settings.tutorial_offered or (career and career.rating)):
            room, offer = rows(room, [FILL, theme.text_px(62), 0], theme.s)[:2]
            self._build_offer(offer)
        self._fan.place(room)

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
